"""Small expressions with no constant to fit: monomials, and all that the enumerator lists."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from pyeml.regression.expressions import add, call, mul, power
from pyeml.regression.library import Features
from pyeml.regression.nodes import FUNCTIONS, MINUS, ONE, Expr, exact
from pyeml.regression.pool import Budget
from pyeml.regression.sample import Sample
from pyeml.regression.tape import evaluate
from pyeml.searching.table import Operator, Table

_COSTS = {"exp": 2, "log": 2, "sin": 2, "cos": 2, "tanh": 4, "arctan": 4, "tan": 4, "abs": 4}
_PRIMITIVES: dict[Operator, Callable[..., Expr]] = {
    Operator("mul", 2, np.multiply, commutes=True): mul,
    Operator("div", 2, np.divide): lambda a, b: mul(a, power(b, -1)),
    Operator("square", 1, np.square): lambda a: power(a, 2),
    Operator("add", 2, np.add, commutes=True): add,
    Operator("sub", 2, np.subtract): lambda a, b: add(a, mul(MINUS, b)),
    Operator("sqrt", 1, np.sqrt, cost=2): lambda a: power(a, 0.5),
    **{Operator(f, 1, FUNCTIONS[f][0], cost=c): partial(call, f) for f, c in _COSTS.items()},
    Operator("half", 1, lambda a: a / 2, cost=2): lambda a: mul(exact(0.5), a),
    Operator("pow", 2, lambda a, b: np.exp(b * np.log(a)), cost=3): power,
}


def warm_up() -> None:
    """Have Numba compile or load the enumerator's kernels for real numbers."""
    Table(np.ones((1, 1)), list(_PRIMITIVES), 1)


def enumerated(sample: Sample, rows: int, capacity: int, budget: Budget) -> Features:
    """List the shortest distinct expressions over the primitives."""
    leaves = [*sample.variables, ONE]
    x = sample.x[:, :rows]
    table = Table(np.array([evaluate(leaf, x) for leaf in leaves]), list(_PRIMITIVES), capacity)
    while not table.closed and table.complete < 16:
        table.grow(lambda: budget.timed_out)
    budget.spend(4000 + len(table) * x.shape[1] * 0.022)
    nats = np.zeros(len(table))
    for size in range(1, table.complete + 2):
        nats[table.level(size).start :] = size * (1.2 + math.log(len(leaves)) / 3)
    return Features(
        table.values, nats, lambda k: table.build(k, leaves, lambda op, a: _PRIMITIVES[op](*a))
    )


def logarithms(features: Features) -> Features:
    """Take the logarithm of each feature's size."""
    return features._replace(values=np.log(np.abs(features.values).astype(np.float32)))


def monomial(variables: Sequence[Expr], exponents: Sequence[float]) -> Expr:
    """Return a product of powers."""
    return mul(*[power(v, float(p)) for v, p in zip(variables, exponents, strict=True) if p])


def cheapest(options: Sequence[dict[float, float]], count: int) -> list[tuple[float, ...]]:
    """Pick an exponent for each variable, from options with costs, in the cheapest ways."""
    costs, chosen = np.zeros(1), np.zeros((1, 0))
    for option in options:
        costs = np.add.outer(costs, list(option.values())).ravel()
        kept = np.argsort(costs, kind="stable")[:count]
        earlier, last = np.divmod(kept, len(option))
        costs, chosen = costs[kept], np.column_stack([chosen[earlier], np.array([*option])[last]])
    return list(map(tuple, chosen.tolist()))


def monomials(sample: Sample, count: int, *, polynomial: bool = False) -> Features:
    """List the simplest products of powers that have a value on every row, from 1 on."""
    columns = [sample.x[int(v.value)] for v in sample.variables]
    options = []
    for column in columns:
        option: dict[float, float] = {p: p for p in range(9 if polynomial else 6)}
        if not polynomial and column.all():
            option |= {-p: p + 0.3 for p in range(1, 5)}
        if not polynomial and column.min() > 0:
            option |= {p: abs(p) + 2.2 for p in (0.5, -0.5, 1.5, -1.5)}
        options.append(option)
    exponents = np.array(cheapest(options, count))
    values, nats = np.ones((len(exponents), len(sample))), np.zeros(len(exponents))
    for column, own, v in zip(columns, exponents.T, sample.variables, strict=True):
        for p in np.unique(own[own != 0]):
            values[own == p] *= column**p
            nats[own == p] += power(v, float(p)).nats + 0.6
    return Features(values, nats, lambda k: monomial(sample.variables, exponents[k]))
