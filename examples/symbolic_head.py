"""A symbolic head on a neural trunk: read a law off raw spectra.

Each sample is a noisy spectrum of 24 channels, with one peak of any height. The response depends
on the peak's place u, as 2·log(u + 1.2). The place is known for a quarter of the samples, which
gives the trunk's feature its meaning. The trunk and the head are trained together.

python examples/symbolic_head.py
"""

from __future__ import annotations

import torch
from torch import nn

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


def main() -> None:
    """Train, read the head out, and test it on new samples."""
    torch.manual_seed(0)
    spectra, place, response = samples(400)
    trunk = nn.Sequential(nn.Linear(24, 32), nn.Tanh(), nn.Linear(32, 1))
    head = MasterTree(["u"], depth=1, restarts=8)
    optimiser = torch.optim.Adam([*trunk.parameters(), *head.parameters()], lr=0.03)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, STEPS)
    for _ in range(STEPS):
        features = trunk(spectra)
        losses = (head(features).real - response).square().mean(1) + head.barrier(features)
        loss = losses.mean() + 300 * (features - place)[:100].square().mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()

    print("trained:", head.formula(int(losses.argmin()), digits=3))
    rounded = round_gradually(head, Points(trunk(spectra).detach().double(), response))
    print("rounded:", rounded.formula)
    spectra, _, response = samples(400)
    error = (head(trunk(spectra)).real - response).square().mean().sqrt() / response.std()
    print(f"NRMSE on new samples: {error:.3f}")


if __name__ == "__main__":
    main()
