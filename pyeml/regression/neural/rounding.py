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


def round_gradually(
    model: MasterTree, points: Points, free: Tensor | None = None, deadline: float = math.inf
) -> Rounded | None:
    """Keep the best restart, and round its free weights while the score gains.

    `free` marks the weights that may change: by default, all. The model is left with the rounded
    restart alone. Return None, and leave the model as it is, if no restart is real on the points.
    """
    free = model.slots.expand_as(model.weights) if free is None else free
    weights, errors = polish(model, model.weights.data, free, points, 15, deadline)
    score = math.inf
    kept = None
    while True:
        scores = [
            points.score(error, int(f.sum()), _size(model, w, f))
            for error, f, w in zip(errors.tolist(), free, weights, strict=True)
        ]
        if min(scores) >= score:
            break
        score = min(scores)
        best = scores.index(score)
        kept = weights[best], free[best], float(errors[best])
        if not free[best].any() or time.monotonic() >= deadline:
            break
        weights, free = _roundings(model, weights[best], free[best], points)
        weights, errors = polish(model, weights, free, points, 10, deadline)
    if kept is None:
        return None
    model.weights = torch.nn.Parameter(kept[0][None])
    formula = model.formula(digits=_digits(model, points, kept[2]))
    return Rounded(formula, kept[2], int(kept[1].sum()))


def _size(model: MasterTree, weights: Tensor, free: Tensor) -> float:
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
