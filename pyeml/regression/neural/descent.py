"""Adam, and the clock that stops it."""

from __future__ import annotations

import math
import time
from collections.abc import Iterator

import torch
from torch import Tensor


def until(deadline: float, steps: int) -> Iterator[int]:
    """Count steps, and stop early once `time.monotonic` passes the deadline."""
    for step in range(steps):
        if time.monotonic() >= deadline:
            return
        yield step


def fading(rate: float, progress: float) -> float:
    """Return a learning rate that falls along a cosine, to 0 when `progress` is 1."""
    return rate * (1 + math.cos(math.pi * progress)) / 2


class Adam:
    """Adam's steps for one tensor. `torch.optim` would add over a second of imports to a fit."""

    def __init__(self, like: Tensor, betas: tuple[float, float] = (0.9, 0.99)) -> None:
        self.mean, self.square = torch.zeros_like(like), torch.zeros_like(like)
        self.betas = betas
        self.steps = 0

    def direction(self, slope: Tensor) -> Tensor:
        """Take in a gradient, and return the step against it, for a learning rate of 1."""
        first, second = self.betas
        self.steps += 1
        self.mean.lerp_(slope, 1 - first)
        self.square.lerp_(slope * slope, 1 - second)
        spread = (self.square / (1 - second**self.steps)).add_(1e-16).sqrt_()
        return self.mean / spread.mul_(first**self.steps - 1)
