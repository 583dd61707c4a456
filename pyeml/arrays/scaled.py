"""Numbers in log form: a pair of doubles, times exp of a third, which is exact and mostly 0."""

from __future__ import annotations

import math

from pyeml.arrays import bounds, pairs
from pyeml.arrays.bounds import Bounded
from pyeml.arrays.operations import TINY
from pyeml.arrays.pairs import Pair, compiled

Scaled = tuple[Pair, float]

_WIDEST = 1e140
"""Two pairs between 1/_WIDEST and _WIDEST have a product that splits exactly."""
_STEP = 500.0
"""exp of this brings any double into that range."""
_OUT_OF_SIGHT = 4000.0
"""exp of this takes any double out of the doubles."""
_PLAIN = 300.0
"""exp of less stays a plain pair."""


@compiled
def size(a: Pair) -> float:
    """Bound a pair's size, up to rounding."""
    return abs(a[0]) + a[2]


@compiled
def _stretched(a: Pair, old: float, new: float) -> Pair:
    """Return a·exp(old − new). The factor goes in as two halves, as it may overflow alone."""
    if old == new or size(a) == 0:
        return a
    step, slack = bounds.add(old, 0.0, -new, 0.0)
    if not step > -_OUT_OF_SIGHT:
        return 0.0, 0.0, TINY if step < 0 and size(a) < math.inf else math.inf
    half = math.exp(step / 2)
    error = abs(a[1]) + a[2] + size(a) * (2 * slack + 4 * bounds.LIBRARY) + TINY
    return a[0] * half * half, 0.0, 1.01 * error * half * half + TINY if slack < 1 else math.inf


@compiled
def _moderate(x: Scaled) -> Scaled:
    """Move a pair that is very large or very small towards 1."""
    a, scale = x
    if size(a) == 0 or 1 / _WIDEST <= size(a) <= _WIDEST:
        return x
    new = scale + (_STEP if size(a) > 1 else -_STEP)
    a = _stretched(a, scale, new)
    return (a if 1 / _WIDEST <= size(a) <= _WIDEST else (0.0, 0.0, math.inf)), new


@compiled
def plain(x: Scaled) -> Pair:
    """Multiply the scale out, which may overflow or underflow."""
    return _stretched(x[0], x[1], 0.0)


@compiled
def rounded(x: Scaled) -> Bounded:
    """Return one double. An infinity with no error is a number that surely overflows."""
    if x[1] > 0:
        a, scale = _moderate(x)
        if abs(a[0]) > 2 * a[2] and math.log(abs(a[0]) - a[2]) + scale > 709.783:
            return math.copysign(math.inf, a[0]), 0.0
    return pairs.single(plain(x))


@compiled
def aligned(x: Scaled, y: Scaled) -> tuple[Pair, Pair, float]:
    """Bring two numbers to the scale of the larger."""
    if x[1] == y[1] and size(x[0]) + size(y[0]) < 1e300:
        return x[0], y[0], x[1]
    (a, first), (b, second) = _moderate(x), _moderate(y)
    larger = size(b) == 0 or first - second + math.log(size(a) / size(b)) > 0
    scale = first if larger else second
    return _stretched(a, first, scale), _stretched(b, second, scale), scale


@compiled
def add(x: Scaled, y: Scaled) -> Scaled:
    """Return x + y."""
    a, b, scale = aligned(x, y)
    return pairs.add(a, b), scale


@compiled
def multiply(x: Scaled, y: Scaled, inverse: bool) -> Scaled:
    """Return x·y, or x/y."""
    (a, first), (b, second) = _moderate(x), _moderate(y)
    scale, rest = bounds.two_sum(first, -second if inverse else second)
    return _stretched(pairs.divide(a, b) if inverse else pairs.multiply(a, b), rest, 0.0), scale


@compiled
def root(x: Scaled) -> Scaled:
    """Return √|x|."""
    a, scale = _moderate(x)
    return pairs.root(a), scale / 2


@compiled
def exp(x: Scaled) -> Scaled:
    """Return exp x. Of a very negative x that is vague, only a bound is kept."""
    a = plain(x)
    if abs(a[0]) < _PLAIN:
        return pairs.exp(a), 0.0
    if abs(a[1]) < _PLAIN and a[2] < 0.5:
        return pairs.exp((a[1], 0.0, a[2])), a[0]
    value, error = rounded(x)
    if value < 0 and error < -value / 4:
        return (0.0, 0.0, 1.0), max(value / 2, -1e300)
    return (0.0, 0.0, math.inf), 0.0


@compiled
def log(x: Scaled) -> Pair:
    """Return ln |x|."""
    return pairs.add(pairs.log(x[0]), (x[1], 0.0, 0.0))
