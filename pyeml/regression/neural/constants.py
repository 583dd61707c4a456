"""Training a tree with free real weights, from many random starts."""

from __future__ import annotations

import math

import torch
from torch import Tensor

from pyeml.regression.neural.descent import Adam, fading, until
from pyeml.regression.neural.module import MasterTree, barrier
from pyeml.regression.neural.points import Points, spread
from pyeml.regression.neural.polishing import polish

_STEPS, _RATE = 100, 0.08
_NO_EXP = -1000.0


def train_constants(model: MasterTree, points: Points, deadline: float = math.inf) -> Tensor:
    """Train new weights on standardised points, then convert them to the points' own units.

    At random, a gate is left just its exp or just its log. Return which weights are in use.
    """
    x, y = points
    z, target = (x - x.mean(0)) / spread(x), (y - y.mean()) / spread(y)
    weights = model.weights.data
    side = model.noise(len(weights), weights.shape[1] // 2, 1)
    weights[:, 1::2, 1:] *= side > -0.4
    weights[:, 2::2, 1:] *= side < 0.4
    free = weights != 0
    switch_off(model, weights, free)
    adam = Adam(weights)
    for step in until(deadline, _STEPS):
        trace = model.trace(z)
        losses = (trace.output.real - target).square().log1p().mean(-1) + barrier(trace)
        (slope,) = torch.autograd.grad(losses.sum(), model.weights)
        slope = slope.nan_to_num_(0).clamp_(-10, 10) * free
        weights += fading(_RATE, step / _STEPS) * adam.direction(slope)
    weights.copy_(polish(model, weights, free, Points(z, target), 20, deadline)[0])
    weights[..., 1:-1] /= spread(x)
    weights[..., 0] -= weights[..., 1:-1] @ x.mean(0)
    weights[:, 0] *= spread(y)
    weights[:, 0, 0] += y.mean()
    return free


def switch_off(model: MasterTree, weights: Tensor, free: Tensor) -> None:
    """Fix each input that is constant or unused at a value that adds nothing to its gate.

    What a constant input did add goes into the α above it, which becomes free.
    """
    fed = [(k, 2 * below + 1) for k, below in enumerate(model.shape.below) if below >= 0]
    for k, left in [*reversed(fed), *fed]:  # Constants spread upwards, and disuse downwards.
        unused = (weights[:, k, -1] == 0) & ~free[:, k, -1]
        idle = torch.ones_like(unused)
        for side, neutral in ((left, _NO_EXP), (left + 1, 1.0)):
            constant = ~(free[:, side, 1:] | (weights[:, side, 1:] != 0)).any(-1)
            alpha = weights[:, side, 0]
            moved = constant & ~unused & (alpha != neutral)
            share = alpha.exp() if side == left else -alpha.log()
            weights[:, k, 0] += (weights[:, k, -1] * share).where(moved, 0)
            free[:, k, 0] |= moved
            off = constant | unused
            weights[off, side], free[off, side] = 0, False
            weights[off, side, 0] = neutral
            idle &= off
        weights[idle, k, -1], free[idle, k, -1] = 0, False
