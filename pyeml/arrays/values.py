"""A tree's values on flat arrays: in doubles where they will do, and else exactly."""

from __future__ import annotations

import math
import warnings
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any

import numpy as np

from pyeml.arrays.points import Point, coordinate, nearest
from pyeml.errors import UndecidedError
from pyeml.trees.tree import Tree

Arrays = Mapping[str, Any]
"""A flat array for each variable, all of one length."""


def values(tree: Tree, arrays: Arrays) -> Any:
    """Evaluate a bare tree on at least one array, of doubles or of what converts to them."""
    used = {name: arrays[name] for name in tree.variables}
    exactly = one_by_one(partial(nearest, tree), used, math.nan)
    if not used:
        return np.full(len(next(iter(arrays.values()))), exactly())
    from pyeml.arrays.batches import evaluate_arrays

    return evaluate_arrays(tree, used, lambda *row: exactly(*(value.item() for value in row)))


def one_by_one(job: Callable[[Point], Any], names: Iterable[str], unknown: Any) -> Any:
    """Return a function of one row of numbers. A point that is undecided spoils only itself."""

    @lru_cache(4096)
    def at(*row: Any) -> Any:
        try:
            return job(dict(zip(names, map(coordinate, row), strict=True)))
        except UndecidedError as error:
            warnings.warn(f"NaN stands for a value: {error}", RuntimeWarning, stacklevel=2)
            return unknown

    return at
