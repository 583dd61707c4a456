"""A symbolic head on a neural trunk: read a law off raw spectra.

Each sample is a noisy spectrum of 24 channels with one peak. The response depends on the peak's
place u and height v, as exp(−2u) − log(v). Those two are known for a quarter of the samples, which
gives the trunk's features their meaning. The trunk and the head are trained together.

python examples/symbolic_head.py
"""

from __future__ import annotations

import torch
from torch import nn

import pyeml
from pyeml.regression.neural.module import MasterTree
from pyeml.regression.neural.points import Points
from pyeml.regression.neural.rounding import round_gradually

STEPS = 1000


def samples(count: int) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """Return spectra, their hidden (u, v), and their responses."""
    u, v = 2 * torch.rand(count, 1) - 1, 2 * torch.rand(count, 1) + 0.2
    spectra = v * torch.exp(-2 * (torch.linspace(-2, 2, 24) - u) ** 2)
    response = torch.exp(-2 * u) - torch.log(v) + 0.1 * torch.randn(count, 1)
    return spectra + 0.005 * torch.randn(count, 24), torch.cat([u, v], 1), response[:, 0].double()


def main() -> None:
    """Train, read the head out, and test the formula on new samples."""
    torch.manual_seed(0)
    spectra, hidden, response = samples(400)
    trunk = nn.Sequential(nn.Linear(24, 32), nn.Tanh(), nn.Linear(32, 2))
    head = MasterTree(["u", "v"], depth=1, restarts=8)
    optimiser = torch.optim.Adam([*trunk.parameters(), *head.parameters()], lr=0.03)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, STEPS)
    for _ in range(STEPS):
        features = trunk(spectra)
        losses = (head(features).real - response).square().mean(1) + head.barrier(features)
        loss = losses.mean() + 300 * (features - hidden)[:100].square().mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()

    print("trained:", head.formula(int(losses.argmin()), digits=3))
    rounded = round_gradually(head, Points(trunk(spectra).detach().double(), response))
    print("rounded:", rounded.formula)
    print("as an exact tree:", pyeml.compile(str(rounded.formula)).size, "nodes")
    spectra, _, response = samples(400)
    error = (head(trunk(spectra)).real - response).square().mean().sqrt() / response.std()
    print(f"NRMSE on new samples: {error:.3f}")


if __name__ == "__main__":
    main()
