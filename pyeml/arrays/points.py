"""A tree and its guard at one point, in exact arithmetic."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import count
from typing import Any

from mpmath import libmp as mp

from pyeml.errors import UndecidedError
from pyeml.numerics import intervals as iv
from pyeml.numerics.boxes import Arithmetic, Box, Exponential, Imprecise, Special
from pyeml.numerics.evaluate import CAP, Coordinate, bind, evaluate, node_values
from pyeml.trees.guarded import Guard, passes
from pyeml.trees.tree import Tree, leaf

Point = Mapping[str, Coordinate]
_CALLS_UNFUSED = 4
"""Fusing costs a few exact evaluations, so a tree that is called only this often is not fused."""


def coordinate(number: Any) -> Coordinate:
    """Return a Python number's exact value."""
    try:
        return Fraction(*number.real.as_integer_ratio()), Fraction(*number.imag.as_integer_ratio())
    except (OverflowError, ValueError):  # An infinity or a NaN.
        return Special.UNDEFINED if number.imag else Special(repr(float(number.real)))


def nearest(tree: Tree, point: Point) -> float | complex:
    """Return the nearest float, also to a real value that has too many digits to write."""
    try:
        return _from_program(tree, point) or evaluate(tree, point).number()
    except UndecidedError:
        if (value := _beyond_doubles(tree, point)) is None:
            raise
        return value


@lru_cache(256)
def _calls(tree: Tree) -> Iterator[int]:
    return count()


def _from_program(tree: Tree, point: Point) -> float | None:
    """Return the nearest float by the quick way, where that is open. It is never 0."""
    values = bind(tree.variables, point).values()
    row = [value[0] for value in values if isinstance(value, tuple) and not value[1]]
    if len(row) < len(values) or next(_calls(tree)) < _CALLS_UNFUSED:
        return None
    from pyeml.arrays.enclosed import nearest_real

    return nearest_real(tree, row)


def _beyond_doubles(tree: Tree, point: Point) -> float | None:
    """Return ±∞ or ±0, if the value is a real number that surely overflows or underflows."""
    point = bind(tree.variables, point)
    parts = [part for value in point.values() if isinstance(value, tuple) for part in value]
    snap = CAP // 2 + max(((p.numerator * p.denominator).bit_length() for p in parts), default=0)
    try:
        value = node_values(Arithmetic(2 * snap, snap), tree, point)[tree]
    except (Imprecise, OverflowError):
        return None
    levels = 0
    while isinstance(value, Exponential):
        value, levels = value.exponent, levels + 1
    if not isinstance(value, Box) or value.unsure:
        return None
    # As in `evaluate`, a part that this many bits cannot tell from 0 is 0.
    turns = 0 if iv.holds_zero(value.im) and iv.magnitude(value.im) < -snap else value.turns
    if turns is None or (turns % 1 if levels else turns or iv.holds_zero(value.re)):
        return None
    ends, sign = [mp.to_float(end) for end in value.re], -1 if turns % 2 else 1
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
        text = str(_from_program(tree, point) or evaluate(tree, point).text)
    except UndecidedError:
        return math.copysign(1, nearest(tree, point).real)
    return {"nan": math.nan, "0.0": 0}.get(text, -1 if text[0] == "-" or "j" in text else 1)
