"""A tree and its guard at one point, in exact arithmetic."""

from __future__ import annotations

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from mpmath import libmp as mp

from pyeml.errors import UndecidedError
from pyeml.numerics import intervals as iv
from pyeml.numerics.boxes import Arithmetic, Box, Exponential, Imprecise, Special
from pyeml.numerics.evaluate import CAP, Coordinate, bind, evaluate, node_values
from pyeml.trees.guarded import Guard, passes
from pyeml.trees.tree import Tree, leaf

Point = Mapping[str, Coordinate]


def coordinate(number: Any) -> Coordinate:
    """Return a Python number's exact value."""
    try:
        return Fraction(*number.real.as_integer_ratio()), Fraction(*number.imag.as_integer_ratio())
    except (OverflowError, ValueError):  # An infinity or a NaN.
        return Special.UNDEFINED if number.imag else Special(repr(float(number.real)))


def nearest(tree: Tree, point: Point) -> float | complex:
    """Return the nearest float, also to a real value that has too many digits to write."""
    try:
        return evaluate(tree, point).number()
    except UndecidedError:
        if (value := _beyond_doubles(tree, point)) is None:
            raise
        return value


def _beyond_doubles(tree: Tree, point: Point) -> float | None:
    """Return ±∞ or ±0, if the value is a real number that surely overflows or underflows."""
    try:
        value = node_values(Arithmetic(CAP, None), tree, bind(tree.variables, point))[tree]
    except (Imprecise, OverflowError):
        return None
    levels = 0
    while isinstance(value, Exponential):
        value, levels = value.exponent, levels + 1
    if not isinstance(value, Box) or value.unsure or value.turns is None:
        return None
    if value.turns % 1 if levels else (value.turns or iv.holds_zero(value.re)):
        return None
    ends, sign = [mp.to_float(end) for end in value.re], -1 if value.turns % 2 else 1
    for _ in range(levels):
        ends, sign = [sign * mp.to_float(mp.mpf_exp(_clipped(end), 53)) for end in ends], 1
    low, high = ends
    return float(low) if low == high and abs(low) in (0, math.inf) else None


def _clipped(exponent: float) -> Any:
    return mp.from_float(min(max(exponent, -1000.0), 1000.0))


def is_inside(guard: Guard, point: Point) -> bool:
    """Tell whether a point is in the domain."""
    for name, value in bind(guard.variables, point).items():
        if isinstance(value, Tree):
            text = evaluate(leaf(name), {name: value}).text
            value = Special(text) if text in ("nan", "inf", "-inf") else (0, "j" in text)
        if isinstance(value, Special) or (value[1] and name in guard.real):
            return False
    return all(passes(r, *(_sign(tree, point) for tree in trees)) for r, trees in guard.tests)


def _sign(tree: Tree, point: Point) -> float:
    """Return a sign for `passes`. The text of a value does not underflow."""
    try:
        text = evaluate(tree, point).text
    except UndecidedError:
        return math.copysign(1, nearest(tree, point).real)
    return {"nan": math.nan, "0.0": 0}.get(text, -1 if text[0] == "-" or "j" in text else 1)
