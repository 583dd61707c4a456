"""Gradual rounding: fix one weight at 0 or ±1, refit the others, and go on."""

from __future__ import annotations

import math
import time
from typing import NamedTuple

import torch
from torch import Tensor

from pyeml.formulas.formula import Formula
from pyeml.regression.neural.constants import switch_off
from pyeml.regression.neural.module import MasterTree
from pyeml.regression.neural.points import EXACT, Points
from pyeml.regression.neural.polishing import curvature, linearise, polish

_TRIALS = 6
"""How many weights are tried at 0 and at ±1, side by side."""


class Rounded(NamedTuple):
    """A formula, its error, and how many of its weights stayed real."""

    formula: Formula
    error: float
    constants: int


class _State(NamedTuple):
    score: float
    error: float
    weights: Tensor
    free: Tensor


def round_gradually(
    model: MasterTree, points: Points, free: Tensor | None = None, deadline: float = math.inf
) -> list[Rounded]:
    """Round the best restart, and leave the model with that alone. List the results, best first.

    `free` marks the weights that may change: by default, all. The list is empty, and the model
    unchanged, if no restart is real on the points.
    """
    weights = model.weights.data
    free = model.slots.expand_as(weights) if free is None else free
    # A single gate is an exp, a log or both, and noise can hide which: round the best of each.
    kinds = free.flatten(1).unique(dim=0, return_inverse=True)[1] * (len(model.slots) == 3)
    groups = [kinds == kind for kind in kinds.unique()]
    states = [_descend(model, weights[group], free[group], points, deadline) for group in groups]
    results = []
    for state in sorted(filter(None, states), key=lambda state: -state.score):
        model.weights = torch.nn.Parameter(state.weights[None])
        formula = model.formula(digits=_digits(model, points, state.error))
        results.append(Rounded(formula, state.error, int(state.free.sum())))
    return results[::-1]


def _descend(
    model: MasterTree, weights: Tensor, free: Tensor, points: Points, deadline: float
) -> _State | None:
    """Take the best of these restarts, then its best rounding, for as long as the score gains."""
    kept = None
    while True:
        weights, errors = polish(model, weights, free, points, 10 if kept else 15, deadline)
        states = [
            _State(points.score(error, int(f.sum()), _size(w, f)), error, w, f)
            for error, w, f in zip(errors.tolist(), weights, free, strict=True)
        ]
        best = min(states, key=lambda state: state.score)
        if best.score >= (kept.score if kept else math.inf):
            return kept
        kept = best
        if not kept.free.any() or time.monotonic() >= deadline:
            return kept
        weights, free = _roundings(model, kept.weights, kept.free, points)


def _size(weights: Tensor, free: Tensor) -> float:
    """Count terms and digits. Inner digits cost more, so that a spare factor moves outwards."""
    used = free | (weights != 0)
    used[1:, 0] &= used[1:, 1:].any(-1)
    digits = (used & (free | (weights.abs() != 1))).sum(-1)
    return float(used[:, 1:].sum() + used[:, 0].sum() / 4 + digits[0] / 2 + digits[1:].sum())


def _roundings(
    model: MasterTree, weights: Tensor, free: Tensor, points: Points
) -> tuple[Tensor, Tensor]:
    """Return the roundings that the curvature says cost least, as weights and free masks."""
    jacobian = linearise(model, weights[None], free[None], points)[2]
    matrix, lengths = curvature(jacobian, weights.new_tensor([1e-6]))
    slack = torch.linalg.inv_ex(matrix[0]).inverse.diagonal() / lengths[0] ** 2
    flat = weights.flatten()
    targets = torch.stack([torch.zeros_like(flat), flat.sign()])
    costs = ((flat - targets) ** 2 / slack).nan_to_num(math.inf).where(free.flatten(), math.inf)
    places = costs.argsort(stable=True)[:, : min(_TRIALS, int(free.sum()))]
    rows = torch.arange(places.numel())
    weights, free = weights.repeat(len(rows), 1, 1), free.repeat(len(rows), 1, 1)
    for row, place in enumerate(places[1].tolist(), places.shape[1]):
        k = place // weights.shape[-1]
        if k and k % 2 == 0 and not weights[row, k][~free[row, k]].any():
            weights[row, k] /= flat[place].abs()  # A factor inside a log is just a constant.
    weights.flatten(1)[rows, places.flatten()] = targets.gather(1, places).flatten()
    free.flatten(1)[rows, places.flatten()] = False
    switch_off(model, weights, free)
    return weights, free


def _digits(model: MasterTree, points: Points, error: float) -> int:
    """Return the significant digits that keep the error within 0.1%, and one to spare."""
    weights = model.weights.data
    choices = range(2, 16)
    flat = weights.flatten().tolist()
    short = weights.new_tensor([[float(f"{w:.{digits}g}") for w in flat] for digits in choices])
    errors = points.errors(model.trace(points.x, short.view(-1, *weights.shape[1:])).output)
    enough = (errors <= 1.001 * max(error, EXACT)).tolist()
    return choices[enough.index(True)] + 1 if any(enough) else 17
