"""The differentiable tree."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from pyeml.errors import InputError, shorten
from pyeml.formulas.formula import Formula
from pyeml.names import checked_name
from pyeml.regression.neural.gate import gate
from pyeml.regression.neural.readout import spell
from pyeml.regression.neural.shapes import make_shape
from pyeml.trees.tree import Tree


class Trace(NamedTuple):
    """The values inside a tree. Each list goes from the output down, a tensor for each level.

    A tensor is indexed by input, restart and point.
    """

    inputs: list[Tensor]
    fed: list[Tensor]
    """The value f of the gate below each input, or 0."""

    @property
    def output(self) -> Tensor:
        """The value of each restart at each point."""
        return self.inputs[0][0]

    def arguments(self) -> tuple[Tensor, Tensor]:
        """Return the real parts of what goes into each gate's exp, and into its Log."""
        inputs = torch.cat([level.real for level in self.inputs])
        return inputs[1::2], inputs[2::2]


class MasterTree(torch.nn.Module):
    """A tree of eml gates, in which each input, and the output, is α + β·x + γ·f.

    x is the vector of the variables in `names`, and f is the value of the gate below.
    `weights[restart, input]` holds α, then β, then γ. The restarts are independent trees.

    The shape is the full tree of `depth`, joined to `start` with `spare` levels under its leaves.
    The weights spell `start`. Elsewhere they are drawn from `seed`, small enough that the gates
    are nearly linear on variables of order 1.
    """

    def __init__(
        self,
        names: Sequence[str],
        depth: int = 0,
        restarts: int = 1,
        *,
        start: Tree | None = None,
        spare: int = 0,
        seed: int = 0,
    ) -> None:
        super().__init__()
        self.names = list(map(checked_name, names))
        self.shape = make_shape(depth, start, spare)
        self.generator = torch.Generator().manual_seed(seed % 2**63)
        self.slots = torch.ones(len(self.shape.below), len(names) + 2, dtype=torch.bool)
        """Which weights exist: an input with no gate below has no γ."""
        self.slots[:, -1] = torch.tensor(self.shape.below) >= 0
        self._feeds = [self.slots[level, -1].nonzero()[:, 0] for level in self.shape.levels]

        weights = self.noise(restarts, *self.slots.shape) * 0.3 / len(names) ** 0.5
        weights[:, 2::2, 0] += 2
        weights[:, 0, -1] = self.noise(restarts).sign()
        columns = {name: j for j, name in enumerate(["1", *self.names, ""])}
        for k, pick in enumerate(self.shape.picks):
            if pick in columns:
                weights[:, k] = torch.arange(len(columns)) == columns[pick]
            elif pick is not None:
                raise InputError(f"the starting tree has {shorten(pick)}, which is not a variable")
        self.weights = torch.nn.Parameter(weights * self.slots)

    def noise(self, *size: int) -> Tensor:
        """Draw normal numbers from this tree's own generator."""
        return torch.randn(size, generator=self.generator, dtype=torch.float64)

    def forward(self, x: Tensor) -> Tensor:
        """Map (points, variables), or one such table a restart, to complex (restarts, points)."""
        return self.trace(x).output.to(torch.complex128)

    def trace(self, x: Tensor, weights: Tensor | None = None) -> Trace:
        """Evaluate every input, with the tree's own weights or with others."""
        weights = self.weights if weights is None else weights
        basis = torch.nn.functional.pad(x.to(torch.float64), (1, 0), value=1.0)
        sizes = list(map(len, self.shape.levels))
        affine = (weights[..., :-1] @ basis.mT).transpose(0, 1).split(sizes)
        gammas = weights[..., -1].T[..., None].split(sizes)
        trace = Trace([affine[-1]], [affine[-1].new_zeros(()).expand_as(affine[-1])])
        for level in reversed(range(len(sizes) - 1)):
            fed = gate(*trace.inputs[0].unflatten(0, (-1, 2)).unbind(1))
            if len(fed) < sizes[level]:
                fed = fed.new_zeros(affine[level].shape).index_copy(0, self._feeds[level], fed)
            trace.inputs.insert(0, affine[level] + gammas[level] * fed)
            trace.fed.insert(0, fed)
        return trace

    def barrier(self, x: Tensor, margin: float = 0.1) -> Tensor:
        """Return a penalty for each restart, 0 where every logarithm's argument exceeds `margin`.

        Add it to a loss to keep the tree real, so that `formula` is defined on x.
        """
        return barrier(self.trace(x), margin)

    def keep(self, restarts: Sequence[int]) -> None:
        """Drop all restarts but these. An optimiser must be made anew afterwards."""
        self.weights = torch.nn.Parameter(self.weights.detach()[list(restarts)])

    def snap(self, restart: int = 0) -> Tree:
        """Return the exact tree in which each input takes its term of the largest weight."""
        weights = self.weights[restart].masked_fill(~self.slots, -torch.inf)
        return self.shape.tree(weights.argmax(-1).tolist(), self.names)

    def formula(self, restart: int = 0, digits: int = 12) -> Formula:
        """Read a restart out as a real formula, with its weights to so many significant digits."""
        return spell(self.shape, self.weights[restart].tolist(), self.names, digits)


def barrier(trace: Trace, margin: float = 0.1) -> Tensor:
    """Measure how far each restart's logarithms have arguments under `margin`."""
    return (margin - trace.arguments()[1]).relu().log1p().sum(0).mean(-1)
