"""Calling a tree on Python numbers and NumPy arrays."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np

from pyeml.errors import InputError
from pyeml.numerics.boxes import Special
from pyeml.numerics.evaluate import Coordinate, bind, evaluate
from pyeml.numerics.gatewise import numpy_nodes
from pyeml.trees.guarded import Guard, GuardedTree
from pyeml.trees.tree import ONE, Tree, eml

Arrays = Mapping[str, Any]
"""An array for each variable, all of one shape."""
_RELATIONS = {"<": np.less, "<=": np.less_equal, "!=": np.not_equal, "=": np.equal}


def call_tree(tree: Tree, point: Mapping[str, Any], *, gates: bool = False) -> Any:
    """Return the tree's values, with NaN outside its guard. Numbers alone give a number."""
    guard = tree.guard if isinstance(tree, GuardedTree) else None
    given = bind(guard.variables if guard else tree.variables, point)
    try:
        shape = np.broadcast_shapes(*map(np.shape, point.values()))
    except ValueError as error:
        raise InputError(f"the arrays do not fit together: {error}") from None
    arrays = {name: np.broadcast_to(_numbers(name, v), shape or 1) for name, v in given.items()}
    exact = not shape
    inside = inside_guard(guard, arrays, exact) if guard and arrays else np.True_
    everywhere = inside.all()
    if not everywhere:
        arrays = {name: array[inside] for name, array in arrays.items()}
    found = _gate_by_gate(tree.bare, arrays) if gates else _values(tree.bare, arrays, exact)
    if everywhere:
        result = found.reshape(shape) if arrays else np.full(shape, found)
    else:
        result = np.full(inside.shape, np.nan, found.dtype)
        result[inside] = found
    return result if shape else result.item()


def _numbers(name: str, value: Any) -> Any:
    array = np.asarray(value)
    if array.dtype.kind not in "biufc":
        for entry in array.ravel().tolist():
            if not isinstance(entry, int | float | complex | Fraction | Decimal):
                raise InputError(f"the value of {name} is not a number: {entry!r}")
    return array


def _gate_by_gate(tree: Tree, arrays: Arrays) -> Any:
    return _spread(numpy_nodes(tree, arrays)[tree], arrays)


def _spread(values: Any, arrays: Arrays) -> Any:
    """Repeat a constant at every point."""
    return np.full(next(iter(arrays.values())).shape, values) if arrays else np.asarray(values)


def _values(tree: Tree, arrays: Arrays, exact: bool) -> Any:
    """Evaluate in doubles, unless the nearest float is wanted or an input is no double."""
    used = {name: arrays[name] for name in tree.variables}

    @lru_cache(4096)
    def exactly(*row: Any) -> float | complex:
        return evaluate(tree, dict(zip(used, map(_coordinate, row), strict=True))).number()

    if not used:
        return _spread(exactly(), arrays)
    columns = list(used.values())
    if exact or not all(map(_holds_doubles, columns)):
        rows = zip(*(column.ravel().tolist() for column in columns), strict=True)
        return np.array([exactly(*row) for row in rows]).reshape(columns[0].shape)
    from pyeml.arrays.batches import evaluate_arrays

    flat = evaluate_arrays(tree, used, lambda *row: exactly(*(value.item() for value in row)))
    return flat.reshape(columns[0].shape)


def _holds_doubles(array: Any) -> bool:
    if array.dtype.kind in "iu":
        return bool(int(array.min(initial=0)) >= -(2**53) and int(array.max(initial=0)) <= 2**53)
    return bool(np.can_cast(array.dtype, np.complex128))


def _coordinate(number: Any) -> Coordinate:
    try:
        return Fraction(*number.real.as_integer_ratio()), Fraction(*number.imag.as_integer_ratio())
    except (OverflowError, ValueError):  # An infinity or a NaN.
        return Special.UNDEFINED if number.imag else Special(repr(float(number.real)))


def inside_guard(guard: Guard, arrays: Arrays, exact: bool) -> Any:
    """Mark the points of the domain."""
    inside = np.ones(next(iter(arrays.values())).shape, bool)
    for name, array in arrays.items():
        if array.dtype.kind == "O":
            inside &= np.vectorize(_is_member, [bool])(array, name in guard.real)
        else:
            inside &= np.isfinite(array)
            if array.dtype.kind == "c" and name in guard.real:
                inside &= array.imag == 0
    for relation, trees in guard.tests:
        where = ... if inside.all() else inside.copy()
        points = {name: array[where] for name, array in arrays.items()}
        sign, *exponent = (_signs(tree, points, exact) for tree in trees)
        if relation == "^":
            inside[where] = (sign > 0) | ((sign == 0) & (exponent[0] > 0))
        elif relation == "complex ^":
            inside[where] = (sign != 0) | (exponent[0] >= 0)
        else:
            inside[where] = _RELATIONS[relation](0, sign)
    return inside


def _is_member(number: Any, real: bool) -> bool:
    return not isinstance(_coordinate(number), Special) and not (real and number.imag)


def _signs(tree: Tree, arrays: Arrays, exact: bool) -> Any:
    """Return 1 where positive, 0 at 0, and −1 elsewhere. A logarithm tells 0 from an underflow."""
    values = _values(tree, arrays, exact)
    signs = (values != 0).view(np.int8)
    signs[(values.real < 0) | np.iscomplex(values)] = -1
    if not signs.all():
        vanished = signs == 0
        logs = _values(eml(ONE, tree), {n: array[vanished] for n, array in arrays.items()}, exact)
        signs[vanished] = np.where(np.isinf(logs), 0, np.where(logs.imag, -1, 1))
    return signs
