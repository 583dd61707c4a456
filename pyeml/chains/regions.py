"""Describing a set of sample points by a few simple conditions."""

from __future__ import annotations

import itertools
import math
import operator
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pyeml.numerics.rounding import Point

_RELATIONS = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}
_NAMED = {math.e: "e", -math.e: "-e", math.pi: "pi", -math.pi: "-pi"}


class _Test(NamedTuple):
    text: str
    inside: frozenset[int]
    """The points that pass it."""


def described(points: Sequence[Point], others: Sequence[Point]) -> str:
    """Cover the points with conditions that none of the others meets."""
    singles = [test for name in points[0] for test in _tests(name, points, others)]
    everything = list(enumerate((*points, *others)))
    for (a, b), sign in itertools.product(itertools.combinations(points[0], 2), (1, -1)):
        inside = frozenset(k for k, point in everything if point[a] == sign * point[b])
        singles.append(_Test(f"{a} = {'-' * (sign < 0)}{b}", inside))
    pairs = (
        _Test(f"{a.text} and {b.text}", a.inside & b.inside)
        for a, b in itertools.combinations(singles, 2)
    )
    left = frozenset(range(len(points)))
    tests = [test for test in (*singles, *pairs) if test.inside <= left]
    chosen = []
    while left and tests:
        best = max(tests, key=lambda test: len(test.inside & left))
        chosen.append(best.text)
        left -= best.inside
    return ", or ".join(chosen) or "it is tested"


def _tests(name: str, points: Sequence[Point], others: Sequence[Point]) -> Iterator[_Test]:
    """Yield comparisons of one variable, the plainest first."""
    values = sorted({point[name] for point in points}, key=abs)
    for bounds, relations in (((0, 1, -1), _RELATIONS), (values, ("=", "<=", ">="))):
        for bound, relation in itertools.product(bounds, relations):
            holds = _RELATIONS[relation]
            inside = (k for k, p in enumerate((*points, *others)) if holds(p[name], bound))
            yield _Test(f"{name} {relation} {_NAMED.get(bound, f'{bound:.4g}')}", frozenset(inside))
