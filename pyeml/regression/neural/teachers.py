"""Small smooth networks that turn a few noisy points into many clean ones."""

from __future__ import annotations

import math
from functools import partial

import torch
from torch import Tensor

from pyeml.regression.neural.descent import Adam, fading, until
from pyeml.regression.neural.points import Points, spread

GRID = 128
_STEPS, _RATE = 200, 0.04


def _parameter(generator: torch.Generator, scale: float, *size: int) -> torch.nn.Parameter:
    return torch.nn.Parameter(scale * torch.randn(size, generator=generator, dtype=torch.float64))


class MLP(torch.nn.Module):
    """One hidden layer of tanh units, beside a linear map."""

    def __init__(self, variables: int, generator: torch.Generator, width: int = 16) -> None:
        super().__init__()
        self.inner = _parameter(generator, variables**-0.5, variables, width)
        self.bias = _parameter(generator, 1, width)
        self.outer = _parameter(generator, 0.1, width)
        self.linear = _parameter(generator, 0, variables + 1)

    def forward(self, x: Tensor) -> Tensor:
        """Map (points, variables) to (points,)."""
        return (
            (x @ self.inner + self.bias).tanh() @ self.outer + x @ self.linear[1:] + self.linear[0]
        )

    def roughness(self) -> Tensor:
        """Return the penalty that keeps the network smooth: weight decay."""
        return 1e-4 * (self.inner.square().sum() + self.outer.square().sum())


class _SplineLayer(torch.nn.Module):
    """On each edge, a line plus a cubic B-spline with even knots on [−1, 1]."""

    INTERVALS = 4

    def __init__(self, inputs: int, outputs: int, generator: torch.Generator) -> None:
        super().__init__()
        self.slopes = _parameter(generator, 0.5 * inputs**-0.5, inputs, outputs)
        self.heights = _parameter(generator, 0.01, inputs, self.INTERVALS + 3, outputs)

    def forward(self, x: Tensor) -> Tensor:
        """Map (points, inputs) to (points, outputs)."""
        place = (x.clamp(-1, 1) + 1) * (self.INTERVALS / 2)
        distance = (place[..., None] - torch.arange(-1, self.INTERVALS + 2)).abs()
        basis = ((2 - distance).relu() ** 3 - 4 * (1 - distance).relu() ** 3) / 6
        return x @ self.slopes + basis.flatten(1) @ self.heights.flatten(0, 1)


class KAN(torch.nn.Sequential):
    """A Kolmogorov–Arnold network of two layers: sums of splines of sums of splines."""

    def __init__(self, variables: int, generator: torch.Generator, width: int = 3) -> None:
        super().__init__(
            _SplineLayer(variables, width, generator), _SplineLayer(width, 1, generator)
        )

    def roughness(self) -> Tensor:
        """Return the penalty that keeps the network smooth: the splines' second differences."""
        return 1e-3 * sum(layer.heights.diff(2, 1).square().sum() for layer in self)


TEACHERS: dict[str, type[KAN | MLP]] = {"kan": KAN, "mlp": MLP}


def teach(teacher: str, points: Points, seed: int, deadline: float = math.inf) -> Points:
    """Fit a teacher, and return its values on the points and on a Sobol grid of their box."""
    x, y = points
    low, width = x.amin(0), x.amax(0) - x.amin(0)
    network = TEACHERS[teacher](x.shape[1], torch.Generator().manual_seed(seed % 2**63))
    predict = partial(_predict, network, low, width.where(width > 0, 1))
    target = (y - y.mean()) / spread(y)
    parameters = list(network.parameters())
    adams = list(map(Adam, parameters))
    for step in until(deadline, _STEPS):
        loss = (predict(x) - target).square().mean() + network.roughness()
        slopes = torch.autograd.grad(loss, parameters)
        for parameter, adam, slope in zip(parameters, adams, slopes, strict=True):
            parameter.data += fading(_RATE, step / _STEPS) * adam.direction(slope)
    cells = torch.quasirandom.SobolEngine(x.shape[1]).draw(GRID, dtype=torch.float64)
    grid = torch.cat([x, low + width * cells])
    return Points(grid, predict(grid).detach() * spread(y) + y.mean())


def _predict(network: torch.nn.Module, low: Tensor, width: Tensor, x: Tensor) -> Tensor:
    return network(2 * (x - low) / width - 1).flatten()
