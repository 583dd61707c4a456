"""Sums of a few features, and ratios of such sums, by stepwise linear regression."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from pyeml.regression.expressions import add, combination, mul, power
from pyeml.regression.library import Features, solve
from pyeml.regression.nodes import ONE, Expr, free
from pyeml.regression.pool import Budget, Pool
from pyeml.regression.tape import Array
from pyeml.regression.views import View

_TERMS = 20
"""The most terms in a sum."""
_PAIRED = 500
"""Among this many columns, every pair is tried."""


def _forward(columns: Array, goal: Array, nats: Array, start: list[int], most: int) -> list[int]:
    """Add, one by one, the unit column that lowers the cost most."""
    chosen: list[int] = []
    axes = np.zeros((0, len(goal)))
    fresh, dots, rest = np.ones(len(columns)), columns @ goal, goal
    handicap = np.exp(np.minimum(2 * nats / len(goal), 50))
    while len(chosen) < most and (error := rest @ rest) > 1e-24:
        left = np.maximum(1 - dots * dots / (error * np.maximum(fresh, 1e-13)), 1e-9)
        costs = np.where(fresh > 1e-13, left * handicap, np.inf)
        best = start[len(chosen)] if len(chosen) < len(start) else int(costs.argmin())
        axis = columns[best]
        for _ in range(2):
            axis = axis - axes @ axis @ axes
        if not axis @ axis > 1e-20:
            break
        axis = axis / math.sqrt(axis @ axis)
        axes, rest = np.vstack([axes, axis]), rest - (rest @ axis) * axis
        overlaps, dots = np.array([axis, rest]) @ columns.T
        fresh -= overlaps * overlaps
        chosen.append(best)
    return chosen


def _backward(columns: Array, goal: Array, chosen: list[int]) -> Iterator[tuple[list[int], float]]:
    """Drop, one by one, the column that is missed least. Yield each set, with its squared error."""
    chosen = list(chosen)
    triangle: Any = np.linalg.qr(np.vstack([columns[chosen], goal]).T, mode="r")
    while chosen:
        yield list(chosen), float(triangle[-1, -1] ** 2)
        inverse = np.linalg.inv(triangle[:-1, :-1])
        losses = (inverse @ triangle[:-1, -1]) ** 2 / (inverse * inverse).sum(axis=1)
        worst = int(losses.argmin())
        del chosen[worst]
        triangle = np.linalg.qr(np.delete(triangle, worst, axis=1), mode="r")


def _pair(columns: Array, goal: Array) -> list[int]:
    overlaps, dots = columns @ columns.T, columns @ goal
    gains = (dots - overlaps * dots[:, None]) ** 2 / np.maximum(1 - overlaps**2, 1e-9)
    first, second = np.divmod((gains + dots[:, None] ** 2).argmax(), len(columns))
    return [int(first), int(second)]


def subsets(
    columns: Array, goal: Array, nats: Array, budget: Budget, *, whole: bool = False
) -> list[list[int]]:
    """Return a few small sets of columns whose combinations come near the goal.

    With `whole`, one start is all the columns that the rows can determine. That finds an exact
    combination of them for certain, where greedy choices can miss it.
    """
    norms = np.sqrt(np.einsum("ij,ij->i", columns, columns))
    usable = np.flatnonzero((norms > 0) & (norms < np.inf))
    rows = len(goal)
    if not len(usable) or not 0 < goal @ goal < np.inf or rows < 3:
        return []
    columns, nats = columns[usable] / norms[usable, None], nats[usable]
    goal = goal / math.sqrt(goal @ goal)
    most = min(_TERMS + 4, rows // 2)
    starts = [[], _pair(columns[:_PAIRED], goal)]
    if whole:
        starts.append(list(range(min(len(columns), 3 * rows // 4, 90))))
    best: dict[int, tuple[float, list[int]]] = {}
    for start in starts:
        chosen = _forward(columns, goal, nats, start, max(most, len(start)))
        budget.spend(500 + len(chosen) * (90 + columns.size * 5e-4 + len(chosen) ** 2 / 30))
        for subset, error in _backward(columns, goal, chosen):
            cost = rows * math.log(max(error, 1e-23)) / 2 + nats[subset].sum()
            if len(subset) <= _TERMS and cost < best.get(len(subset), (math.inf,))[0]:
                best[len(subset)] = cost, subset
    sizes = {min(best, key=lambda k: best[k][0] + k * price) for price in (5, 15, 60) if best}
    return [usable[best[k][1]].tolist() for k in sorted(sizes | ({1, 2, 3} & set(best)))]


def sums(pool: Pool, view: View, features: Features, *, whole: bool = False) -> None:
    """Try sums of features, inside a view's outer function."""
    columns, guesses = features.values * view.scale, []
    for subset in subsets(columns, view.goal, features.nats, pool.budget, whole=whole):
        weights = solve(columns[subset], view.goal)
        guesses.append(view.outer(combination(weights, map(features.build, subset))))
    pool.fit_best(guesses, 4)


def _both_sides(view: View, features: Features) -> Array:
    """Write u = P/Q as P − u·Q = 0. Column 2k is feature k in P, and column 2k + 1 is it in Q."""
    both = np.stack([features.values * view.scale, features.values * -view.goal], axis=1)
    return both.reshape(-1, len(view.goal))


def _ratio(view: View, features: Features, columns: Array, pivot: int, others: list[int]) -> Expr:
    """Return the ratio in which the pivot's coefficient is 1."""
    sides: tuple[list[Expr], list[Expr]] = [], []
    weights = [ONE, *map(free, solve(columns[others], -columns[pivot]))]
    for weight, k in zip(weights, [pivot, *others], strict=True):
        sides[k % 2].append(mul(weight, features.build(k // 2)))
    return view.outer(mul(add(*sides[0]), power(add(*sides[1]), -1)))


def ratios(pool: Pool, view: View, features: Features) -> None:
    """Try P/(1 + Q), for short sums P and Q. The first feature must be 1."""
    columns = _both_sides(view, features)
    others = columns * (np.arange(len(columns)) != 1)[:, None]
    found = subsets(others, view.goal, features.nats.repeat(2), pool.budget)
    pool.fit_best((_ratio(view, features, columns, 1, subset) for subset in found), 4)


def relation(pool: Pool, view: View, features: Features) -> None:
    """Try the P/Q of least degree that is exact: the first column to depend on earlier ones."""
    columns = _both_sides(view, features.first(min(55, 3 * len(view.goal) // 8)))
    columns = np.nan_to_num(columns / np.linalg.norm(columns, axis=1, keepdims=True))
    if len(columns) < 4 or not columns.any(axis=1).all():
        return
    fresh = np.abs(np.diag(np.linalg.qr(columns.T, mode="r"))) + 1e-16
    drops = np.minimum.accumulate(fresh)[:-1] / fresh[1:]
    pivot = 1 + int(drops.argmax())
    pool.budget.spend(1500)
    if drops.max() > 300:
        sets = _backward(columns, columns[pivot], list(range(pivot)))
        exact = [subset for subset, error in sets if error < (30 * fresh[pivot]) ** 2 + 1e-26]
        if exact and len(exact[-1]) <= _TERMS:
            pool.fit(_ratio(view, features, columns, pivot, exact[-1]))
