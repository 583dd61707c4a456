"""Estimating, from samples, how large a tree's inputs may be before a gate overflows."""

from __future__ import annotations

from itertools import takewhile

import numpy as np

from pyeml.arrays.guard import inside_guard
from pyeml.numerics.gatewise import numpy_nodes
from pyeml.trees.guarded import Guard
from pyeml.trees.tree import Tree

_BOUNDS = (1, 1.5, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1e3, 1e6, 1e12, 1e50, 1e100)
_SAMPLES = 512
_LARGEST_EXPONENT = 708


def _overflows(tree: Tree, guard: Guard, bound: float) -> bool | None:
    """Tell whether some exp leaves the normal doubles; None if no sample is in the domain."""
    rng = np.random.default_rng(0)
    shape = (len(guard.variables), _SAMPLES)
    sizes = bound ** rng.uniform(-2, 2, shape).clip(-1, 1)  # Half of them are at an end.
    signs = np.where(rng.random(shape) < np.linspace(-0.5, 1.5, _SAMPLES), 1, -1)
    point = dict(zip(guard.variables, sizes * signs, strict=True))
    inside = inside_guard(guard, point) if point else np.True_
    if not inside.any():
        return None
    values = numpy_nodes(tree, {name: column[inside] for name, column in point.items()})
    exponents = (abs(values[node.children[0]].real) for node in values if node.children)
    return any(((size > _LARGEST_EXPONENT) & (size < np.inf)).any() for size in exponents)


def describe_range(tree: Tree, guard: Guard) -> str:
    """Say how far no gate overflowed or underflowed."""
    trials = ((bound, _overflows(tree, guard, bound)) for bound in _BOUNDS)
    safe = [b for b, found in takewhile(lambda trial: not trial[1], trials) if found is not None]
    if not safe:
        return "Range: none was found in which no gate overflows or underflows in doubles."
    return (
        "Range, from real samples: no gate overflows or underflows where "
        f"{1 / safe[-1]:.3g} <= |argument| <= {safe[-1]:g}."
    )
