"""Telling rows of numbers apart, up to rounding."""

from __future__ import annotations

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

Array = NDArray[Any]

GENERIC = (1.2824271291006226, 0.5772156649015329, 2.6854520010653062, 0.915965594177219)
"""The constants of Glaisher, Euler, Khinchin and Catalan: none is known to be elementary."""
_ODD = np.uint64(0x9E3779B97F4A7C15)


@njit(inline="always")
def _cell(x: float, blur: int) -> np.uint64:
    """Drop a number's last bits. The factor keeps round numbers away from the cells' edges."""
    return np.float64(x * 0.7390851332151607 + 0.0).view(np.uint64) >> np.uint64(blur)


@njit(inline="always")
def scrambled(word: Any) -> np.uint64:
    """Spread a word's bits."""
    product = np.uint64(word) * _ODD
    return product ^ (product >> np.uint64(29))


@njit(cache=True, nogil=True)
def _fingerprints(rows: Array, required: Array, blur: int) -> Array:
    prints = np.zeros(len(rows), np.uint64)
    for k in range(len(rows)):
        word = _ODD
        for p in range(rows.shape[1]):
            z = rows[k, p]
            if z == z:
                word = scrambled(word + _cell(z.real, blur))
                word = scrambled(word + _cell(z.imag, blur))
            elif required[p]:
                break
            else:
                word = scrambled(word + _ODD)
        else:
            prints[k] = word
    return prints


@njit(cache=True, nogil=True)
def _insert(slots: Array, prints: Array) -> Array:
    mask = np.uint64(len(slots) - 1)
    new = np.zeros(len(prints), np.bool_)
    for k, word in enumerate(prints):
        slot = word & mask
        while word and slots[slot] != word:
            if slots[slot]:
                slot = (slot + np.uint64(1)) & mask
            else:
                slots[slot], new[k] = word, True
    return new


class Seen:
    """The rows that were met so far. Two that agree to about `bits` bits count as one."""

    def __init__(self, required: Array, bits: int = 38) -> None:
        self._required, self._blur = required, 52 - bits
        self._slots = np.zeros(1024, np.uint64)
        self._count = 0

    def add(self, rows: Array) -> Array:
        """Return the indices of the new rows. One with NaN in a required column is never new."""
        while 4 * (self._count + len(rows)) > 3 * len(self._slots):
            old, self._slots = self._slots, np.zeros(2 * len(self._slots), np.uint64)
            _insert(self._slots, old)
        prints = _fingerprints(np.ascontiguousarray(rows), self._required, self._blur)
        new = np.flatnonzero(_insert(self._slots, prints))
        self._count += len(new)
        return new
