"""Candidate formulas, in a normal form, with constants that are exact or still to be fitted.

The constructors may widen a domain, as exp(log(x)) = x does. That is harmless: a candidate is
judged on the data only after it is built.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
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
    """`op` is "var", "exact", "free", "add", "mul", "pow" or a function. Use the constructors."""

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


def _folded(op: Callable[..., Any], *numbers: Expr) -> Expr | None:
    """Compute with constants, unless exact ones would give a number that has no name."""
    with np.errstate(all="ignore"):
        value = float(op(*[number.value for number in numbers]))
    if any(number.free for number in numbers):
        return free(value)
    result = exact(0.0 if abs(value) < 1e-15 * abs(numbers[0].value) < 1e-13 else value)
    return None if result.free else result


def _gather(op: str, parts: Iterable[Expr], start: Expr) -> tuple[Expr, list[Expr]]:
    """Flatten a sum or a product into one number and the rest."""
    number, rest = start, []
    for part in parts:
        for item in part.args if part.op == op else (part,):
            if not item.is_number:
                rest.append(item)
            elif number is start:
                number = item
            elif both := _folded(np.add if op == "add" else np.multiply, number, item):
                number = both
            else:
                rest.append(item)
    return number, rest


def _joined(op: str, number: Expr, rest: list[Expr], neutral: Expr) -> Expr:
    rest.sort(key=lambda part: part.key)
    parts = rest if number.key == neutral.key else [number, *rest]
    return Expr(op, parts) if len(parts) > 1 else parts[0] if parts else neutral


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


def add(*terms: Expr) -> Expr:
    """Return a sum, with like terms collected."""
    number, rest = _gather("add", terms, ZERO)
    groups: dict[object, list[Expr]] = {}
    for term in rest:
        scale, body = split(term)
        if body.op == "add" and not scale.free:
            others = [t for t in rest if t is not term]
            return add(number, *others, *[mul(scale, inner) for inner in body.args])
        groups.setdefault(len(groups) if body.free or body is ONE else body.key, []).append(term)
    rest = [
        like[0] if len(like) == 1 else mul(add(*[split(t)[0] for t in like]), split(like[0])[1])
        for like in groups.values()
    ]
    return _joined("add", number, [term for term in rest if term.key != ZERO.key], ZERO)


def mul(*factors: Expr) -> Expr:
    """Return a product, with equal bases collected."""
    number, rest = _gather("mul", factors, ONE)
    if number.key == ZERO.key:
        return ZERO
    groups: dict[object, list[Expr]] = {}
    for factor in rest:
        base = as_power(factor)[0]
        key = "exp" if factor.op == "exp" else len(groups) if base.free else base.key
        groups.setdefault(len(groups) if factor.is_number else key, []).append(factor)
    if len(groups) < len(rest):
        return mul(number, *map(_merged, groups.values()))
    return _joined("mul", number, rest, ONE)


def _merged(like: list[Expr]) -> Expr:
    if len(like) == 1:
        return like[0]
    if like[0].op == "exp":
        return call("exp", add(*[factor.args[0] for factor in like]))
    return power(as_power(like[0])[0], add(*[as_power(factor)[1] for factor in like]))


def power(base: Expr, exponent: Expr | float) -> Expr:
    """Return a power. It is shared out among factors where their signs allow."""
    p = exponent if isinstance(exponent, Expr) else exact(exponent)
    if p.key == ZERO.key or base.key == ONE.key:
        return ONE
    if p.key == ONE.key:
        return base
    if base.is_number and p.is_number and (number := _folded(np.power, base, p)):
        return number
    whole = p.op == "exact" and p.value.is_integer()
    if base.op == "exp":
        return call("exp", mul(p, base.args[0]))
    if base.op == "pow" and base.args[1].key == "#2" and p.key == "#0.5":
        return call("abs", base.args[0])
    if base.op == "pow" and (whole or base.args[0].positive):
        return power(base.args[0], mul(base.args[1], p))
    if (
        base.op == "mul"
        and p.is_number
        and (apart := [f for f in base.args if whole or f.positive])
    ):
        together = mul(*[factor for factor in base.args if factor not in apart])
        return mul(*[power(factor, p) for factor in (*apart, together)])
    return Expr("pow", (base, p))


def _logarithm(argument: Expr) -> Expr | None:
    """Cancel a logarithm against an exponential or a power."""
    if argument.op == "exp":
        return argument.args[0]
    base, exponent = as_power(argument)
    if base is not argument and (base.positive or (exponent.op == "exact" and exponent.value % 2)):
        return mul(exponent, call("log", base))
    for factor in argument.args if argument.op == "mul" else ():
        if factor.op == "exp" or (factor.op == "exact" and math.isclose(factor.value, math.e)):
            rest = mul(*[other for other in argument.args if other is not factor])
            return add(call("log", factor), call("log", rest))
    return None


def call(name: str, argument: Expr) -> Expr:
    """Return a function's value."""
    if argument.is_number and (number := _folded(FUNCTIONS[name][0], argument)):
        return number
    if name == "log" and (simpler := _logarithm(argument)):
        return simpler
    if name == "abs" and argument.positive:
        return argument
    if name == "exp":
        terms = parts_of("add", argument)
        for term in terms:
            scale, body = split(term)
            if body.op == "log" or (term.op == "free" and abs(term.value) < 300):
                factor = power(body.args[0], scale) if body.args else call("exp", term)
                return mul(factor, call("exp", add(*[t for t in terms if t is not term])))
    if name not in ("exp", "log") and split(argument)[0].value < 0:
        mirrored = call(name, mul(MINUS, argument))
        return mirrored if name in ("cos", "cosh", "abs") else mul(MINUS, mirrored)
    return Expr(name, (argument,))


def rebuilt(expr: Expr, args: Sequence[Expr]) -> Expr:
    """Return the same operation on other arguments."""
    if all(new is old for new, old in zip(args, expr.args, strict=True)):
        return expr
    if expr.op in ("add", "mul"):
        return (add if expr.op == "add" else mul)(*args)
    return power(args[0], args[1]) if expr.op == "pow" else call(expr.op, args[0])


def combination(weights: Iterable[float], terms: Iterable[Expr]) -> Expr:
    """Return a sum of terms with free coefficients."""
    return add(*[mul(free(weight), term) for weight, term in zip(weights, terms, strict=True)])
