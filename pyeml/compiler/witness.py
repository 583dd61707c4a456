"""Finding a point of a formula's domain, so that its theorem is not vacuous.

Floating point only guides the search. Exact and interval arithmetic confirm the point.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from pyeml.compiler.nodes import Contradiction
from pyeml.compiler.normaliser import Normaliser, StepError
from pyeml.compiler.rewrites import find_rewrite
from pyeml.errors import InputError, UndecidedError, shorten
from pyeml.formulas.formula import Condition, Formula, Rational, literal_value, number, rational
from pyeml.numerics.gatewise import context
from pyeml.numerics.reference import Reference

Point = dict[str, Rational]

_BUDGET = 150_000
"""The steps of formulas that the search may evaluate, beyond a share for each condition."""
_STRIDES = [Fraction(2) ** k for k in (0, -1, 1, -2, 2, -4, 4, -7, 7, -12, 12, -24, 24)]
_SCALES = [Fraction(2) ** k for k in (-1, 1, -8, 8, -64, 64, -512, 512)]


def find_point(conditions: Sequence[Condition], variables: Sequence[str]) -> Point:
    """Return a rational point where every condition holds."""
    search = _Search(conditions)
    count = len(variables)
    starts: list[Sequence[Rational]] = [
        range(1, count + 1),
        [0] * count,
        [1] * count,
        [Fraction(1, k + 2) for k in range(count)],
        [-1 - k for k in range(count)],
        range(count + 1, 1, -1),
    ]
    for start in starts:
        point = dict(zip(variables, start, strict=True))
        if search.repair(point) and confirm(conditions, point):
            return point
    raise no_point(shorten(str(conditions[search.reached])))


def no_point(hardest: str) -> UndecidedError:
    """The refusal of a theorem that may be vacuous."""
    return UndecidedError(
        f"found no point of the domain, so there is no theorem: is {hardest} possible?"
    )


def confirm(
    conditions: Sequence[Condition], point: Point
) -> tuple[Normaliser, list[Condition]] | None:
    """Establish the conditions at a point. Return them there, with the normaliser that did it."""
    normaliser = Normaliser(find_rewrite)
    values = {name: number(value) for name, value in point.items()}
    instances = [condition.substitute(values) for condition in conditions]
    try:
        for instance in instances:
            normaliser(instance.left, users=True)
            normaliser(instance.right, users=True)
            if normaliser.hypotheses or not normaliser.holds(instance):
                return None
    except (StepError, Contradiction, InputError):
        return None
    return normaliser, instances


class _Search:
    """Meets the conditions one by one, moving one variable at a time."""

    def __init__(self, conditions: Sequence[Condition]) -> None:
        self.conditions = conditions
        self.steps = [c.left.steps() + c.right.steps() for c in conditions]
        self.variables = [
            list(dict.fromkeys(s.data for s in x if s.op == "var")) for x in self.steps
        ]
        self.involving: dict[str, list[int]] = defaultdict(list)
        for index, names in enumerate(self.variables):
            for name in names:
                self.involving[name].append(index)
        self.budget = _BUDGET + 50 * sum(map(len, self.steps))
        self.reached = 0
        """The last condition that any attempt came to."""

    def repair(self, point: Point) -> bool:
        """Move the point until floating point finds it inside the domain."""
        for index in range(len(self.conditions)):
            self.reached = max(self.reached, index)
            for _ in range(40):
                if self._violation(index, point) is None:
                    break
                if not self._improve(index, point):
                    return False
            else:
                return False
        return True

    def _violation(self, index: int, point: Point) -> Any:
        """None where the condition holds; otherwise how far it is from holding."""
        self.budget -= len(self.steps[index])
        condition = self.conditions[index]
        reference = Reference(context(128), point)
        try:
            if reference.holds(condition):
                return None
            left, right = reference(condition.left), reference(condition.right)
        except ArithmeticError:
            return float("inf")
        if condition.relation in ("<=", "=") and abs(left - right) < 2**-120:
            return None  # Perhaps equal, at a point that no float holds.
        return abs(left if condition.relation == "^" else left - right)

    def _improve(self, index: int, point: Point) -> bool:
        """Make the first move that meets the condition, or else the one that comes nearest."""
        least, best = self._violation(index, point), None
        for name in self.variables[index]:
            start = point[name]
            earlier = [k for k in self.involving[name] if k < index]
            for move in self._moves(index, name, point):
                point[name] = move
                if self.budget < 0:
                    break
                violation = self._violation(index, point)
                if violation is not None and violation >= least:
                    continue
                if all(self._violation(k, point) is None for k in earlier):
                    if violation is None:
                        return True
                    least, best = violation, (name, point[name])
            point[name] = start
        if best:
            point[best[0]] = best[1]
        return best is not None

    def _moves(self, index: int, name: str, point: Point) -> Iterator[Rational]:
        start = point[name]
        nearby = [s for k in self.involving[name][:8] for s in self.steps[k][:40]]
        marks = [value for step in nearby if (value := _mark(step, point)) is not None]
        marks = [0, 1, -1, *dict.fromkeys(sign * m for m in marks for sign in (1, -1))]
        marks += self._secant(index, name, point)
        moves = [
            *marks,
            *[Fraction(start).limit_denominator(bound) for bound in (10, 1000)],
            *[start + sign * stride for stride in _STRIDES for sign in (1, -1)],
            *[Fraction(start + mark, 2) for mark in marks],
            *[mark + sign for mark in marks for sign in (1, -1)],
            *[start * scale for scale in _SCALES],
        ]
        return map(rational, dict.fromkeys(moves))

    def _secant(self, index: int, name: str, point: Point) -> list[Fraction]:
        """Guess where the two sides meet, and a little past it."""
        start, stride = point[name], Fraction(1, 1024)
        here = self._violation(index, point)
        there = self._violation(index, {**point, name: start + stride})
        if there is None or not 0 < abs(here - there) < float("inf"):
            return []
        ratio = float(here / (here - there))
        if not abs(ratio) < 1e300:
            return []
        root = start + stride * Fraction(ratio)
        return [root.limit_denominator(10**k) for k in (0, 3, 9)] + [2 * root - start]


def _mark(step: Formula, point: Point) -> Rational | None:
    """The value of a literal or a variable: a likely edge of the domain."""
    return point[step.data] if step.op == "var" else literal_value(step)
