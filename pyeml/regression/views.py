"""Ways to look at the target: through an invertible outer function, and divided by a monomial."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from pyeml.regression.expressions import add, call, mul, power
from pyeml.regression.nodes import MINUS, ONE, Expr, variable
from pyeml.regression.sample import Sample
from pyeml.regression.tape import Array, Tape, evaluate

_OUTERS: dict[str, tuple[Callable[[Array], Array], Callable[[Expr], Expr]]] = {
    "plain": (lambda y: y, lambda u: u),
    "inverse": (lambda y: 1 / y, lambda u: power(u, -1)),
    "root": (lambda y: y * abs(y), lambda u: power(u, 0.5)),
    "exp": (np.log, lambda u: call("exp", u)),
    "log": (np.exp, lambda u: call("log", u)),
    "inverse root": (lambda y: 1 / (y * abs(y)), lambda u: power(u, -0.5)),
    "square": (np.sqrt, lambda u: power(u, 2)),
    "arcsin": (np.sin, lambda u: call("arcsin", u)),
    "arctan": (np.tan, lambda u: call("arctan", u)),
    "sin": (np.arcsin, lambda u: call("sin", u)),
    "tanh": (np.arctanh, lambda u: call("tanh", u)),
    "exp less 1": (np.log1p, lambda u: add(call("exp", u), MINUS)),
    "over exp less 1": (lambda y: np.log1p(1 / y), lambda u: power(add(call("exp", u), MINUS), -1)),
    "sigmoid": (lambda y: np.log(1 / y - 1), lambda u: power(add(call("exp", u), ONE), -1)),
}
"""Each outer function's inverse on numbers, and the function itself on expressions."""
_HOLE = variable(0, 1, False)
_USABLE = 0.85
"""The share of rows on which an inverse must exist. Noise can push the others out of its range."""


class View(NamedTuple):
    """The target is `outer(u)`. An error in u counts `scale` times, and `goal` is `scale`·u."""

    name: str
    goal: Array
    scale: Array
    outer: Callable[[Expr], Expr]
    nats: float


def views(sample: Sample, factor: Expr = ONE) -> Iterator[View]:
    """Yield the views of the target as `factor` times an outer function, where that can be."""
    divisor = evaluate(factor, sample.x)
    if np.median(sample.y / divisor) < 0:
        factor, divisor = mul(MINUS, factor), -divisor
    y = sample.y / divisor
    for name, (inverse, outer) in _OUTERS.items():
        u, unknown = inverse(y), outer(_HOLE)
        tape = Tape(unknown)
        values = tape.values(u[None])
        slopes = tape.slopes(values, sample.weights * divisor, everywhere=True)
        scale = slopes[tape.nodes.index(_HOLE)]
        usable = np.isfinite(scale * u) & (abs(values[-1] - y) <= 1e-6 * abs(y))
        if usable.mean() >= _USABLE:
            yield View(
                name,
                np.where(usable, scale * u, 0),
                np.where(usable, scale, 0),
                lambda u, outer=outer: mul(factor, outer(u)),  # type: ignore[misc]
                factor.nats + unknown.nats,
            )
