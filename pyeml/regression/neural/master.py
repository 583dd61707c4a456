"""Training the master formula towards an exact tree.

The weights of an input stay on the simplex, whose corners are 1, a variable, and the gate below.
Adam explores with growing steps, which throw the weights against the corners. Each restart then
goes back to its best weights, and is hardened with small steps and a growing pull to the corners.
"""

from __future__ import annotations

import math

import torch
from torch import Tensor

from pyeml.regression.neural.descent import Adam, until
from pyeml.regression.neural.module import MasterTree
from pyeml.trees.tree import Tree

RESTARTS = 128
EXPLORING, HARDENING = 240, 60
"""Adam's steps in the two phases."""
_SNAP_EVERY = 30
_FIRST_RATE, _LAST_RATE, _HARD_RATE = 0.14, 0.6, 0.03
_BETAS = (0.965, 0.6)
_DRIFT = 0.06
"""A steady loss of α, for a learning rate of 1: a constant input hides what is below it."""
_TREND_WEIGHTS = (0.02, 0.07, 0.27)
"""How much the constant, linear and quadratic parts of a residual count, beside 1 for the rest."""
_JUDGING_POINTS = 64


def scatter(model: MasterTree) -> None:
    """Draw random weights on the simplex. Most gates start near e − Log f, which stays small."""
    restarts, inputs, width = model.weights.shape
    logits = 2.5 * model.noise(restarts, inputs // 2, 2, width)
    tame = model.noise(restarts, inputs // 2, 1) < 0.5
    logits[..., 0] += tame * logits.new_tensor([5.5, -2])
    logits[..., -1] += torch.where(tame, logits.new_tensor([-3, 3.5]), logits.new_tensor([0, -2]))
    weights = model.weights.data
    weights[:, 1:] = logits.flatten(1, 2).masked_fill(~model.slots[1:], -math.inf).softmax(-1)
    weights[:, 0] = torch.arange(width) == width - 1


def loosen(model: MasterTree) -> Tensor:
    """Prepare a warm start from the present weights, and return which inputs may move.

    Each restart loosens a few inputs at random, the undecided ones above all, and rounds the
    others. The inputs outside the starting tree are scattered.
    """
    start = _onto_simplex(model.weights.data, model.slots)
    scatter(model)
    top = start.topk(2).values
    decided = ((top[..., 0] - top[..., 1]) / 0.25).clamp(max=1)
    given = torch.tensor([pick is not None for pick in model.shape.picks])
    share = (torch.linspace(1, 5, len(start))[:, None] / given.sum()).clamp(max=0.5)
    loose = torch.special.ndtr(model.noise(*decided.shape)) > (1 - share) * decided
    shaken = _onto_simplex(start + 0.5 * model.noise(*start.shape).relu(), model.slots)
    start = torch.where(loose[..., None], shaken, _corners(start))
    given[0] = False  # The output is always the top gate.
    model.weights.data[:, given] = start[:, given]
    return loose | ~given


def train_master(
    model: MasterTree, x: Tensor, y: Tensor, loose: Tensor | None = None, deadline: float = math.inf
) -> list[Tree]:
    """Train every restart, leave it at the best tree that it snapped to, and return those trees.

    `loose`, from `loosen`, makes the start warm.
    """
    loss, snaps = _Loss(model, x, y), _Snaps(model, x, y)
    weights = model.weights.data
    best, lowest = weights.clone(), weights.new_full((len(weights),), math.inf)
    adam = Adam(weights, _BETAS)
    for step in until(deadline, EXPLORING + HARDENING):
        if step == EXPLORING:
            weights.copy_(best)
            adam = Adam(weights)
        losses, slope = loss.with_slope()
        if step < EXPLORING:
            best = torch.where((losses < lowest)[:, None, None], weights, best)
            lowest = torch.fmin(lowest, losses)
            rate = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** (step / EXPLORING)
            move = adam.direction(slope)
            move[..., 0] -= _DRIFT
        else:
            rate = _HARD_RATE
            move = adam.direction(slope) + 6 * weights * ((step - EXPLORING) / HARDENING) ** 2
        if loose is not None:
            move *= loose[..., None]
        weights[:, 1:] = _onto_simplex(weights + rate * move, model.slots)[:, 1:]
        if (step + 1) % _SNAP_EVERY == 0:
            snaps.take()
    weights.copy_(snaps.best)
    return [model.snap(restart) for restart in range(len(weights))]


def _corners(weights: Tensor) -> Tensor:
    return torch.zeros_like(weights).scatter_(-1, weights.argmax(-1, keepdim=True), 1)


def _onto_simplex(weights: Tensor, slots: Tensor) -> Tensor:
    weights = weights.clamp(min=0) * slots
    weights[..., 0] += 1e-100  # An input with no weight left becomes the constant 1.
    return weights / weights.sum(-1, keepdim=True)


def _scales(y: Tensor) -> Tensor:
    """Return the size that makes an error large at each point: more, where y is far out."""
    distance = (y - y.median()).abs()
    typical = distance.median() or distance.mean() or y.new_ones(())
    return torch.hypot(typical, 0.6 * distance)


class _Loss:
    """A robust loss on a few points for each restart.

    Nearly any tree can match the level and the slope of the data, and a plain loss is spent on
    doing so. This one plays the trend down, since the structure shows in what is left.
    """

    def __init__(self, model: MasterTree, x: Tensor, y: Tensor) -> None:
        self.model = model
        z = (x - x.mean(0)) / x.std(0).clamp(min=1e-300)
        i, j = torch.triu_indices(x.shape[1], x.shape[1])
        trends = [torch.ones_like(y)[:, None], z, z[:, i] * z[:, j] if len(i) <= 10 else z * z]
        damping = torch.cat(
            [1 - torch.full_like(t[0], w) for t, w in zip(trends, _TREND_WEIGHTS, strict=True)]
        )
        rows = model.noise(len(model.weights), len(y)).argsort()[:, : len(damping) + 10]
        self.x, self.y, scales = x[rows], y[rows], _scales(y)[rows]
        q = torch.linalg.qr(torch.cat(trends, 1)[rows] / scales[..., None]).Q
        kept = torch.eye(rows.shape[1]) - (q * damping[: q.shape[-1]]) @ q.mT
        self.filter = kept / (20 * scales[:, None, :])

    def with_slope(self) -> tuple[Tensor, Tensor]:
        """Return each restart's loss, and its gradient along the simplex, scaled to length 1."""
        residual = self.filter @ torch.view_as_real(self.model(self.x) - self.y)
        losses = residual.square().sum(-1).log1p().mean(-1)
        (slope,) = torch.autograd.grad(losses.sum(), self.model.weights)
        slope = slope.nan_to_num_(0).clamp_(-1e100, 1e100)
        slope -= (slope * self.model.weights.data).sum(-1, keepdim=True)
        # The slope in γ is left out of the length: it is huge above an unused gate that is.
        length = slope[:, 1:, :-1].square().sum((1, 2), keepdim=True).sqrt().add_(1e-100)
        return losses.detach(), (slope / length).clamp_(-1e6, 1e6)


class _Snaps:
    """The best corner that each restart has snapped to. It has no effect on training."""

    def __init__(self, model: MasterTree, x: Tensor, y: Tensor) -> None:
        self.model = model
        rows = model.noise(len(y)).argsort()[:_JUDGING_POINTS]
        self.x, self.y, self.scales = x[rows], y[rows], _scales(y)[rows]
        self.best = _corners(model.weights.data)
        self.errors = y.new_full((len(self.best),), math.inf)

    def take(self) -> None:
        """Snap the present weights."""
        corners = _corners(self.model.weights.data)
        errors = ((self.model.trace(self.x, corners).output - self.y).abs() / self.scales).mean(-1)
        self.best = torch.where((errors < self.errors)[:, None, None], corners, self.best)
        self.errors = torch.fmin(errors, self.errors)
