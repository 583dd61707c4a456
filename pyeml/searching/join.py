"""The kernels of the meeting in the middle.

A *context* is a tree with one hole, and its *need* is what the hole must be at the first probe for
the tree to hit the target. Only exp sees a left input, so a need there is *loose*: it holds up to
2πi. To fill a hole with a gate is to solve exp a − Log b = need. Given either input, that is one
addition and one look-up, in an index of the table by exp or by Log.
"""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from pyeml.searching.distinct import Array, scrambled
from pyeml.searching.gate import (
    FAINT,
    FINITE,
    difference,
    exponential,
    gate,
    logarithm,
    norm,
    snapped,
)

TURN = 2 * math.pi
_EDGE = 1e-9
_WIDEST = TURN + _EDGE
"""A loose need is split further only where its imaginary part is at most this."""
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


class Contexts(NamedTuple):
    """Each context's need. Its link is its parent, its sibling, and 1 if the hole is loose."""

    needs: Array
    links: Array


@njit(inline="always")
def _place(z: complex) -> np.int64:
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
def mark(values: Array, words: Array, window: int, blur: int) -> Array:
    """Enter values in a filter, and return their positions; 0 for one that can match nothing."""
    positions = np.zeros(len(values), np.int64)
    for k, z in enumerate(values):
        if z == 0 or FAINT < norm(z) < math.inf:
            positions[k] = _place(z)
            for end in (positions[k] - window, positions[k] + window):
                word, bits = _filter_bits(end >> blur, words)
                words[word] |= bits
    return positions


@njit(inline="always")
def _turns(need: complex, loose: bool) -> range:
    if not loose:
        return range(1)
    return range(math.ceil((-_WIDEST - need.imag) / TURN), int((_WIDEST - need.imag) // TURN) + 1)


@njit(inline="always")
def _excess(angle: float) -> float:
    """The whole turns by which an angle lies outside (−π, π]."""
    return float(TURN * np.ceil((angle - math.pi - _EDGE) * (1 / TURN)))


@njit(cache=True, nogil=True)
def descend(contexts: Contexts, parents: Array, first: int, exps: Array, logs: Array) -> Contexts:
    """Put a gate in each parent's hole, with a sibling on one side and a new hole on the other."""
    needs = np.empty(4 * len(parents) * len(exps), np.complex128)
    links = np.empty((len(needs), 3), np.int32)
    count = 0
    for parent in parents:
        need, loose = contexts.needs[parent], contexts.links[parent, 2]
        for k in range(len(exps)):
            log = difference(exps[k], need)
            excess = _excess(log.imag)
            if loose or excess == 0:
                needs[count] = exponential(complex(log.real, snapped(log.imag - excess, 1)))
                links[count, 0], links[count, 1], links[count, 2] = parent, first + k, 0
                count += 0 < norm(needs[count]) < math.inf
            for turn in _turns(need, loose):
                needs[count] = logarithm(difference(need + turn * TURN * 1j, -logs[k]), FINITE)
                links[count, 0], links[count, 1], links[count, 2] = parent, first + k, 1
                count += norm(needs[count]) < math.inf
    return Contexts(needs[:count], links[:count])


@njit(inline="always")
def _may_hold(index: Index, place: Any) -> bool:
    word, bits = _filter_bits(place >> index.blur, index.words)
    return bool(index.words[word] & bits == bits)


@njit(cache=True, nogil=True)
def _collect(index: Index, place: Any, link: tuple[int, int, int], hits: Array, count: int) -> int:
    k = np.searchsorted(index.positions, place - index.window)
    while k < len(index.positions) and index.positions[k] <= place + index.window:
        if count < len(hits):
            hits[count, 0], hits[count, 1], hits[count, 2] = link
            hits[count, 3] = index.entries[k]
        count += 1
        k += 1
    return count


@njit(cache=True, nogil=True)
def join(
    contexts: Contexts,
    parents: Array,
    first: int,
    exps: Array,
    logs: Array,
    by_exp: Index,
    by_log: Index,
    hits: Array,
) -> int:
    """Fill each hole with a gate on a sibling and an indexed entry. Count the hits.

    A hit is a link, and the entry for its hole. Those that `hits` has no room for are only counted.
    """
    count = 0
    for parent in parents:
        need, loose = contexts.needs[parent], contexts.links[parent, 2]
        for k in range(len(exps)):
            log = exps[k] - need
            excess = _excess(log.imag)
            place = _place(complex(log.real, log.imag - excess))
            if _may_hold(by_log, place) and (loose or excess == 0):
                count = _collect(by_log, place, (parent, first + k, 0), hits, count)
        for turn in _turns(need, loose):
            turned = complex(need.real, need.imag + turn * TURN)
            for k in range(len(logs)):
                place = _place(turned + logs[k])
                if _may_hold(by_exp, place):
                    count = _collect(by_exp, place, (parent, first + k, 1), hits, count)
    return count


@njit(cache=True, nogil=True)
def outputs(links: Array, hits: Array, fillings: Array, siblings: Array, mode: int) -> Array:
    """Run each hit's tree at one probe, from its hole up."""
    result = fillings.copy()
    for k in range(len(hits)):
        parent, sibling, loose = hits[k, 0], hits[k, 1], hits[k, 2]
        while parent >= 0:
            other = siblings[sibling]
            result[k] = gate(result[k], other, mode) if loose else gate(other, result[k], mode)
            parent, sibling, loose = links[parent, 0], links[parent, 1], links[parent, 2]
    return result
