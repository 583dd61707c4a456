"""Where to probe a formula, and whether a tree that matches there is right on the whole domain."""

from __future__ import annotations

import itertools
import math
import time
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from pyeml.compiler.compile import Compiled
from pyeml.compiler.witness import Point, confirm
from pyeml.errors import InputError
from pyeml.numerics import rounding
from pyeml.numerics.gatewise import context
from pyeml.numerics.reference import Reference
from pyeml.searching.distinct import GENERIC, Array
from pyeml.searching.gate import ANY, FAINT, FINITE, ROBUST, node_values
from pyeml.trees.tree import Tree
from pyeml.verifier import traits
from pyeml.verifier.claim import Claim
from pyeml.verifier.refuting import looks_equal, trial_points

Probe = tuple[float, ...]
_CLOSE_DIGITS = 320
"""More than any near miss that doubles can reach without overflow."""
_FINITENESS = 3.0


class Objection(NamedTuple):
    """Why a tree is not a result."""

    probe: Probe | None = None
    """A point at which doubles show the fault."""
    chance: bool = False
    """Whether it is simply another number, which hides no right tree from the search."""


class Judge:
    """Compares trees with one formula."""

    def __init__(self, compiled: Compiled, robust: bool = False) -> None:
        self.problem = problem = compiled.problem
        self.mode = FINITE if problem.finite else ROBUST if robust else ANY
        self.robust = robust
        self.names = tuple(problem.formula.variables())
        self._compiled, claim = compiled, Claim(compiled.tree, compiled)
        frame, start = claim.frame, claim.point
        self.domain = frame.domain
        generic = list(itertools.islice(self._generic(start), 12)) or [self._probe(start)]
        # The second probe differs from the first in as many signs as the domain allows.
        self.probes = list(dict.fromkeys([generic[0], min(generic[::-1], key=_positives)]))
        size = abs(self.value(generic[0]))
        if math.isnan(size):
            raise InputError("the formula's values are too large to search for")
        self.moderate = not size or FAINT < size < 1 / FAINT
        """Whether the join is sure to see values of this size."""
        points = [*map(self._point, generic[:3]), *trial_points(frame, start)]
        wanted = np.array([self.value(self._probe(point)) for point in points])
        self.points = list(itertools.compress(points, ~np.isnan(wanted)))
        self._wanted = wanted[~np.isnan(wanted)]
        self._columns = {name: [float(p[name]) for p in self.points] for name in self.names}
        self._samples = rounding.expected_values(
            problem.formula, rounding.sample_points(self.names, 10, 0), problem.assumptions
        )

    def value(self, probe: Probe) -> complex:
        """Return the formula's value, or NaN."""
        reference = Reference(context(200), dict(zip(self.names, probe, strict=True)), real=False)
        try:
            value = complex(reference(self.problem.formula))
        except ArithmeticError:
            return complex(math.nan)
        return value if math.isfinite(abs(value)) else complex(math.nan)

    def _probe(self, point: Point) -> Probe:
        return tuple(float(point[name]) for name in self.names)

    def _point(self, probe: Probe) -> Point:
        return {name: Fraction(x) for name, x in zip(self.names, probe, strict=True)}

    def _generic(self, start: Point) -> Iterator[Probe]:
        """Yield points of the domain at which nothing cancels by accident, plain ones first."""
        count = len(self.names)
        rows = [[GENERIC[(k + n) % 4] ** (1 + n // 4 / 7) for n in range(count)] for k in range(4)]
        signs = [
            [1] * count,
            [-1] * count,
            *([(-1) ** (n + k) for n in range(count)] for k in (0, 1)),
        ]
        steps = [np.multiply(row, sign) for sign in signs for row in rows]
        centre = np.array(self._probe(start))
        near = (centre + step / 4**k for k in range(1, 8) for step in steps)
        for probe in dict.fromkeys(tuple(p.tolist()) for p in itertools.chain(steps, near)):
            if not math.isnan(self.value(probe).real) and confirm(self.domain, self._point(probe)):
                yield probe

    def objection(self, tree: Tree) -> Objection | None:
        """Test a tree in doubles, and exactly wherever those disagree or cannot tell."""
        if not self._agrees(tree, 0, 25) or not self._agrees(tree, 0, _CLOSE_DIGITS):
            return Objection(chance=True)
        got = node_values(tree, self._columns, FINITE if self.problem.finite else ANY)[tree]
        got = np.broadcast_to(got, self._wanted.shape)
        doubtful = ~np.isclose(got, self._wanted, 1e-9, 1e-9)
        for k in sorted(np.flatnonzero(doubtful).tolist(), key=lambda k: np.isnan(got[k])):
            if not self._agrees(tree, k):
                return Objection(self._probe(self.points[k]))
        if self.problem.finite and (fault := self._infinite(tree, got)):
            return fault
        return Objection() if self.robust and self.fragile(tree) else None

    def holds_everywhere(self, tree: Tree, deadline: float) -> Objection | None:
        """Compare at high precision at every trial point that there is time for."""
        for k, point in enumerate(self.points):
            if time.monotonic() < deadline and not self._agrees(tree, k):
                return Objection(self._probe(point))
        return None

    def fragile(self, tree: Tree) -> bool:
        """Tell whether the tree goes wrong when it is run gate by gate."""
        return any(rounding.misses(tree, self._samples))

    def _agrees(self, tree: Tree, index: int, digits: int = 30) -> bool:
        """Only the first point must be within reach of the evaluator."""
        equal = looks_equal(tree, self.problem.formula, self.points[index], digits)
        return bool(equal) or (equal is None and index > 0)

    def _infinite(self, tree: Tree, got: Array) -> Objection | None:
        plain = np.broadcast_to(node_values(tree, self._columns, ANY)[tree], len(got))
        for k in np.flatnonzero(np.isnan(got) & ~np.isnan(plain)):
            return Objection(self._probe(self.points[k]))
        claim = Claim(tree, self._compiled)
        finite = traits.finiteness(claim.frame, claim.conditions, time.monotonic() + _FINITENESS)
        return None if finite.holds else Objection()


def _positives(probe: Probe) -> int:
    return sum(x > 0 for x in probe)
