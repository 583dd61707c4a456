"""The real formula that an EML tree computes on the data."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from pyeml.regression.expressions import add, call, mul, power
from pyeml.regression.nodes import MINUS, ONE, ZERO, Expr, exact
from pyeml.regression.tape import Array, evaluate
from pyeml.trees.tree import Tree


class _Value(NamedTuple):
    """A node's real and imaginary parts, or its sign if it is infinite."""

    re: Expr
    im: Expr = ZERO
    infinite: int = 0


def _exp(z: _Value) -> _Value:
    if z.infinite:
        return _Value(ZERO, infinite=z.infinite > 0)
    size = call("exp", z.re)
    return _Value(mul(size, call("cos", z.im)), mul(size, call("sin", z.im)))


def _log(z: _Value, x: Array, sizes: bool) -> _Value:
    """Take the branch that holds on most rows."""
    re, im = np.nan_to_num(evaluate(z.re, x)), np.nan_to_num(evaluate(z.im, x))
    if z.infinite or not (re.any() or im.any()):
        return _Value(ZERO, infinite=1 if z.infinite else -1)
    if not im.any():
        if sizes and re.min() < 0 < re.max():
            return _Value(call("log", call("abs", z.re)))
        if np.sign(re).sum() > 0:
            return _Value(call("log", z.re))
        return _Value(call("log", add(mul(MINUS, z.re))), exact(math.pi))
    size = mul(exact(0.5), call("log", add(power(z.re, 2), power(z.im, 2))))
    slant = call("arctan", mul(z.re, power(z.im, -1)))
    return _Value(size, add(exact(math.copysign(math.pi / 2, im[0])), mul(MINUS, slant)))


def real_formula(tree: Tree, leaves: dict[str, Expr], x: Array, *, sizes: bool = False) -> Expr:
    """Return the real part of a tree. It may fail on rows where a logarithm changes its branch.

    With `sizes`, such a logarithm is that of the absolute value.
    """
    values: dict[Tree, _Value] = {}
    for node in tree.nodes():
        if node.name:
            values[node] = _Value(leaves.get(node.name, ONE))
            continue
        a, b = _exp(values[node.children[0]]), _log(values[node.children[1]], x, sizes)
        re, im = add(a.re, mul(MINUS, b.re)), add(a.im, mul(MINUS, b.im))
        values[node] = _Value(re, im, a.infinite or -b.infinite)
    return values[tree.bare].re
