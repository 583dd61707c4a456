"""The cross-check: a program, its polynomial and its tree, each evaluated on its own."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator, Mapping
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from typing import Any, NamedTuple

from pyeml import limits
from pyeml.errors import InputError
from pyeml.numerics.evaluate import evaluate
from pyeml.programs.machine import Program
from pyeml.programs.polynomial import degree
from pyeml.trees.tree import Tree

Point = Mapping[str, Fraction]
_SPARE_DIGITS = 20
_RANDOM_POINTS = 4


class Comparison(NamedTuple):
    """The three values at one point."""

    point: Point
    program: Fraction
    polynomial: Fraction
    tree: str
    """As `pyeml eval` spells it."""
    agree: bool


def points(program: Program) -> list[Point]:
    """List the test values, their negatives, all 0, all −1, and seeded whole numbers."""
    tests, rng = program.test_values, random.Random(0)
    found = [tests, {name: -value for name, value in tests.items()}]
    found += [dict.fromkeys(tests, Fraction(value)) for value in (0, -1)]
    for _ in range(_RANDOM_POINTS):
        found.append({name: Fraction(rng.choice((-1, 1)) * rng.randint(1, 9)) for name in tests})
    found.append({name: value * (k % 2) for k, (name, value) in enumerate(found[-1].items())})
    return [point for k, point in enumerate(found) if point not in found[:k]]


def compare(program: Program, polynomial: Any, tree: Tree) -> Iterator[Comparison]:
    """Compare the three at each point. The program and the polynomial are exact.

    Every value of a polynomial with whole coefficients is a multiple of one fraction, the grain.
    The tree is evaluated in intervals, and must be within 10⁻²⁰ of a grain.
    """
    scales = [(point, *_scale(polynomial, point)) for point in points(program)]
    _check_cost(tree, max(digits for _, _, digits in scales))
    for point, grains, digits in scales:
        ran, collapsed = program.run(point.values()), _value(polynomial, point)
        coordinates = {name: (value, 0) for name, value in point.items()}
        cap = 2 * grains.bit_length() + 64  # No multiple of the grain is then taken for 0.
        text = evaluate(tree, coordinates, digits + _SPARE_DIGITS + 2, cap).text
        close = _is_within(text, ran, Fraction(1, grains * 10**_SPARE_DIGITS))
        yield Comparison(point, ran, collapsed, text, ran == collapsed and close)


def _scale(polynomial: Any, point: Point) -> tuple[int, int]:
    """Return the grains in 1, and a bound on the digits of the value, counted in grains."""
    denominator = math.lcm(*(value.denominator for value in point.values()))
    largest = max(math.ceil(abs(value)) or 1 for value in point.values())
    total = sum(abs(int(coefficient)) for coefficient in polynomial.values())
    digits = degree(polynomial) * math.log10(denominator * largest) + math.log10(total + 1)
    if digits > limits.NUMBER_DIGITS:
        raise InputError(
            f"an exact value in the check may have over {limits.NUMBER_DIGITS:,} digits"
        )
    return denominator ** degree(polynomial), math.ceil(digits)


def _check_cost(tree: Tree, digits: int) -> None:
    nodes = len(tree.nodes())
    if nodes * digits > limits.PROGRAM_CHECK:
        raise InputError(
            f"too large to check: the tree's {nodes:,} distinct nodes, times {digits:,} digits, "
            f"are over {limits.PROGRAM_CHECK:,}"
        )


def _value(polynomial: Any, point: Point) -> Fraction:
    terms = (
        int(coefficient) * math.prod(x**k for x, k in zip(point.values(), powers, strict=True) if k)
        for powers, coefficient in polynomial.items()
    )
    return Fraction(sum(terms))


def _is_within(text: str, exact: Fraction, tolerance: Fraction) -> bool:
    try:
        value = Decimal(text)
    except InvalidOperation:  # A complex number.
        return False
    return value.is_finite() and exact - tolerance <= value <= exact + tolerance
