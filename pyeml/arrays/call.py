"""Calling a tree on Python numbers and NumPy arrays."""

from __future__ import annotations

import math
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from pyeml.arrays.guard import inside_guard
from pyeml.arrays.points import Point, coordinate, is_inside, nearest
from pyeml.arrays.values import Arrays, one_by_one, values
from pyeml.errors import InputError
from pyeml.numerics.evaluate import bind
from pyeml.numerics.gatewise import numpy_nodes
from pyeml.trees.tree import Tree

_CELLS = 2**21
"""About how many numbers a slice of the work holds, which bounds the memory."""


def call_tree(tree: Tree, point: Mapping[str, Any], *, gates: bool = False) -> Any:
    """Return the tree's values, with NaN outside its guard. Numbers alone give a number."""
    given = bind(tree.guard.variables if tree.guard else tree.variables, point)
    try:
        shape = np.broadcast_shapes(*map(np.shape, point.values()))
    except ValueError as error:
        raise InputError(f"the arrays do not fit together: {error}") from None
    arrays = {name: _numbers(name, value) for name, value in given.items()}
    if not shape or not arrays:
        numbers = {name: array.item() for name, array in arrays.items()}
        exact = {name: coordinate(number) for name, number in numbers.items()}
        value = _at_point(tree, exact, numbers if gates else None)
        return np.full(shape, value) if shape else value
    doubles = all(map(_holds_doubles, arrays.values()))
    flat = {name: _flat(np.broadcast_to(array, shape)) for name, array in arrays.items()}
    step = max(_CELLS // (len(arrays) + (2 * len(tree.nodes()) if gates else 1)), 512)
    result = np.empty(math.prod(shape), np.complex128 if gates else np.float64)
    for start in range(0, len(result), step):
        piece = {name: array[start : start + step] for name, array in flat.items()}
        where, found = _on_slice(tree, piece, doubles, gates)
        if len(found) == len(result):
            return found.reshape(shape)
        result = result.astype(np.result_type(result, found), copy=False)
        result[start : start + step] = math.nan
        result[start : start + step][where] = found
    return result.reshape(shape)


def _at_point(tree: Tree, point: Point, for_gates: Mapping[str, Any] | None) -> float | complex:
    if tree.guard and not is_inside(tree.guard, point):
        return math.nan if for_gates is None else complex(math.nan)
    if for_gates is None:
        return nearest(tree.bare, point)
    return complex(numpy_nodes(tree.bare, for_gates)[tree.bare])


def _on_slice(tree: Tree, arrays: Arrays, doubles: bool, gates: bool) -> tuple[Any, Any]:
    """Return the places of the points that are in the domain, and the values there."""
    guard, tree, where = tree.guard, tree.bare, ...
    if guard:
        inside = (
            inside_guard(guard, arrays)
            if doubles
            else _each(one_by_one(partial(is_inside, guard), arrays, False), arrays)
        )
        if not inside.all():
            where, arrays = inside, {name: array[inside] for name, array in arrays.items()}
    if gates:
        return where, np.full(len(next(iter(arrays.values()))), numpy_nodes(tree, arrays)[tree])
    if doubles:
        return where, values(tree, arrays)
    return where, _each(one_by_one(partial(nearest, tree), arrays, math.nan), arrays)


def _each(job: Any, arrays: Arrays) -> Any:
    return np.array(list(map(job, *(array.tolist() for array in arrays.values()))))


def _numbers(name: str, value: Any) -> Any:
    array = np.asarray(value)
    if array.dtype.kind not in "biufc":
        for entry in array.ravel().tolist():
            if not isinstance(entry, int | float | complex | Fraction | Decimal):
                raise InputError(f"the value of {name} is not a number: {entry!r}")
    masked = hasattr(value, "recordmask")
    return np.where(value.mask, math.nan, array) if masked and value.mask.any() else array


def _flat(array: Any) -> Any:
    """Flatten without a copy."""
    return array.reshape(-1) if array.flags.c_contiguous or array.ndim == 1 else array.flat


def _holds_doubles(array: Any) -> bool:
    if array.dtype.kind in "iu":
        return bool(int(array.min(initial=0)) >= -(2**53) and int(array.max(initial=0)) <= 2**53)
    return bool(np.can_cast(array.dtype, np.complex128))
