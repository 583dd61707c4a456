"""The gate in doubles, as near to the specification as doubles allow.

What rounding left of an exact zero is taken to be zero, in either part, so the cut falls where it
should. NaN marks a value that is undefined or lost: it overflowed, or one of its terms was too
small to count. Such a term would make a near miss look like a match.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
from numba import njit

from pyeml.numerics.gatewise import run_gates
from pyeml.searching.distinct import Array
from pyeml.searching.table import Operator
from pyeml.trees.tree import Tree

NOISE = 3e-13
"""A part this small, beside what it came from, is rounding."""
FAINT = 1e-9
"""A term this small, beside the other, is lost."""
LOST = complex(math.nan, math.nan)

ANY, FINITE, ROBUST = range(3)
"""Which trees have a value: all; those without Log 0; those that need no exact 0 by luck.

Rounding leaves Log 0 at about −36. Its exponential is still near 0, and the logarithm of
exp(36) is still large, but its own logarithm is not. An imaginary part of 1 marks such an exp(+∞).
"""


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
    if z.imag == 0 or math.isinf(z.real):
        return complex(radius, 1.0 if z.real == math.inf else 0.0)
    return complex(radius * snapped(math.cos(z.imag), 4), radius * snapped(math.sin(z.imag), 4))


@njit(cache=True, nogil=True)
def logarithm(z: complex, mode: int) -> complex:
    """Log z."""
    if z == 0:
        return LOST if mode == FINITE else complex(-math.inf, 0.0)
    if math.isinf(z.real):
        return LOST if mode == ROBUST and not z.imag else complex(math.inf, 0.0)
    if z.imag == 0:
        return complex(snapped(math.log(abs(z.real)), 1), math.pi if z.real < 0 else 0.0)
    return complex(snapped(math.log(abs(z)), 1), math.atan2(z.imag, z.real))


@njit(cache=True, nogil=True)
def difference(a: complex, b: complex) -> complex:
    """a − b."""
    if a != a or b != b:
        return LOST
    small, large = min(norm(a), norm(b)), max(norm(a), norm(b))
    if math.isinf(large):
        return complex(a.real - b.real, 1.0 if a.real == math.inf else 0.0)
    if 0 < small < FAINT * large:
        return LOST
    return complex(snapped(a.real - b.real, large), snapped(a.imag - b.imag, large))


@njit(cache=True, nogil=True)
def gate(a: complex, b: complex, mode: int) -> complex:
    """eml(a, b)."""
    return difference(exponential(a), logarithm(b, mode))


@njit(cache=True, nogil=True)
def terms(values: Array, mode: int) -> tuple[Array, Array]:
    """Return exp and Log of each value of a flat array."""
    exps, logs = np.empty_like(values), np.empty_like(values)
    for k, z in enumerate(values):
        exps[k], logs[k] = exponential(z), logarithm(z, mode)
    return exps, logs


@njit(cache=True, nogil=True)
def _all_pairs(lefts: Array, rights: Array, mode: int) -> Array:
    logs = np.empty_like(rights)
    result = np.empty((len(lefts), len(rights), rights.shape[1]), np.complex128)
    for (j, p), right in np.ndenumerate(rights):
        logs[j, p] = logarithm(right, mode)
    for (i, p), left in np.ndenumerate(lefts):
        power = exponential(left)
        for j in range(len(rights)):
            result[i, j, p] = difference(power, logs[j, p])
    return result


def _apply(lefts: Array, rights: Array, mode: int) -> Array:
    return _all_pairs(lefts[:, 0], rights[0], mode)


def eml_operator(mode: int = ANY) -> Operator:
    """Return the gate, for a table of complex values."""
    return Operator("eml", 2, partial(_apply, mode=mode))


def node_values(tree: Tree, columns: Mapping[str, Any], mode: int) -> dict[Tree, Array]:
    """Return each sub-tree's values, given a column of numbers for each variable."""
    length = max(map(len, columns.values()), default=1)
    leaves = {"1": [1] * length, **columns}
    rows = {name: np.array([column], complex) for name, column in leaves.items()}
    values = run_gates(tree, rows, lambda a, b: _all_pairs(a, b, mode)[0])
    return {node: row[0] for node, row in values.items()}
