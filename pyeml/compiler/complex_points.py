"""Guessing whether complex conditions hold at a point. Lean's intervals then establish it."""

from __future__ import annotations

import random
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any

from pyeml.compiler.witness import Point, confirm, find_point, no_point
from pyeml.errors import shorten
from pyeml.formulas.formula import ZERO, Condition, Formula, apply, number
from pyeml.numerics.gatewise import context
from pyeml.numerics.reference import Reference

PRECISIONS = (128, 1024)
"""The bits with which Lean tries to tell two numbers apart."""
_TRIES = 40


def unmarked(formula: Formula) -> Formula:
    """Return a marked formula as an ordinary one."""
    plain: dict[Formula, Formula] = {}
    for step in formula.steps():
        args = [plain[arg] for arg in step.args]
        plain[step] = args[0] if step.op == "cast" else Formula(step.op, tuple(args), step.data)
    return plain[formula]


def apart(needed: Condition, point: Mapping[str, Any]) -> bool:
    """Tell whether two sides clearly differ. A power counts as defined if its base is not 0."""
    reference = Reference(context(PRECISIONS[-1]), point, real=False)
    right = ZERO if needed.relation == "^" else needed.right
    try:
        gap = abs(reference(unmarked(needed.left)) - reference(unmarked(right)))
    except ArithmeticError:
        return False
    return bool(2**-200 < gap < 2**200)


def plain_condition(needed: Condition) -> str:
    """Write a complex condition for a user."""
    left, right = unmarked(needed.left), unmarked(needed.right)
    if needed.relation == "^":
        return f"{left} != 0, or {right} is real and 0 <= {right}"
    return f"{left} != {right}"


def find_complex_point(
    real: Sequence[Condition],
    complex_: Sequence[Condition],
    variables: Sequence[str],
    complex_variables: Collection[str],
) -> tuple[Point, dict[str, Formula]]:
    """Return values for the real variables, and marked formulas for the complex ones."""
    start = find_point(real, [name for name in variables if name not in complex_variables])
    rng = random.Random(0)
    for attempt in range(_TRIES):
        step = Fraction(attempt, 4 ** (attempt // 4) * 64)
        point: Point = {
            name: value + step * rng.choice((-3, -1, 2, 5)) for name, value in start.items()
        }
        pairs = {
            v: [Fraction(rng.randint(1, 15), 16) for _ in "ri"] for v in variables if v not in start
        }
        values = {**point, **{name: complex(*pair) for name, pair in pairs.items()}}
        if confirm(real, point) and all(apart(needed, values) for needed in complex_):
            return point, {name: _marked(*pair) for name, pair in pairs.items()}
    conditions = shorten(" and ".join(map(plain_condition, complex_)))
    raise no_point(conditions)


def _marked(re: Fraction, im: Fraction) -> Formula:
    real, imaginary = (apply("cast", number(part)) for part in (re, im))
    return apply("add", real, apply("mul", imaginary, Formula("i")))
