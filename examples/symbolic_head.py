"""A symbolic head on a neural trunk: read a law off raw spectra.

Each sample is a noisy spectrum of 24 channels, with one peak of any height. The response depends
on the peak's place u, as 2·log(u + 1.2). The place is known for a quarter of the samples, which
gives the trunk's feature its meaning. The head is fitted to that feature, and then both are
trained together.

python examples/symbolic_head.py
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

import torch
from torch import nn

from pyeml.regression.neural.constants import train_constants
from pyeml.regression.neural.module import MasterTree
from pyeml.regression.neural.points import Points
from pyeml.regression.neural.rounding import round_gradually

STEPS = 1000


def samples(count: int) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """Return spectra, the places of their peaks, and their responses."""
    u, height = 2 * torch.rand(count, 1) - 1, torch.rand(count, 1) + 1
    spectra = height * torch.exp(-2 * (torch.linspace(-2, 2, 24) - u) ** 2)
    response = 2 * torch.log(u[:, 0] + 1.2) + 0.1 * torch.randn(count)
    return spectra + 0.005 * torch.randn(count, 24), u, response.double()


def train(
    parameters: Iterable[nn.Parameter], loss: Callable[[], torch.Tensor], rate: float
) -> None:
    """Run Adam with a fading learning rate."""
    optimiser = torch.optim.Adam(parameters, lr=rate)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, STEPS)
    for _ in range(STEPS):
        optimiser.zero_grad()
        loss().backward()
        optimiser.step()
        schedule.step()


def main() -> None:
    """Train, read the head out, and test it on new samples."""
    torch.manual_seed(0)
    spectra, place, response = samples(400)
    new_spectra, _, new_response = samples(400)
    trunk = nn.Sequential(nn.Linear(24, 32), nn.Tanh(), nn.Linear(32, 1))
    head = MasterTree(["u"], depth=1, restarts=16)

    def calibration() -> torch.Tensor:
        return (trunk(spectra[:100]) - place[:100]).square().mean()

    def joint() -> torch.Tensor:
        features = trunk(spectra)
        errors = head(features).real - response
        return errors.square().mean() + head.barrier(features).mean() + 30 * calibration()

    def show(stage: str) -> None:
        error = (head(trunk(new_spectra)).real - new_response).square().mean().sqrt()
        print(f"{stage}, RMSE {error:.2f}: {head.formula(digits=3)}")

    train(trunk.parameters(), calibration, 0.03)
    points = Points(trunk(spectra).detach().double(), response)
    round_gradually(head, points, train_constants(head, points))  # Keeps the best restart.
    show("on the frozen trunk")

    used = head.weights != 0
    head.weights.register_hook(lambda slope: slope * used)  # The dropped terms stay out.
    train([*trunk.parameters(), *head.parameters()], joint, 0.003)
    show("trained together")


if __name__ == "__main__":
    main()
