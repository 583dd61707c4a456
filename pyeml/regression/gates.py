"""The search over pure EML trees, for data that are free of noise.

A sweep meets the target on two or three rows. It is blind to a term that is faint on those rows,
as ln x is beside exp(exp(y)). So other rows are tried too, and a nearly right tree is mended.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pyeml.numerics.gatewise import numpy_nodes
from pyeml.regression.nodes import Expr
from pyeml.regression.pool import Budget
from pyeml.regression.reading import real_formula
from pyeml.regression.sample import Sample, last_place
from pyeml.regression.tape import Array
from pyeml.searching.backward import Goal
from pyeml.searching.forward import Space
from pyeml.searching.sweep import Sweep
from pyeml.searching.table import Operator, Table
from pyeml.trees.tree import ONE, Tree, eml, leaf

_MOST_VARIABLES, _FEWEST_ROWS, _FEWEST_BITS = 4, 6, 14
_MEGABYTES, _MATCHES, _SPARES = 200, 300, 4500


class Turn(NamedTuple):
    """One sweep. Its probes are at `place`, from 0 to 1, in the order of weighted coordinates."""

    weights: tuple[float, ...]
    place: float
    seconds: float
    bits: int = 37
    leaves: int = 13


GLANCE = Turn((1,), 0, 0.08, leaves=11)
FIRST = Turn((1,), 0, 1.4)
FURTHER = (
    Turn((-1,), 0, 0.55, 36),
    Turn((1, 0.5), 0.3, 1.4, 31),
    Turn((1, -1), 0, 0.55, 34),
    Turn((-1, 1), 0, 0.55, 34),
    Turn((1,), 0.1, 0.55, 25),
    Turn((0.5, 1), 0.1, 12, leaves=15),
)


def _gate(left: Array, right: Array) -> Array:
    result: Array = np.exp(left) - np.log(right)
    return result


def _ways_up(tree: Tree) -> Iterator[list[tuple[Tree, int]]]:
    """Yield the way up from each node: every gate on it, with the side by which it is entered."""
    yield []
    for side, child in enumerate(tree.children):
        for way in _ways_up(child):
            yield [*way, (tree, side)]


class TreeSearch:
    """Sweeps on one sample."""

    def __init__(self, sample: Sample, names: Sequence[str]) -> None:
        self.sample = sample
        self._leaves = {names[int(v.value)]: v for v in sample.variables}
        columns = [int(v.value) for v in sample.variables]
        self._x, self._sizes = sample.x[columns], np.abs(sample.y) + 1e-300
        blur = np.nan_to_num(sample.blur[columns] / np.abs(self._x)).sum(axis=0)
        self._blur = last_place(sample.y) / self._sizes + 8 * blur
        self._mended: list[float] = [0.05]

    def _values(self, tree: Tree) -> dict[Tree, Array]:
        nodes = numpy_nodes(tree, dict(zip(self._leaves, self._x, strict=True)))
        return {node: value + np.zeros(len(self.sample)) for node, value in nodes.items()}

    def _errors(self, tree: Tree) -> Array:
        errors: Array = np.fmin(abs(self._values(tree)[tree] - self.sample.y) / self._sizes, 1)
        return errors

    @cached_property
    def _spares(self) -> Table:
        """The smallest trees."""
        leaves = np.vstack([np.ones(len(self.sample)), self._x]).astype(complex)
        table = Table(leaves, [Operator("eml", 2, _gate)], _SPARES, required=leaves[0] == 0)
        table.fill()
        return table

    def _mend(self, tree: Tree, budget: Budget) -> Tree:
        """Put the small tree that helps most in the place of one node, as long as that helps."""
        errors, spares = self._errors(tree), self._spares
        while errors.mean() > max(3e-15, self._blur.mean()):
            budget.spend(tree.size * len(spares) * 1.2)
            rows, values = np.argsort(-errors)[[0, 1, 3, 5]], self._values(tree)
            options = []
            for way in _ways_up(tree):
                result = spares.values[:, rows]
                for gate, side in way:
                    other = values[gate.children[1 - side]][rows]
                    result = _gate(other, result) if side else _gate(result, other)
                misses = np.fmin(abs(result - self.sample.y[rows]) / self._sizes[rows], 1)
                entry = int(np.maximum(misses.sum(axis=1), 1e-14).argmin())
                new = spares.build(entry, [ONE, *map(leaf, self._leaves)], lambda _, p: eml(*p))
                for gate, side in way:
                    new = eml(gate.children[0], new) if side else eml(new, gate.children[1])
                options.append(new)
            better = min(
                options, key=lambda t: math.log(self._errors(t).mean() + 1e-15) + t.size / 4
            )
            if not self._errors(better).mean() < errors.mean() / 5:
                break
            tree, errors = better, self._errors(better)
        return tree

    def _matches(self, turn: Turn, budget: Budget) -> Iterator[Tree]:
        x, y = self._x, self.sample.y
        special = (2 * x == np.round(2 * x)).sum(axis=0) + (np.diff(x, axis=0) == 0).sum(axis=0)
        special += (y == 0) | (self._blur > 4 * np.median(self._blur))
        near_one = (abs(x - 1) < 0.15).sum(axis=0)  # There the logarithm is faint.
        badness = np.resize(turn.weights, len(x)) @ np.abs(x) + near_one + 100 * special
        order = np.argsort(badness, kind="stable")[int(turn.place * len(y)) :]
        blur = max(self._blur[order[:3]].max(), 2.0**-turn.bits)
        if not blur < 2.0**-_FEWEST_BITS:
            return
        rows = order[: 2 if blur < 1e-9 else 3]
        probes = tuple(map(tuple, x[:, rows].T.tolist()))
        space = Space(tuple(self._leaves), probes, bits=int(-math.log2(blur)))
        sweep = Sweep(space, Goal(tuple(map(complex, y[rows]))), turn.leaves, memory=_MEGABYTES)
        paid, count = 0.0, 0
        for trees in sweep:
            yield from trees[:_MATCHES]
            each = 0.02 * (1 + blur * 2.0**27)
            work = sweep.position.pairs * each + sweep.position.entries * 0.2
            budget.spend(300 + work - paid)
            paid, count = work, count + len(trees)
            if budget.over or count > _MATCHES:
                return

    def run(self, turn: Turn, budget: Budget) -> tuple[Tree, Expr] | None:
        """Return a tree that is exact, with its formula."""
        sample = self.sample
        if len(self._leaves) > _MOST_VARIABLES or len(sample) < _FEWEST_ROWS:
            return None
        budget = budget.share(turn.seconds / budget.seconds)
        for tree in self._matches(turn, budget):
            budget.spend(20 * tree.size)
            error = float(self._errors(tree).mean())
            if error < 0.5 * min(self._mended) or (error < 1e-9 and error not in self._mended):
                self._mended.append(error)
                tree = self._mend(tree, budget)
                for sizes in (False, True):
                    expr = real_formula(tree, self._leaves, sample.x, sizes=sizes)
                    if not expr.free and sample.is_exact(expr):
                        return tree, expr
            if budget.timed_out:
                break
        return None
