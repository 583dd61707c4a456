"""Testing a guard on arrays of doubles."""

from __future__ import annotations

from typing import Any

import numpy as np

from pyeml.arrays.values import Arrays, values
from pyeml.trees.guarded import Guard, passes
from pyeml.trees.tree import ONE, Tree, eml


def inside_guard(guard: Guard, arrays: Arrays) -> Any:
    """Mark the points of the domain."""
    inside = np.ones(len(next(iter(arrays.values()))), bool)
    for name, array in arrays.items():
        inside &= np.isfinite(array)
        if array.dtype.kind == "c" and name in guard.real:
            inside &= array.imag == 0
    for relation, trees in guard.tests:
        where = ... if inside.all() else inside.copy()
        points = {name: array[where] for name, array in arrays.items()}
        inside[where] = passes(relation, *(_signs(tree, points) for tree in trees))
    return inside


def _signs(tree: Tree, arrays: Arrays) -> Any:
    """Return signs for `passes`. A logarithm tells 0 from an underflow."""
    found = values(tree, arrays)
    signs = np.sign(found.real)
    if found.dtype.kind == "c":
        signs[found.imag != 0] = -1
    if not signs.all():
        vanished = signs == 0
        logs = values(eml(ONE, tree), {name: array[vanished] for name, array in arrays.items()})
        cases = [np.isnan(logs), logs.imag != 0, np.isinf(logs)]
        signs[vanished] = np.select(cases, [np.nan, -1, 0], 1)
    return signs
