"""Damped Gauss–Newton steps on a tree's real weights, for all restarts at once."""

from __future__ import annotations

import math

import torch
from torch import Tensor

from pyeml.regression.neural.descent import until
from pyeml.regression.neural.gate import CAP
from pyeml.regression.neural.module import MasterTree, Trace
from pyeml.regression.neural.points import EXACT, Points

_LEAST_DAMPING = 1e-14


def polish(
    model: MasterTree, weights: Tensor, free: Tensor, points: Points, steps: int, deadline: float
) -> tuple[Tensor, Tensor]:
    """Fit the free weights of each restart by Levenberg–Marquardt. Return them, and the errors."""

    def assess(weights: Tensor) -> list[Tensor]:
        weights = _refit_output(model, weights, free, points)
        return [weights, *linearise(model, weights, free, points)]

    state = assess(weights)
    damping = weights.new_full((len(weights),), 1e-4)
    for _ in until(deadline, steps):
        weights, errors, residuals, jacobian = state
        tried = assess(
            weights - _step(jacobian, residuals, damping).view_as(weights).where(free, 0)
        )
        better = tried[1] < errors
        state = [
            torch.where(better.view(-1, *[1] * (new.ndim - 1)), new, old)
            for new, old in zip(tried, state, strict=True)
        ]
        damping = (damping * torch.where(better, 0.1, 20)).clamp(min=_LEAST_DAMPING)
        settled = ((tried[1] - errors).abs() < 1e-4 * errors) | (errors < EXACT / 100)
        if (settled | errors.isinf()).all():
            break
    return state[0], state[1]


def _refit_output(model: MasterTree, weights: Tensor, free: Tensor, points: Points) -> Tensor:
    """Solve for the output's weights, which are linear. That straightens the loss's valleys."""
    trace = model.trace(points.x, weights)
    fed = trace.fed[0][0].real[..., None]
    terms = torch.cat([torch.ones_like(fed), points.x.expand(len(fed), -1, -1), fed], -1)
    damping = weights.new_tensor([_LEAST_DAMPING])
    step = _step(terms.where(free[:, :1], 0), trace.output.real - points.y, damping)
    weights = weights.clone()
    weights[:, 0] -= step.where(free[:, 0], 0)
    return weights


def _step(jacobian: Tensor, residuals: Tensor, damping: Tensor) -> Tensor:
    matrix, lengths = curvature(jacobian, damping)
    slope = (residuals[:, None] @ jacobian)[:, 0] / lengths
    return torch.linalg.solve_ex(matrix, slope).result / lengths


def _real_errors(trace: Trace, points: Points) -> Tensor:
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
    return _real_errors(trace, points), trace.output.detach().real - points.y, jacobian


def curvature(jacobian: Tensor, damping: Tensor) -> tuple[Tensor, Tensor]:
    """Return JᵀJ + damping with the columns of J scaled to length 1, and their lengths."""
    product = jacobian.mT @ jacobian
    lengths = product.diagonal(dim1=1, dim2=2).sqrt().clamp(min=1e-150)
    scaled = product / lengths[:, None] / lengths[..., None]
    return scaled + torch.diag_embed(damping[:, None].expand_as(lengths)), lengths
