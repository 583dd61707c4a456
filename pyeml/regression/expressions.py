"""Building candidate formulas, in a normal form.

The constructors may widen a domain, as exp(log(x)) = x does. That is harmless: a candidate is
judged on the data only after it is built.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from pyeml.regression.nodes import (
    FUNCTIONS,
    MINUS,
    ONE,
    ZERO,
    Expr,
    as_power,
    exact,
    free,
    parts_of,
    split,
)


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
