"""Training a tree with free real weights: Adam from many starts, then damped Gauss–Newton steps."""

from __future__ import annotations

import math

import torch
from torch import Tensor

from pyeml.regression.neural.descent import Adam, fading, until
from pyeml.regression.neural.gate import CAP
from pyeml.regression.neural.module import MasterTree, Trace, barrier
from pyeml.regression.neural.points import EXACT, Points, spread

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
    weights.copy_(polish(model, weights, free, Points(z, target), 15, deadline)[0])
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


def real_errors(trace: Trace, points: Points) -> Tensor:
    """Return each restart's error, or ∞ unless its logarithms are real and no exp is capped."""
    exponents, arguments = trace.arguments()
    is_real = ((exponents < CAP) & (arguments > 0)).all(2).all(0)
    return points.errors(trace.output.detach().real).where(is_real, math.inf)


def linearise(
    model: MasterTree, weights: Tensor, free: Tensor, points: Points
) -> tuple[Tensor, Tensor, Tensor]:
    """Return the errors, the residuals, and their Jacobian (restart, point, weight)."""
    trace = model.trace(points.x, weights.detach().requires_grad_())
    # A point's output depends on that point's inputs alone, so one backward pass serves them all.
    slopes = torch.autograd.grad(trace.output.real.sum(), trace.inputs)
    slope = torch.cat([level.real for level in slopes])[..., None]
    fed = torch.cat([level.detach().real for level in trace.fed])[..., None]
    jacobian = torch.cat([slope, slope * points.x, slope * fed], -1).permute(1, 2, 0, 3)
    jacobian = jacobian.where(free[:, None], 0).flatten(2)
    return real_errors(trace, points), trace.output.detach().real - points.y, jacobian


def curvature(jacobian: Tensor, damping: Tensor) -> tuple[Tensor, Tensor]:
    """Return JᵀJ + damping with the columns of J scaled to length 1, and their lengths."""
    product = jacobian.mT @ jacobian
    lengths = product.diagonal(dim1=1, dim2=2).sqrt().clamp(min=1e-150)
    scaled = product / lengths[:, None] / lengths[..., None]
    return scaled + torch.diag_embed(damping[:, None].expand_as(lengths)), lengths


def polish(
    model: MasterTree, weights: Tensor, free: Tensor, points: Points, steps: int, deadline: float
) -> tuple[Tensor, Tensor]:
    """Fit the free weights of each restart by Levenberg–Marquardt. Return them, and the errors."""
    state = (weights, *linearise(model, weights, free, points))
    damping = weights.new_full((len(weights),), 1e-4)
    for _ in until(deadline, steps):
        weights, errors, residuals, jacobian = state
        matrix, lengths = curvature(jacobian, damping)
        slope = (residuals[:, None] @ jacobian)[:, 0] / lengths
        step = torch.linalg.solve_ex(matrix, slope).result / lengths
        trial = weights - step.view_as(weights).where(free, 0)
        tried = (trial, *linearise(model, trial, free, points))
        better = tried[1] < errors
        state = tuple(
            torch.where(better.view(-1, *[1] * (new.ndim - 1)), new, old)
            for new, old in zip(tried, state, strict=True)
        )
        damping = (damping * torch.where(better, 0.1, 20)).clamp(min=1e-14)
        settled = ((tried[1] - errors).abs() < 1e-4 * errors) | (errors < EXACT / 100)
        if (settled | errors.isinf()).all():
            break
    return state[0], state[1]
