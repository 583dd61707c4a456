"""Telling whether the target is a sum or a product of functions of separate variables."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.polynomial.chebyshev import chebvander

from pyeml.regression.expressions import add, mul
from pyeml.regression.features import cheapest
from pyeml.regression.library import solve
from pyeml.regression.nodes import Expr, free
from pyeml.regression.pool import Pool
from pyeml.regression.sample import Sample, rms
from pyeml.regression.tape import Array

_MOST_VARIABLES = 6


class Separation(NamedTuple):
    """Two smaller problems, and the way to join their answers."""

    cost: float
    parts: tuple[Sample, ...]
    join: Callable[[Expr, Expr], Expr]


def _smooth(sample: Sample, variables: Sequence[Expr], count: int) -> Array:
    """Return the first products of Chebyshev polynomials in some variables, without 1."""
    degrees = np.array(cheapest([{p: p for p in range(15)}] * len(variables), count + 1), int)[1:]
    values = np.ones((len(degrees), len(sample)))
    for variable, own in zip(variables, degrees.T, strict=True):
        u = sample.x[int(variable.value)]
        u = np.log(u) if variable.positive and u.max() < 30 * u.min() else u
        values *= chebvander(2 * (u - u.min()) / np.ptp(u) - 1, 14).T[own]
    return values


def _separated(sample: Sample, groups: Sequence[Sequence[Expr]], product: bool) -> Separation:
    rows, y = len(sample), sample.y
    scale = sample.weights * (np.abs(y) if product else 1)
    goal = np.log(np.abs(y)) if product else y
    bases = [_smooth(sample, group, min(rows // 3, 60)) for group in groups]
    weights = solve(np.vstack([np.ones(rows), *bases]) * scale, goal * scale)
    pieces = [w @ b for w, b in zip(np.split(weights[1:], [len(bases[0])]), bases, strict=True)]
    error = rms((goal - weights[0] - sum(pieces)) * scale) / math.sqrt(1 - len(weights) / rows)
    parts = []
    for group, other in zip(groups, pieces[::-1], strict=True):
        if product:
            part = replace(sample, y=y / np.exp(other), weights=sample.weights * np.exp(other))
        else:
            part = replace(sample, y=y - other)
        parts.append(replace(part, tolerance=error / part.weights, variables=tuple(group)))
    factor = free(np.sign(y[0]) * np.exp(-weights[0]))
    join = (
        (lambda a, b: mul(factor, a, b)) if product else lambda a, b: add(a, b, free(-weights[0]))
    )
    return Separation(error, tuple(parts), join)


def separation(pool: Pool) -> Separation | None:
    """Return the best split into two groups of variables, if it fits about as well as any model."""
    sample, variables = pool.sample, pool.sample.variables
    if not 2 <= len(variables) <= _MOST_VARIABLES or len(sample) < 60:
        return None
    one_sign = sample.y.min() > 0 or sample.y.max() < 0
    options = [
        _separated(sample, (group, [v for v in variables if v not in group]), product)
        for size in range(1, len(variables) // 2 + 1)
        for group in itertools.combinations(variables, size)
        if 2 * size < len(variables) or variables[0] in group
        for product in (False, True)[: 1 + one_sign]
    ]
    pool.budget.spend(len(options) * 12 * len(sample))
    good = [o for o in options if 0 < o.cost < min(0.5 * pool.best.error, 0.05 * sample.spread)]
    return min(good, key=lambda option: option.cost, default=None)
