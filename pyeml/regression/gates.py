"""The search over pure EML trees, and the real formula that a tree computes on the data."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pyeml.regression import expressions as ex
from pyeml.regression.expressions import MINUS, ONE, ZERO, Expr, add, call, mul, power
from pyeml.regression.pool import Budget, Pool
from pyeml.regression.sample import ROUNDING, Sample
from pyeml.regression.tape import Array, evaluate
from pyeml.searching.backward import Goal
from pyeml.searching.forward import Space
from pyeml.searching.sweep import Sweep
from pyeml.trees.tree import Tree

_MOST_VARIABLES, _MOST_LEAVES, _FEWEST_BITS = 4, 16, 14
_MEGABYTES = 200


class _Value(NamedTuple):
    """A node's real and imaginary parts, or its sign if it is infinite."""

    re: Expr
    im: Expr = ZERO
    infinite: int = 0


def _exp(z: _Value) -> _Value:
    if z.infinite:
        return _Value(ZERO, infinite=z.infinite > 0)
    size = call("exp", z.re)
    return _Value(mul(size, call("cos", z.im)), mul(size, call("sin", z.im)))


def _log(z: _Value, x: Array) -> _Value:
    """Take the branch that holds on most rows."""
    re, im = evaluate(z.re, x), evaluate(z.im, x)
    if z.infinite or not (re.any() or im.any()):
        return _Value(ZERO, infinite=1 if z.infinite else -1)
    if not im.any():
        if np.median(re) > 0:
            return _Value(call("log", z.re))
        return _Value(call("log", add(mul(MINUS, z.re), ZERO)), ex.exact(math.pi))
    size = mul(ex.exact(0.5), call("log", add(power(z.re, 2), power(z.im, 2))))
    slant = call("arctan", mul(z.re, power(z.im, -1)))
    return _Value(size, add(ex.exact(math.copysign(math.pi / 2, im[0])), mul(MINUS, slant)))


def real_formula(tree: Tree, leaves: dict[str, Expr], x: Array) -> Expr:
    """Return the real part of a tree. It may fail on rows where a logarithm changes its branch."""
    values: dict[Tree, _Value] = {}
    for node in tree.nodes():
        if node.name:
            values[node] = _Value(leaves.get(node.name, ONE))
            continue
        a, b = _exp(values[node.children[0]]), _log(values[node.children[1]], x)
        re, im = add(a.re, mul(MINUS, b.re)), add(a.im, mul(MINUS, b.im))
        values[node] = _Value(re, im, a.infinite or -b.infinite)
    return values[tree.bare].re


def _matches(
    sample: Sample, names: Sequence[str], rows: Array, budget: Budget
) -> Iterator[tuple[Tree, Sweep]]:
    """Yield the trees that have the target's value on a few rows."""
    columns = [int(v.value) for v in sample.variables]
    y = sample.y[rows]
    blur = (sample.blur[:, rows] / np.abs(sample.x[:, rows]))[columns]
    error = (sample.tolerance[rows] - 0.99 * ROUNDING * np.abs(y)) / np.abs(y) + 8 * blur.sum(
        axis=0
    )
    if not error.max() < 2.0**-_FEWEST_BITS:
        return
    probes = tuple(map(tuple, sample.x[columns][:, rows].T.tolist()))
    space = Space(tuple(names), probes, bits=min(37, int(-math.log2(error.max()))))
    sweep = Sweep(space, Goal(tuple(map(complex, y))), _MOST_LEAVES, memory=_MEGABYTES)
    paid = 0.0
    for trees in sweep:
        yield from ((tree, sweep) for tree in trees)
        work = sweep.position.pairs * 0.03 + sweep.position.entries * 0.5
        budget.spend(300 + work - paid)
        paid = work
        if budget.over:
            return


def search_trees(pool: Pool, names: Sequence[str], budget: Budget, turn: int) -> Tree | None:
    """Look for a tree that is exact, and put its formula in the pool. Each turn has new probes."""
    sample = pool.sample
    if len(sample.variables) > _MOST_VARIABLES or len(sample) < 6:
        return None
    leaves = {names[int(v.value)]: v for v in sample.variables}
    # A good probe is small, so that no gate overflows, and is no special point.
    x = sample.x[[int(v.value) for v in sample.variables]]
    special = (2 * x == np.round(2 * x)).sum(axis=0) + (np.diff(x, axis=0) == 0).sum(axis=0)
    badness = np.abs(x).max(axis=0) + 10 * special + np.abs(np.log(np.abs(sample.y))) / 20
    order = np.argsort(badness, kind="stable")
    rows = order[(len(order) * np.array([[1, 3, 6], [10, 4, 15]][turn])) // 30]
    for tree, _ in _matches(sample, list(leaves), rows, budget):
        budget.spend(100 * tree.size)
        expr = real_formula(tree, leaves, sample.x)
        if not expr.free and sample.is_exact(expr):
            pool.fit(expr)
            return tree
        if budget.over:
            break
    return None
