"""Numbers as an unevaluated sum of two doubles, in which 1 + 10⁻¹⁰⁰ keeps its second term.

A pair is (high, low, error): the number is within `error` of high + low. The functions near their
anchors, such as exp near 0, put the anchor in `high`, so that it cancels exactly later on.
"""

from __future__ import annotations

import math

from numba import njit

from pyeml.arrays import bounds
from pyeml.arrays.bounds import Bounded

Pair = tuple[float, float, float]

compiled = njit(error_model="numpy")
_add, _multiply, _divide, _wave, _angle = (
    compiled(operation.py_func)
    for operation in (bounds.add, bounds.multiply, bounds.divide, bounds.wave, bounds.angle)
)
"""Called, not inlined, which keeps compiling short."""


@compiled
def pair(high: float, low: Bounded) -> Pair:
    """Return high + low."""
    total, rest = bounds.two_sum(high, low[0])
    return total, rest, low[1]


@compiled
def single(a: Pair) -> Bounded:
    """Round to one double."""
    return a[0], abs(a[1]) + a[2]


@compiled
def signed(a: Pair, sign: float) -> Pair:
    """Multiply by 1 or −1."""
    return sign * a[0], sign * a[1], a[2]


@compiled
def add(a: Pair, b: Pair) -> Pair:
    """Return a + b."""
    high, rest = bounds.two_sum(a[0], b[0])
    low, error = _add(a[1], a[2], b[1], b[2])
    return pair(high, _add(low, error, rest, 0.0))


@compiled
def multiply(a: Pair, b: Pair) -> Pair:
    """Return a·b, for factors whose product is far from underflow."""
    high, rest = bounds.two_product(a[0], b[0])
    whole, slack = single(b)
    first, second = _multiply(a[0], 0.0, b[1], b[2]), _multiply(a[1], a[2], whole, slack)
    low, error = _add(first[0], first[1], second[0], second[1])
    return pair(high, _add(low, error, rest, 0.0))


@compiled
def divide(a: Pair, b: Pair) -> Pair:
    """Correct the rounded quotient by its remainder."""
    high = a[0] / b[0]
    rest, error = single(add(a, multiply((-high, 0.0, 0.0), b)))
    whole, slack = single(b)
    return pair(high, _divide(rest, error, whole, slack))


@compiled
def root(a: Pair) -> Pair:
    """√|a| − r is (|a| − r²)/(r + √|a|), and is at most ||a| − r²|/r in size."""
    high = math.sqrt(abs(a[0]))
    square = multiply((-high, 0.0, 0.0), (high, 0.0, 0.0))
    rest, error = single(add(signed(a, math.copysign(1, a[0])), square))
    return pair(high, _divide(rest, error, 2 * high, (abs(rest) + error) / high))


@compiled
def exp(a: Pair) -> Pair:
    """Return exp a."""
    value, error = single(a)
    if abs(value) + error < 0.5:
        return pair(1.0, bounds.expm1(value, error))
    value, error = bounds.exp(value, error)
    return value, 0.0, error


@compiled
def log(a: Pair) -> Pair:
    """ln |a| is ln |high| + ln(1 + t), and that is within t² of the small t = low/high."""
    high, error = bounds.log(a[0], 0.0)
    ratio, slack = _divide(a[1], a[2], a[0], 0.0)
    return pair(high, (ratio, error + 2 * slack + ratio * ratio if slack < 0.25 else math.inf))


@compiled
def wave(a: Pair, cosine: bool) -> Pair:
    """The sine or the cosine, to first order in `low`. Near 0, cos a is 1 − 2·sin²(a/2)."""
    if cosine and abs(a[0]) < 0.5:
        value, error = single(a)
        value, error = _multiply(value, error, 0.5, 0.0)
        value, error = _wave(value, error, False)
        return pair(1.0, _multiply(-2 * value, 2 * error, value, error))
    high, error = _wave(a[0], 0.0, cosine)
    slope, slack = _wave(a[0], 0.0, not cosine)
    low, rounding = _multiply(-slope if cosine else slope, slack, a[1], 0.0)
    return pair(high, (low, error + rounding + a[2] + a[1] * a[1]))


@compiled
def angle(re: Pair, im: Pair) -> Pair:
    """The argument in turns, as that of the nearest axis and a rest."""
    (a, da), (b, db) = single(re), single(im)
    value, error = _angle(a, da, b, db)
    if not 0 < error < math.inf:
        return value, 0.0, error
    side = math.copysign(1, b)
    if abs(b) > abs(a):
        return pair(side / 2, _angle(abs(b), db, -side * a, da))
    return pair(side, _angle(-a, da, -b, db)) if a < 0 else (value, 0.0, error)


@compiled
def wind(a: Pair) -> Pair:
    """The even number that moves a into (−1, 1]. At an odd `high`, `low` decides."""
    value, error = single(a)
    if abs(value) % 2 == 1 and a[2] < abs(a[1]) and error < 0.5:
        value, error = value + math.copysign(1, a[1]), 0.0
    value, error = bounds.wind(value, error)
    return value, 0.0, error
