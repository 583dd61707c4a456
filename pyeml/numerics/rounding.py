"""Whether a tree is right under rounding: gate by gate, in NumPy and at each of 12 widths."""

from __future__ import annotations

import itertools
import math
import random
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from pyeml.formulas.domain import step_conditions
from pyeml.formulas.formula import Condition, Formula
from pyeml.numerics.gatewise import context, mpmath_value, numpy_nodes, unlucky_value
from pyeml.numerics.reference import Reference
from pyeml.trees.tree import Tree

WIDTHS = range(64, 76)
TOLERANCE = 1e-6
"""The error allowed, as a share of max(1, |value|)."""
MARGIN = 1e-3
"""How near a point may come to one that the domain excludes."""

Point = dict[str, float]
_NEAR = 1.001 * MARGIN
_EDGES = (0.0, _NEAR, 1 - _NEAR, 1.0, 1 + _NEAR, math.e, math.pi / 2 - _NEAR, math.pi)


class Miss(NamedTuple):
    """A point where the gates and the formula differ."""

    point: Point
    arithmetic: str
    got: complex
    expected: complex

    def __str__(self) -> str:
        where = "".join(f" {name}={value!r}" for name, value in self.point.items())
        return f"{self.arithmetic}{where}: {self.got}, not {self.expected}"


def sample_points(variables: Sequence[str], count: int, seed: int) -> Iterator[Point]:
    """Yield every edge that a primitive's domain can have, then seeded random points."""
    reach = 20.0 if len(variables) == 1 else 10.0
    edges = list(dict.fromkeys(s * e for e in (*_EDGES, reach) for s in (1, -1)))
    rng = random.Random(seed)
    if len(variables) <= 2:
        grid: Iterable[Sequence[float]] = itertools.product(edges, repeat=len(variables))
    else:
        grid = ([rng.choice(edges) for _ in variables] for _ in range(count))
    yield from (dict(zip(variables, values, strict=True)) for values in grid)
    for _ in range(count if variables else 0):
        scale = rng.choice((1.0, reach))
        yield {name: rng.uniform(-scale, scale) for name in variables}


def expected_values(
    formula: Formula, points: Iterable[Point], assumptions: Sequence[Condition] = ()
) -> list[tuple[Point, Any]]:
    """Pair the points of the domain with mpmath's value, less those too near an excluded one."""
    conditions = [*assumptions, *(c for step in formula.steps() for c in step_conditions(step))]
    found = []
    for point in points:
        reference = Reference(context(200), point)
        try:
            value = reference(formula)
            if all(reference.holds(c) and _clear(reference, c) for c in conditions):
                found.append((point, value))
        except ArithmeticError:
            continue
    return found


def _clear(reference: Reference, condition: Condition) -> bool:
    gap = abs(reference(condition.left) - reference(condition.right))
    return condition.relation not in ("<", "!=") or bool(gap >= MARGIN)


def misses(
    tree: Tree, expected: Sequence[tuple[Point, Any]], widths: Iterable[int] = WIDTHS
) -> Iterator[Miss]:
    """Yield each comparison that fails."""
    for point, value in expected:
        got = numpy_nodes(tree, point)[tree]
        if not close(complex(got), value):
            yield Miss(point, "complex128", complex(got), complex(value))
    for point, value in expected:
        if not close(got := unlucky_value(tree, point), value):
            yield Miss(point, "complex128 with inexact constant zeros", got, complex(value))
    for bits in widths:
        for point, value in expected:
            got = mpmath_value(tree, point, bits)
            if not close(got, value):
                yield Miss(point, f"{bits} bits", complex(got), complex(value))


def close(got: Any, value: Any) -> bool:
    """Tell whether a result is within the tolerance of mpmath's value."""
    return bool(abs(value - value.context.convert(got)) <= TOLERANCE * max(1, abs(value)))
