"""Looking for a point of the domain where a tree and a formula differ."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator, Sequence
from fractions import Fraction

from pyeml.certificates.certificate import Frame, Theorem
from pyeml.compiler.claims import Because
from pyeml.compiler.nodes import Contradiction
from pyeml.compiler.normaliser import Normaliser, StepError
from pyeml.compiler.witness import Point, confirm
from pyeml.errors import PyemlError
from pyeml.formulas.formula import (
    Condition,
    Formula,
    Rational,
    literal_value,
    number,
    rational,
    substitute,
)
from pyeml.numerics.boxes import Special
from pyeml.numerics.evaluate import evaluate
from pyeml.numerics.gatewise import context
from pyeml.numerics.reference import Reference
from pyeml.symbolic.agreement import parts_of
from pyeml.symbolic.evaluator import Evaluator
from pyeml.symbolic.expanding import find_expansion
from pyeml.symbolic.numbers import Split, Stuck
from pyeml.trees.tree import Tree
from pyeml.verifier.theorems import counterexample

DIGITS = 30
"""The scan takes values that agree to this many digits as equal."""
_GRID, _RANDOM = 150, 30
_MODERATE: list[Rational] = [2, -2, Fraction(1, 2), Fraction(-1, 2), 3, -3, 5, -5, 20, -20]


def trial_points(frame: Frame, first: Point) -> Iterator[Point]:
    """Yield points of the domain: 0, ±1 and its likely edges first, and random ones last."""
    rng = random.Random(0)
    steps = [s for c in frame.domain for side in (c.left, c.right) for s in side.steps()]
    literals = [value for step in steps if (value := literal_value(step))]
    edges = [0, 1, -1, *[sign * value for value in literals[:4] for sign in (1, -1)]]
    count = len(frame.variables)
    start = [first[name] for name in frame.variables]

    def grid(values: list[Rational]) -> Iterator[Sequence[Rational]]:
        if len(values) ** count <= _GRID:
            return itertools.product(values, repeat=count)
        return ([rng.choice([own, *values]) for own in start] for _ in range(_GRID))

    def near(reach: int) -> Iterator[Sequence[Rational]]:
        for _ in range(_RANDOM):
            yield [own + Fraction(rng.randint(-reach, reach), 64) for own in start]

    seen = set()
    for values in itertools.chain(
        grid(edges), [start], grid(edges + _MODERATE), near(40), near(400)
    ):
        point = dict(zip(frame.variables, map(rational, values), strict=True))
        if tuple(values) not in seen and confirm(frame.domain, point):
            yield point
        seen.add(tuple(values))


def looks_equal(tree: Tree, formula: Formula, point: Point, digits: int = DIGITS) -> bool | None:
    """Compare the two values numerically; None if either is out of reach."""
    ctx = context(4 * digits + 280)
    try:
        expected = Reference(ctx, point, real=False)(formula)
        exact = {name: (value, 0) for name, value in point.items()}
        text = evaluate(tree, exact, digits + 5, cap=256).text
    except (PyemlError, ArithmeticError):
        return None
    if text in [special.value for special in Special]:
        return False
    return bool(
        abs(ctx.convert(text.strip("()")) - expected)
        <= ctx.mpf(10) ** -digits * max(1, abs(expected))
    )


def refute_at(frame: Frame, point: Point, deadline: float) -> Theorem | None:
    """Evaluate exactly at one point, and tell the values apart with intervals if they differ."""
    n = Normaliser(find_expansion)
    values = {name: number(point[name]) for name in frame.variables}
    real, imaginary = parts_of(substitute(frame.problem.formula, values))
    evaluator = Evaluator(n, values, deadline)
    try:
        value, why = evaluator(frame.tree)
        if isinstance(value, Special):
            reason = Because("Tower.differs_special", why, "rfl", real, imaginary)
            return counterexample(frame, point, n, reason)
        n(real, users=True)
        re, im, parts = evaluator.numbers.parts(value)
        for side, got, wanted in (("Or.inl", re, real), ("Or.inr", im, imaginary)):
            if not n.hypotheses and n.holds(apart := Condition(got, "!=", wanted)):
                reason = Because("Tower.differs", why, parts, real, imaginary, Because(side, apart))
                return counterexample(frame, point, n, reason)
    except (Split, Stuck, StepError, Contradiction, PyemlError, RecursionError):
        pass
    return None
