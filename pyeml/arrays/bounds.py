"""Each real operation in doubles: from values and their error bounds to the same for its result.

A bound of 0 means exact. One that is infinite or NaN means that nothing is known. The bounds take
the C library's exp, expm1, log, sin, cos and atan2 to be within two units in the last place.
"""

from __future__ import annotations

import math

import numpy as np
from numba import njit

from pyeml.arrays.operations import TINY

Bounded = tuple[float, float]

_LAST_PLACE = 2.0**-52
LIBRARY = 3 * _LAST_PLACE
_inlined = njit(inline="always", error_model="numpy")


@_inlined
def _halves(a: float) -> tuple[float, float]:
    """Veltkamp's split into two numbers of 26 bits."""
    spread = 134217729.0 * a
    high = spread - (spread - a)
    return high, a - high


@_inlined
def two_sum(a: float, b: float) -> tuple[float, float]:
    """Knuth's rounded sum, and exactly what it lacks."""
    total = a + b
    share = total - a
    return total, (a - (total - share)) + (b - share)


@_inlined
def two_product(a: float, b: float) -> tuple[float, float]:
    """Dekker's rounded product, and exactly what it lacks, away from underflow."""
    product = a * b
    (a1, a2), (b1, b2) = _halves(a), _halves(b)
    return product, a1 * b1 - product + a1 * b2 + a2 * b1 + a2 * b2


@_inlined
def add(a: float, da: float, b: float, db: float) -> Bounded:
    """An exact sum stays exact."""
    total, rounding = two_sum(a, b)
    return total, da + db + abs(rounding)


@_inlined
def multiply(a: float, da: float, b: float, db: float) -> Bounded:
    """An exact product stays exact."""
    product, rounding = two_product(a, b)
    error = abs(a) * db + abs(b) * da + da * db + abs(rounding)
    zero = (abs(a) + da == 0) | (abs(b) + db == 0)
    lossy = (da + db > 0) | (abs(product) < 1e-280)
    return product, error + (4 * TINY if lossy & ~zero else 0.0)


@_inlined
def divide(a: float, da: float, b: float, db: float) -> Bounded:
    """Nothing is known if the divisor may be near 0."""
    quotient = a / b
    size = abs(quotient)
    error = 2 * (da / abs(b) + size * (db / abs(b))) + size * _LAST_PLACE
    error += TINY if abs(a) + da > 0 else 0.0
    return quotient, error if abs(b) > 2 * db else math.inf


@_inlined
def exp(a: float, da: float) -> Bounded:
    """exp(a + δ) − exp(a) is below 2δ·exp(a) for δ < 1."""
    power = math.exp(a)
    error = power * (2 * da + LIBRARY) if da < 1 else math.exp(a + 2 * da)
    return power, 0.0 if abs(a) + da == 0 else error + TINY


@_inlined
def expm1(a: float, da: float) -> Bounded:
    """exp(a) − 1, whose slope is below 2 within ½ of 0."""
    value = math.expm1(a)
    return value, 2 * da + (abs(value) * LIBRARY + TINY if a != 0 else 0.0)


@_inlined
def log(a: float, da: float) -> Bounded:
    """ln |a|, whose slope is at most 2/|a| within |a|/2 of a."""
    value = math.log(abs(a))
    error = 2 * da / abs(a) + abs(value) * LIBRARY + (TINY if da > 0 else 0.0)
    return value, error if abs(a) > 2 * da else math.inf


@_inlined
def root(a: float, da: float) -> Bounded:
    """√|a|, which moves by at most δ/√|a|."""
    value = math.sqrt(abs(a))
    return value, da / value + value * _LAST_PLACE


@_inlined
def wave(a: float, da: float, cosine: bool) -> Bounded:
    """The sine or the cosine."""
    value = math.cos(a) if cosine else math.sin(a)
    return value, da + (abs(value) * LIBRARY + TINY if a != 0 else 0.0)


@_inlined
def wave_in_turns(a: float, da: float, cosine: bool) -> Bounded:
    """The sine or the cosine of πa, exact where 2a is whole."""
    halves = np.rint(2 * a)
    rest = math.pi * (a - halves / 2)
    quarter = (halves % 4 + cosine) % 4
    value, error = wave(rest, 4 * da + abs(rest) * 2 * _LAST_PLACE, quarter % 2 == 1)
    return value if quarter < 2 else -value, error


@_inlined
def angle(a: float, da: float, b: float, db: float) -> Bounded:
    """The argument in turns. It is exact on the axes, and unknown where the cut is in reach."""
    if abs(b) + db == 0:
        return 1.0 if a < 0 else 0.0, 0.0 if abs(a) > da else math.inf
    if abs(a) + da == 0:
        return math.copysign(0.5, b), 0.0 if abs(b) > db else math.inf
    value, reach = math.atan2(b, a) / math.pi, max(abs(a), abs(b)) - da - db
    error = ((abs(a) + da) / reach * db + (abs(b) + db) / reach * da) / reach
    clear = reach > 0 and (a > da or abs(b) > db)
    return value, error + abs(value) * 2 * LIBRARY + TINY if clear else math.inf


@_inlined
def wind(a: float, da: float) -> Bounded:
    """The even number that moves a into (−1, 1], unknown where a may be on either side."""
    shift = -2 * np.rint(a / 2)
    clear = da == 0 or abs(a + shift) + da < 1 - _LAST_PLACE
    return shift + 2 if a + shift == -1 else shift, 0.0 if clear else math.inf
