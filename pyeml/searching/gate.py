"""The gate in doubles, as near to the specification as doubles allow.

What rounding left of an exact zero is taken to be zero, in either part, so the cut falls where it
should. NaN marks a value that is undefined or lost: it overflowed, or one of its terms was too
small to count. Such a term would make a near miss look like a match.
"""

from __future__ import annotations

import math
from functools import partial

import numpy as np
from numba import njit

from pyeml.searching.distinct import Array
from pyeml.searching.table import Operator

NOISE = 3e-13
"""A part this small, beside what it came from, is rounding."""
FAINT = 1e-9
"""A term this small, beside the other, is lost."""
LOST = complex(math.nan, math.nan)


@njit(inline="always")
def norm(z: complex) -> float:
    """A cheap absolute value."""
    return abs(z.real) + abs(z.imag)


@njit(inline="always")
def snapped(x: float, scale: float) -> float:
    """Take rounding for zero."""
    return 0.0 if abs(x) < NOISE * scale else x


@njit(cache=True, nogil=True)
def exponential(z: complex) -> complex:
    """exp z."""
    if not (abs(z.real) < 700 or math.isinf(z.real)) or not abs(z.imag) < 1e4:
        return LOST
    radius = math.exp(z.real)
    if z.imag == 0:
        return complex(radius, 0.0)
    return complex(radius * snapped(math.cos(z.imag), 4), radius * snapped(math.sin(z.imag), 4))


@njit(cache=True, nogil=True)
def logarithm(z: complex, finite: bool) -> complex:
    """Log z. With `finite`, Log 0 has no value."""
    if z == 0:
        return LOST if finite else complex(-math.inf, 0.0)
    if z.imag == 0:
        turned = z.real < 0 and not math.isinf(z.real)
        return complex(snapped(math.log(abs(z.real)), 1), math.pi if turned else 0.0)
    return complex(snapped(math.log(abs(z)), 1), math.atan2(z.imag, z.real))


@njit(cache=True, nogil=True)
def difference(a: complex, b: complex) -> complex:
    """a − b."""
    if a != a or b != b:
        return LOST
    small, large = min(norm(a), norm(b)), max(norm(a), norm(b))
    if math.isinf(large):
        return complex(a.real - b.real, 0.0)
    if 0 < small < FAINT * large:
        return LOST
    return complex(snapped(a.real - b.real, large), snapped(a.imag - b.imag, large))


@njit(cache=True, nogil=True)
def gate(a: complex, b: complex, finite: bool) -> complex:
    """eml(a, b)."""
    return difference(exponential(a), logarithm(b, finite))


@njit(cache=True, nogil=True)
def terms(values: Array, finite: bool) -> tuple[Array, Array]:
    """Return exp and Log of each value of a flat array."""
    exps, logs = np.empty_like(values), np.empty_like(values)
    for k, z in enumerate(values):
        exps[k], logs[k] = exponential(z), logarithm(z, finite)
    return exps, logs


@njit(cache=True, nogil=True)
def _all_pairs(lefts: Array, rights: Array, finite: bool) -> Array:
    logs = np.empty_like(rights)
    result = np.empty((len(lefts), len(rights), rights.shape[1]), np.complex128)
    for j, p in np.ndindex(rights.shape):
        logs[j, p] = logarithm(rights[j, p], finite)
    for i, p in np.ndindex(lefts.shape):
        power = exponential(lefts[i, p])
        for j in range(len(rights)):
            result[i, j, p] = difference(power, logs[j, p])
    return result


def _apply(lefts: Array, rights: Array, finite: bool) -> Array:
    return _all_pairs(lefts[:, 0], rights[0], finite)


def eml_operator(finite: bool = False) -> Operator:
    """Return the gate, for a table of complex values."""
    return Operator("eml", 2, partial(_apply, finite=finite))
