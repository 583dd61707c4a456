"""Looking up complex numbers that are known only up to rounding."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from pyeml.searching.distinct import Array, scrambled
from pyeml.searching.gate import FAINT, norm

_SLANT = 0.6180339887498949
"""Complex numbers are indexed by their real part plus this much of their imaginary part."""


class Index(NamedTuple):
    """Entries by position, with a Bloom filter that answers most look-ups from the cache."""

    positions: Array
    entries: Array
    words: Array
    window: int
    """Positions this far apart may be of equal numbers. It is a power of two."""
    blur: int
    """The low bits of a position that the filter ignores."""


@njit(inline="always")
def place_of(z: complex) -> np.int64:
    """Put a number on a scale of integers: absolute near 0 (a step is 2⁻⁵⁰), relative beyond 4.

    The scale jumps at one place, which the offset keeps away from round numbers.
    """
    x = z.real + _SLANT * z.imag + 0.1234567891011121
    return np.float64(x + math.copysign(4.0, x)).view(np.int64)


@njit(inline="always")
def _filter_bits(cell: Any, words: Array) -> tuple[np.uint64, np.uint64]:
    h, one, low = scrambled(cell), np.uint64(1), np.uint64(63)
    bits = one << (h & low) | one << (h >> np.uint64(6) & low) | one << (h >> np.uint64(12) & low)
    return (h >> np.uint64(32)) & np.uint64(len(words) - 1), bits


@njit(cache=True, nogil=True)
def _mark(values: Array, words: Array, window: int, blur: int) -> Array:
    """Enter values in a filter, and return their positions; 0 for one that can match nothing."""
    positions = np.zeros(len(values), np.int64)
    for k, z in enumerate(values):
        if z == 0 or FAINT < norm(z) < math.inf:
            positions[k] = place_of(z)
            for end in (positions[k] - window, positions[k] + window):
                word, bits = _filter_bits(end >> blur, words)
                words[word] |= bits
    return positions


@njit(inline="always")
def may_hold(index: Index, place: Any) -> bool:
    """False if no entry is near this position."""
    word, bits = _filter_bits(place >> index.blur, index.words)
    return bool(index.words[word] & bits == bits)


def make_index(values: Array, bits: int) -> Index:
    """Index numbers, for look-ups that are right to so many bits."""
    words = np.zeros(1 << (len(values) // 4).bit_length(), np.uint64)
    window, blur = 1 << (50 - bits), 54 - bits
    positions = _mark(values, words, window, blur)
    entries = np.flatnonzero(positions).astype(np.int32)
    entries = entries[np.argsort(positions[entries])]
    return Index(positions[entries], entries, words, window, blur)


@njit(cache=True, nogil=True)
def look_up(index: Index, values: Array) -> Array:
    """Return the first entry that is near each number, or −1."""
    found = np.full(len(values), -1)
    for n, z in enumerate(values):
        place = place_of(z)
        if may_hold(index, place):
            k = np.searchsorted(index.positions, place - index.window)
            while k < len(index.positions) and index.positions[k] <= place + index.window:
                if found[n] < 0 or index.entries[k] < found[n]:
                    found[n] = index.entries[k]
                k += 1
    return found
