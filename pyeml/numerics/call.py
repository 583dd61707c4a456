"""Calling a tree on Python numbers and NumPy arrays."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from numbers import Number
from typing import Any

from pyeml.errors import InputError
from pyeml.numerics.boxes import Special
from pyeml.numerics.evaluate import Coordinate, evaluate
from pyeml.trees.tree import Tree


def call_tree(tree: Tree, point: Mapping[str, Any]) -> Any:
    """Return the nearest float, or complex, to the tree's value at each point."""
    if all(isinstance(value, Number) for value in point.values()):
        return evaluate(tree, {name: _exact(name, v) for name, v in point.items()}).number()
    import numpy as np

    arrays = np.broadcast_arrays(*point.values())
    columns = [array.ravel().tolist() for array in arrays]
    rows = (dict(zip(point, row, strict=True)) for row in zip(*columns, strict=True))
    results = [evaluate(tree, {n: _exact(n, v) for n, v in row.items()}).number() for row in rows]
    return np.array(results).reshape(arrays[0].shape)


def _exact(name: str, value: Any) -> Coordinate:
    if not isinstance(value, Number):
        raise InputError(f"the value of {name} is not a number: {value!r}")
    number: Any = value.item() if hasattr(value, "item") else value  # NumPy's scalars have `item`.
    try:
        return Fraction(number.real), Fraction(number.imag)
    except (OverflowError, ValueError):  # An infinity or a NaN.
        return Special.UNDEFINED if number.imag else Special(repr(float(number.real)))
