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

from pyeml.searching.distinct import Array
from pyeml.searching.gate import (
    FINITE,
    difference,
    exponential,
    gate,
    logarithm,
    norm,
    snapped,
)
from pyeml.searching.index import Index, may_hold, place_of

TURN = 2 * math.pi
_EDGE = 1e-9
_WIDEST = TURN + _EDGE
"""A loose need is split further only where its imaginary part is at most this."""


class Contexts(NamedTuple):
    """Each context's need. Its link is its parent, its sibling, and 1 if the hole is loose."""

    needs: Array
    links: Array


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
            place = place_of(complex(log.real, log.imag - excess))
            if may_hold(by_log, place) and (loose or excess == 0):
                count = _collect(by_log, place, (parent, first + k, 0), hits, count)
        for turn in _turns(need, loose):
            turned = complex(need.real, need.imag + turn * TURN)
            for k in range(len(logs)):
                place = place_of(turned + logs[k])
                if may_hold(by_exp, place):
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
