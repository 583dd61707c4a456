"""Small expressions with an inner constant, on a grid of starts for least squares."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from pyeml.regression.expressions import add, call, mul, power
from pyeml.regression.features import monomials
from pyeml.regression.library import Features
from pyeml.regression.nodes import FUNCTIONS, MINUS, ONE, Expr, exact, free
from pyeml.regression.pool import Budget
from pyeml.regression.sample import Sample
from pyeml.regression.tape import Array, evaluate

Shape = Callable[[Expr, float], Expr]
"""Builds an expression from its argument and a constant."""


def _scaled(name: str, u: Expr, rate: float) -> Expr:
    return call(name, mul(free(rate), u))


def _shifted(exponent: float, sign: int, u: Expr, end: float) -> Expr:
    """The exponent 0 stands for the logarithm."""
    inner = add(free(end), mul(exact(sign), u))
    return power(inner, exponent) if exponent else call("log", inner)


def _shapes(u: Array) -> Iterator[tuple[Array, Array, Shape]]:
    """Yield a grid of constants, the values for each, and the way to build one."""
    low, high, top = u.min(), u.max(), np.abs(u).max()
    turns = np.arange(1, min(60, len(u) / 2), 0.6) / top
    rates = np.geomspace(0.5, 30, 10) / top
    both = np.concatenate([rates, -rates])
    for name, grid in (("sin", turns), ("cos", turns), ("exp", both), ("tanh", rates[2:])):
        values = FUNCTIONS[name][0](np.outer(grid, u).astype(np.float32))
        yield grid, values, partial(_scaled, name)
    gaps = (high - low) * np.geomspace(0.03, 4, 6)
    for sign, ends in ((1, gaps - low), (-1, gaps + high)):
        inner = np.add.outer(ends, sign * u)
        for exponent, values in ((-1, 1 / inner), (0, np.log(inner)), (0.5, np.sqrt(inner))):
            yield ends, values, partial(_shifted, exponent, sign)


def tuned(sample: Sample, rows: int, count: int, budget: Budget) -> Features:
    """List functions of `count` simple arguments, each on a grid of its inner constant."""
    products = monomials(sample, count + 1)
    pairs = itertools.islice(itertools.combinations(sample.variables, 2), count // 6)
    arguments = [*map(products.build, range(1, len(products.values)))]
    arguments += [add(a, mul(sign, b)) for a, b in pairs for sign in (ONE, MINUS)]
    blocks, nats = [np.zeros((0, min(rows, len(sample))), np.float32)], []
    recipes: list[tuple[Shape, Expr, float]] = []
    for argument in arguments:
        u = evaluate(argument, sample.x)
        if not 1e-100 < np.ptp(u) < 1e100:
            continue
        for grid, values, shape in _shapes(u):
            blocks.append(values[:, :rows].astype(np.float32))
            nats += [argument.nats + 5 + math.log1p(len(grid))] * len(grid)
            recipes += [(shape, argument, constant) for constant in grid.tolist()]
    budget.spend(len(arguments) * 300 + len(nats) * len(sample) * 0.003)
    return Features(np.vstack(blocks), np.array(nats), lambda k: recipes[k][0](*recipes[k][1:]))


def _bell(u: Expr, centre: float, width: float) -> Expr:
    return call("exp", mul(free(-(width**-2)), power(add(u, free(-centre)), 2)))


def _peak(u: Expr, centre: float, width: float) -> Expr:
    return power(add(free(width**2), power(add(u, free(-centre)), 2)), -1)


def _step(u: Expr, centre: float, width: float) -> Expr:
    return power(add(ONE, call("exp", mul(free(-2 / width), add(u, free(-centre))))), -1)


def _kink(u: Expr, centre: float, _: float) -> Expr:
    return call("abs", add(u, free(-centre)))


def landmarks(sample: Sample) -> Iterator[Features]:
    """Yield bells, peaks, steps and kinks, each at many places along each variable."""
    places = [
        (v, centre, share * np.ptp(u))
        for v in sample.variables
        if 1e-100 < np.ptp(u := sample.x[int(v.value)]) < 1e100
        for centre in np.linspace(u.min(), u.max(), 26)[1:-1]
        for share in (0.04, 0.1, 0.25)
    ]
    z = np.array([(sample.x[int(v.value)] - centre) / width for v, centre, width in places])
    widths = np.array([width for *_, width in places])[:, None]
    for shape, values in (
        (_bell, np.exp(-z * z)),
        (_peak, 1 / (1 + z * z) / widths**2),
        (_step, 1 / (1 + np.exp(-2 * z))),
        (_kink, abs(z) * widths),
    ):
        if places:
            yield Features(values, np.full(len(z), 15.0), lambda k, f=shape: f(*places[k]))  # type: ignore[misc]
