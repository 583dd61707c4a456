"""Running a tree gate by gate in floating point, as a circuit would. Rounding is not tracked."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from mpmath import MPContext

from pyeml.trees.tree import Tree

T = TypeVar("T")
_OVERFLOW = 2**64
"""mpmath's exponents have no bound, so exp of more than this counts as an overflow."""


@cache
def context(bits: int) -> Any:
    """Return an mpmath context of this width. Its precision is never changed."""
    ctx = MPContext()
    ctx.prec = bits
    return ctx


def run_gates(tree: Tree, leaves: Mapping[str, T], gate: Callable[[T, T], T]) -> dict[Tree, T]:
    """Return the value of each distinct sub-tree."""
    values: dict[Tree, T] = {}
    for node in tree.nodes():
        values[node] = (
            leaves[node.name] if node.name else gate(*map(values.__getitem__, node.children))
        )
    return values


def numpy_nodes(tree: Tree, point: Mapping[str, Any]) -> dict[Tree, Any]:
    """Run the gates in NumPy's complex128."""
    import numpy as np

    leaves = {name: np.asarray(value, np.complex128) for name, value in {"1": 1, **point}.items()}
    with np.errstate(all="ignore"):
        return run_gates(tree, leaves, lambda a, b: np.exp(a) - np.log(b))


def unlucky_value(tree: Tree, point: Mapping[str, Any]) -> complex:
    """Run in complex128, where two constants that cancel to 0 leave a unit in the last place."""
    import numpy as np

    def gate(a: tuple[Any, bool], b: tuple[Any, bool]) -> tuple[Any, bool]:
        power, constant = np.exp(a[0]), a[1] and b[1]
        value = power - np.log(b[0])
        if constant and power and not value:
            value += np.spacing(abs(power))
        return value, constant

    leaves = {name: (np.complex128(x), name == "1") for name, x in {"1": 1, **point}.items()}
    with np.errstate(all="ignore"):
        return complex(run_gates(tree, leaves, gate)[tree][0])


def mpmath_value(tree: Tree, point: Mapping[str, Any], bits: int) -> Any:
    """Run the gates in mpmath, with C99's rules for infinite arguments."""
    ctx = context(bits)
    leaves = {name: ctx.mpc(value) for name, value in {"1": 1, **point}.items()}
    return run_gates(tree, leaves, lambda a, b: _exp(ctx, a) - _log(ctx, b))[tree]


def _exp(ctx: Any, z: Any) -> Any:
    if z.real < -_OVERFLOW:
        return ctx.mpc(0)
    if not abs(z.imag) < _OVERFLOW or ctx.isnan(z.real):
        return ctx.mpc(ctx.inf if z.real > _OVERFLOW else ctx.nan, ctx.nan)
    if z.real > _OVERFLOW:
        return ctx.mpc(ctx.inf * ctx.cos(z.imag), ctx.inf * ctx.sin(z.imag) if z.imag else 0)
    return ctx.exp(z)


def _log(ctx: Any, z: Any) -> Any:
    if ctx.isinf(z):
        re, im = (ctx.sign(part) if ctx.isinf(part) else part * 0 for part in (z.real, z.imag))
        return ctx.mpc(ctx.inf, ctx.atan2(im, re))
    if ctx.isnan(z):
        return ctx.mpc(ctx.nan, ctx.nan)
    return ctx.log(z) if z else ctx.mpc(ctx.ninf, 0)
