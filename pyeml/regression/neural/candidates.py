"""The formulas that training has found, ranked on the user's points."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import torch

from pyeml.errors import UndecidedError
from pyeml.formulas.formula import Formula
from pyeml.numerics.gatewise import context, numpy_nodes
from pyeml.numerics.reference import Reference
from pyeml.regression.neural.points import EXACT, Points, spread
from pyeml.regression.neural.rounding import Rounded
from pyeml.trees.tree import Tree
from pyeml.verifier.decompile import decompile_tree

_TREES_A_RUN = 2
_DECOMPILING_SECONDS = 1.0


class Candidate(NamedTuple):
    """A formula for the data."""

    formula: Formula
    tree: Tree | None
    """The exact tree that training snapped to, or None if the formula has fitted constants."""
    error: float
    """The RMSE over the target's standard deviation, on the points that were trained on."""
    score: float
    """The error weighed against the size. Less is better."""


class Candidates:
    """Collects formulas, each once."""

    def __init__(self, points: Points, names: Sequence[str]) -> None:
        self.points, self.names = points, names
        self.found: dict[str, Candidate] = {}

    def ranked(self) -> list[Candidate]:
        """List the candidates, best first."""
        return sorted(self.found.values(), key=lambda candidate: candidate.score)

    def has_exact(self) -> bool:
        """Tell whether some formula fits up to rounding."""
        return any(candidate.error <= EXACT for candidate in self.found.values())

    def add_rounded(self, results: Iterable[Rounded]) -> None:
        """Add trees with fitted constants."""
        for formula, error, constants in results:
            self._add(formula, None, error, constants)

    def add_trees(self, trees: Iterable[Tree]) -> list[Tree]:
        """Add the best few of these trees, and return them."""
        best = rank_trees(trees, self.points, self.names)[:_TREES_A_RUN]
        for tree, error in best:
            if formula := self._formula(tree):
                self._add(formula, tree, error, 0)
        return [tree for tree, _ in best]

    def _add(self, formula: Formula, tree: Tree | None, error: float, constants: int) -> None:
        size = sum(len(step.args) for step in formula.steps())
        score = self.points.score(error, constants, size)
        known = self.found.get(str(formula))
        if known is None or (tree and not known.tree):
            self.found[str(formula)] = Candidate(formula, tree, error, score)

    def _formula(self, tree: Tree) -> Formula | None:
        """Decompile a tree, and check that the formula is for the region where the points lie."""
        x, values = self.points.x, tree_values(tree, self.points.x, self.names)
        tolerance = 1e-6 * (values.abs() + spread(self.points.y))
        if (values.imag.abs() > tolerance).any():
            return None
        try:
            formula = decompile_tree(tree, _DECOMPILING_SECONDS).formula
            for row in {0, 1, 2, *x.argmin(0).tolist(), *x.argmax(0).tolist()}:
                point = dict(zip(self.names, x[row].tolist(), strict=True))
                value = complex(Reference(context(64), point)(formula))
                if not abs(value - values[row]) <= tolerance[row]:
                    return None
        except (ArithmeticError, UndecidedError):
            return None
        return formula


def tree_values(tree: Tree, x: torch.Tensor, names: Sequence[str]) -> torch.Tensor:
    """Run an exact tree gate by gate, with no cap."""
    values = numpy_nodes(tree, dict(zip(names, x.numpy().T, strict=True)))[tree]
    return torch.tensor(np.broadcast_to(values, len(x)))


def rank_trees(
    trees: Iterable[Tree], points: Points, names: Sequence[str]
) -> list[tuple[Tree, float]]:
    """List the distinct trees that are finite on the points, best first, with their errors."""
    errors = {
        tree: float(points.errors(tree_values(tree, points.x, names)))
        for tree in dict.fromkeys(trees)
    }
    finite = [(tree, error) for tree, error in errors.items() if error < np.inf]
    return sorted(finite, key=lambda pair: points.score(pair[1], 0, pair[0].size))
