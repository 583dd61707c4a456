"""From a table to formulas, by gradient descent."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch

from pyeml.errors import InputError, shorten
from pyeml.formulas.formula import Formula
from pyeml.names import checked_name
from pyeml.regression.neural.candidates import Candidate, Candidates
from pyeml.regression.neural.constants import train_constants
from pyeml.regression.neural.master import RESTARTS, loosen, scatter, train_master
from pyeml.regression.neural.module import MasterTree
from pyeml.regression.neural.points import Points, read_points
from pyeml.regression.neural.rounding import round_gradually
from pyeml.regression.neural.shapes import MOST_GATES
from pyeml.regression.neural.teachers import TEACHERS, teach
from pyeml.trees.tree import Tree

DEEPEST = 8
_FREE_RESTARTS = 16
_MOST_FREE_WEIGHTS = 300


def fit_tree(x: Any, y: Any, names: Sequence[str], **options: Any) -> list[Formula]:
    """Return just the formulas of `fit_candidates`, which takes the same options."""
    return [candidate.formula for candidate in fit_candidates(x, y, names, **options)]


def fit_candidates(
    x: Any,
    y: Any,
    names: Sequence[str],
    *,
    depth: int | None = None,
    teacher: str | None = None,
    start: Tree | None = None,
    seconds: float = 10,
    seed: int = 0,
) -> list[Candidate]:
    """Train trees on x (points, variables) and y (points,), and return candidates, best first.

    `depth` is the master formula's; by default 2 to 5 are tried in turn. `teacher` is "kan" or
    "mlp". `start` is a tree to start warm from. Training stops at an exact fit, at the end of its
    plan, or after `seconds`. Unless the time runs out, a seed always gives the same result.
    """
    deadline = time.monotonic() + seconds
    names = list(map(checked_name, names))
    _check_options(names, depth, teacher, seconds)
    points = read_points(x, y, len(names), seed)
    with torch.inference_mode(False), torch.enable_grad():
        fit = _Fit(names, points, points, Candidates(points, names), seed, deadline)
        plan = fit.plan(depth, start)
        fit.mean()
        if teacher:
            fit.lessons = teach(teacher, points, seed, deadline - 0.7 * seconds)
        for stage in plan:
            if fit.found.has_exact() or time.monotonic() >= deadline:
                break
            stage()
    return fit.found.ranked()


def _check_options(
    names: list[str], depth: int | None, teacher: str | None, seconds: float
) -> None:
    if len(set(names)) < len(names):
        raise InputError("two variables have the same name")
    if depth is not None and not 1 <= depth <= DEEPEST:
        raise InputError(f"the depth must be from 1 to {DEEPEST}")
    if teacher is not None and teacher not in TEACHERS:
        raise InputError(f"the teacher must be {' or '.join(TEACHERS)}, not {shorten(teacher)!r}")
    if not seconds > 0:
        raise InputError("the time must be more than 0 seconds")


@dataclass
class _Fit:
    """The stages of a fit. Each trains on `lessons`, and is finished and judged on `points`."""

    names: list[str]
    points: Points
    lessons: Points
    found: Candidates
    seed: int
    deadline: float

    def plan(self, depth: int | None, start: Tree | None) -> list[Callable[[], None]]:
        """List the stages, the cheap ones first."""
        free = [lambda: self.free(1), lambda: self.free(2)][: depth or 2]
        if start:
            spare = int(not depth and start.size <= MOST_GATES)
            model = MasterTree(
                self.names, depth or 0, RESTARTS, start=start, spare=spare, seed=self.seed
            )
            self.found.add_trees([start.bare])
            return [lambda: self.warm(model), lambda: self.refit(start), *free]
        if depth:
            return [lambda: self.cold(depth), *free]
        deep = [lambda: self.cold(3), lambda: self.cold(4), lambda: self.cold(5)]
        return [lambda: self.cold(2), *free, *deep]

    def mean(self) -> None:
        """Offer a constant, which needs no time."""
        model = MasterTree(self.names)
        free = torch.zeros_like(model.slots)[None]
        free[..., 0] = True
        model.weights.data[:] = free * self.points.y.mean()
        self._finish(model, free)

    def cold(self, depth: int) -> None:
        """Train the master formula from random weights."""
        model = MasterTree(self.names, depth, RESTARTS, seed=self.seed + depth)
        scatter(model)
        self._snap(model, None)

    def warm(self, model: MasterTree) -> None:
        """Train the master formula from the tree that its weights spell."""
        self._snap(model, loosen(model))

    def free(self, depth: int) -> None:
        """Train real weights from random ones."""
        model = MasterTree(self.names, depth, _FREE_RESTARTS, seed=self.seed)
        self._finish(model, train_constants(model, self.lessons, self.deadline))

    def refit(self, tree: Tree) -> None:
        """Train real weights from those of an exact tree."""
        if tree.size * (len(self.names) + 2) <= _MOST_FREE_WEIGHTS:
            self._finish(MasterTree(self.names, start=tree))

    def _finish(self, model: MasterTree, free: torch.Tensor | None = None) -> None:
        """Fit real weights to the points themselves, and round them."""
        self.found.add_rounded(round_gradually(model, self.points, free, self.deadline))

    def _snap(self, model: MasterTree, loose: torch.Tensor | None) -> None:
        trees = train_master(model, *self.lessons, loose, self.deadline)
        for tree in self.found.add_trees(trees)[:1]:
            if not self.found.has_exact():
                self.refit(tree)
