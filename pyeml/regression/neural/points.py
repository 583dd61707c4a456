"""The points that a tree is trained on, and the rule that ranks fits to them."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from pyeml.errors import InputError

MOST_ROWS = 256
"""A longer table is sampled."""
MOST_VARIABLES = 32
LARGEST = 1e100
EXACT = 1e-11
"""A relative error under this is rounding."""


class Points(NamedTuple):
    """The variables, a row for each point, and the target."""

    x: Tensor
    y: Tensor

    def errors(self, values: Tensor) -> Tensor:
        """Return the RMSE over the target's deviation, along the last axis; ∞ for NaN."""
        errors = ((values - self.y).abs() / spread(self.y)).square().mean(-1).sqrt()
        return errors.nan_to_num(math.inf, math.inf)

    def score(self, error: float, constants: int, size: float) -> float:
        """Return the Bayesian information criterion, plus the size. Less is better."""
        count = len(self.y)
        return 2 * count * math.log(max(error, EXACT)) + constants * math.log(count) + size


def spread(values: Tensor) -> Tensor:
    """Return the standard deviation of each column, or its size if it is constant, or 1."""
    varies = values.amax(0) > values.amin(0)
    size = torch.where(varies, values.std(0, correction=0), values[0].abs())
    return size.where(size > 0, 1)


def read_points(x: Any, y: Any, variables: int, seed: int) -> Points:
    """Check a table. A sample of a long one keeps the rows where a column is least or greatest."""
    x, y = np.array(x, dtype=np.float64), np.array(y, dtype=np.float64)
    if y.ndim != 1 or x.shape != (len(y), variables):
        raise InputError(
            f"x has the shape {x.shape} and y {y.shape}: "
            "x needs a row for each value of y, and a column for each name"
        )
    if len(y) < 3 or not 1 <= variables <= MOST_VARIABLES:
        raise InputError(
            f"gradient training needs 3 rows or more, and 1 to {MOST_VARIABLES} variables"
        )
    if not (np.all(abs(x) < LARGEST) and np.all(abs(y) < LARGEST)):
        raise InputError(f"gradient training needs finite numbers, under {LARGEST:g} in size")
    if len(y) > MOST_ROWS:
        drawn = np.random.default_rng(seed % 2**63).choice(len(y), MOST_ROWS, replace=False)
        rows = list(dict.fromkeys([*x.argmin(0), *x.argmax(0), *drawn]))[:MOST_ROWS]
        x, y = x[rows], y[rows]
    return Points(torch.from_numpy(x), torch.from_numpy(y))
