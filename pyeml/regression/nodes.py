"""The nodes of a candidate formula, whose constants are exact or still to be fitted."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from pyeml.regression.constants import name_of

FUNCTIONS: dict[str, tuple[Callable[[Any], Any], Callable[[Any, Any], Any], float]] = {
    "exp": (np.exp, lambda u, v: v, 2.5),
    "log": (np.log, lambda u, v: 1 / u, 2.5),
    "sin": (np.sin, lambda u, v: np.cos(u), 3.2),
    "cos": (np.cos, lambda u, v: -np.sin(u), 3.2),
    "tan": (np.tan, lambda u, v: 1 + v * v, 5.5),
    "tanh": (np.tanh, lambda u, v: 1 - v * v, 5.0),
    "sinh": (np.sinh, lambda u, v: np.cosh(u), 5.5),
    "cosh": (np.cosh, lambda u, v: np.sinh(u), 5.5),
    "arcsin": (np.arcsin, lambda u, v: (1 - u * u) ** -0.5, 5.0),
    "arctan": (np.arctan, lambda u, v: 1 / (1 + u * u), 5.0),
    "abs": (np.abs, lambda u, v: np.sign(u), 5.0),
}
"""Each function, its slope from its argument and value, and its cost in nats."""
_NATS = {"add": 1.4, "mul": 0.6, "pow": 0.4} | {name: f[2] for name, f in FUNCTIONS.items()}


class Expr:
    """`op` is "var", "exact", "free", "add", "mul", "pow" or a function."""

    __slots__ = ("args", "free", "key", "nats", "op", "positive", "size", "value")

    def __init__(self, op: str, args: Sequence[Expr] = (), value: float = 0.0) -> None:
        self.op, self.args, self.value = op, tuple(args), value
        self.free: int = op == "free"
        """How many constants are to be fitted."""
        self.size: int = 1
        self.nats: float = 0.0
        """What it costs to write down, apart from the free constants."""
        self.key: str = "?" if self.free else f"#{value:.13g}"
        """Equal for expressions that differ only in their free constants."""
        self.positive: bool = value > 0
        """Whether it is known to be positive on the data."""
        if args:
            self.key = f"{op}({','.join([a.key for a in args])})"
            self.nats = _NATS[op] * (1 if op == "pow" else max(1, len(args) - 1))
            for a in args:
                self.free, self.size = self.free + a.free, self.size + a.size
                self.nats += a.nats
            signed = args[:1] if op == "pow" else args
            self.positive = op in ("exp", "cosh") or (
                op in ("add", "mul", "pow") and all(a.positive for a in signed)
            )

    @property
    def is_number(self) -> bool:
        """Tell whether this is a single constant."""
        return self.op == "free" or self.op == "exact"

    @property
    def varies(self) -> bool:
        """Tell whether there is a variable in it."""
        return "$" in self.key

    def __repr__(self) -> str:
        return f"{self.op}{self.args}" if self.args else f"{self.value:g}" * self.free or self.key


def variable(index: int, count: int, positive: bool) -> Expr:
    """Return one of `count` variables."""
    result = Expr("var", (), index)
    result.key, result.nats, result.positive = f"${index:03}", 0.7 + math.log(count), positive
    return result


def free(value: float) -> Expr:
    """Return a constant to be fitted, from this start."""
    return Expr("free", (), float(value))


def exact(value: float) -> Expr:
    """Return a fixed constant, or a free one if the number has no name."""
    name = name_of(abs(value))
    if value and not name:
        return free(value)
    result = Expr("exact", (), math.copysign(name.value, value) if name else 0.0)
    result.nats = 0.3 + (name.nats if name else 0)
    return result


ZERO, ONE, MINUS = Expr("exact"), Expr("exact", (), 1.0), Expr("exact", (), -1.0)


def split(term: Expr) -> tuple[Expr, Expr]:
    """Return a term's coefficient, and what that multiplies."""
    if term.is_number:
        return term, ONE
    if term.op == "mul" and term.args[0].is_number:
        return term.args[0], term.args[1] if len(term.args) == 2 else Expr("mul", term.args[1:])
    return ONE, term


def as_power(factor: Expr) -> tuple[Expr, Expr]:
    """Return a factor's base and exponent."""
    return (factor.args[0], factor.args[1]) if factor.op == "pow" else (factor, ONE)


def parts_of(op: str, expr: Expr) -> tuple[Expr, ...]:
    """Return the terms of a sum or the factors of a product, which may be just one."""
    return expr.args if expr.op == op else (expr,)
