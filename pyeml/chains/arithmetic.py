"""A formula's steps on complex numbers: on arrays of doubles to search, and in mpmath to check.

Both follow the specification of trees: exp(−∞) = 0, Log 0 = −∞ and Log(±∞) = +∞. Infinities may
be added and negated, and dividing by one gives 0. Any other step on an infinity, and dividing by 0,
gives NaN. What rounding left of a zero is taken for zero, so a value on a cut is exactly there.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numba import vectorize

from pyeml.formulas.formula import Formula, literal_value
from pyeml.numerics.gatewise import context
from pyeml.numerics.reference import Reference
from pyeml.searching import gate
from pyeml.searching.distinct import Array

Arithmetic = Callable[[Formula, Mapping[str, Any]], Any]
"""Evaluates a formula, given its variables."""


def _ufunc(function: Callable[..., complex]) -> Any:
    signature = f"c16({', '.join(['c16'] * function.__code__.co_argcount)})"
    return vectorize([signature], cache=True)(function)  # type: ignore[no-untyped-call]


@_ufunc
def _exp(z: complex) -> complex:
    return gate.exponential(z)


@_ufunc
def _log(z: complex) -> complex:
    return gate.logarithm(z, gate.ANY)


@_ufunc
def _sub(a: complex, b: complex) -> complex:
    return gate.difference(a, b)


@_ufunc
def _tidy(z: complex) -> complex:
    size = gate.norm(z)
    if not size < math.inf:
        return gate.LOST
    return complex(gate.snapped(z.real, size), gate.snapped(z.imag, size))


_WITH_INFINITIES: dict[str, Callable[..., Any]] = {
    "exp": _exp,
    "log": _log,
    "sub": _sub,
    "add": lambda a, b: _sub(a, -b),
    "neg": lambda a: _sub(0j, a),
}
_OTHERS: dict[str, Callable[..., Any]] = {
    "pi": lambda: math.pi,
    "i": lambda: 1j,
    "mul": np.multiply,
    "div": np.divide,
    "rpow": np.power,
    "cot": lambda x: 1 / np.tan(x),
    "sec": lambda x: 1 / np.cos(x),
    "csc": lambda x: 1 / np.sin(x),
    "arsinh": np.arcsinh,
    "arcosh": np.arccosh,
    "artanh": np.arctanh,
    "sigmoid": lambda x: 1 / _sub(_exp(-x), -1 + 0j),
    "softplus": lambda x: _log(_sub(_exp(x), -1 + 0j)),
    "logb": lambda x, y: _log(y) / _log(x),
    "hypot": lambda x, y: np.sqrt(_sub(x * x, -y * y)),
    "avg": lambda x, y: _sub(x, -y) / 2,
    "relu": lambda x: np.where(x.imag == 0, np.maximum(x, 0), np.nan),
    "min": lambda x, y: np.where((x.imag == 0) & (y.imag == 0), np.minimum(x, y), np.nan),
    "max": lambda x, y: np.where((x.imag == 0) & (y.imag == 0), np.maximum(x, y), np.nan),
}


@lru_cache(maxsize=256)
def _program(formula: Formula) -> list[tuple[Any, list[int]]]:
    """List the steps: a variable's name, or a function with the places of its arguments."""
    steps = formula.steps()
    return [(_function(step), [steps.index(arg) for arg in step.args]) for step in steps]


def _function(step: Formula) -> Any:
    op = step.op
    if op == "var" or op in _WITH_INFINITIES:
        return _WITH_INFINITIES.get(op, step.data)
    if (number := literal_value(step)) is not None:
        return lambda: np.complex128(number if -1e300 < number < 1e300 else math.nan)
    if op == "ipow":
        return lambda z: _tidy(np.power(z, step.data))
    plain = _OTHERS.get(op) or getattr(np, op)
    return lambda *args: _tidy(plain(*args))


@np.errstate(all="ignore")
def doubles(formula: Formula, point: Mapping[str, Any]) -> Array:
    """Evaluate on complex arrays. NaN also marks an overflow, or a term too small to count."""
    values: list[Any] = []
    for step, places in _program(formula):
        if isinstance(step, str):
            values.append(np.asarray(point[step], complex))
        else:
            values.append(step(*[values[k] for k in places]))
    return np.asarray(values[-1])


CONTEXT = context(320)
_NOISE = CONTEXT.mpf(2) ** -240
_FAINT = CONTEXT.mpf(2) ** -80


class _Snapping(Reference):
    largest = 2**64
    strict = False

    def _step(self, step: Formula, args: list[Any]) -> Any:
        ctx, op = self.ctx, step.op
        if not all(map(ctx.isfinite, args)):
            return self._at_infinity(op, args)
        if op == "log" and not args[0]:
            return ctx.ninf
        if self.strict and op in ("add", "sub", "exp"):
            sizes = sorted(map(abs, args if op != "exp" else [*args, ctx.one]))
            if 0 < sizes[0] < _FAINT * sizes[1]:
                raise OverflowError
        value = super()._step(step, args)
        if op == "var" or not ctx.isfinite(value):
            return value if op == "var" else ctx.nan
        scales = [value, *args] if op in ("add", "sub") else [value, op in ("log", "logb")]
        floor = _NOISE * max(abs(z.real) + abs(z.imag) for z in scales)
        re, im = (part if abs(part) > floor else ctx.zero for part in (value.real, value.imag))
        return ctx.mpc(re, im) if im else re

    def _at_infinity(self, op: str, args: list[Any]) -> Any:
        ctx = self.ctx
        if any(map(ctx.isnan, args)):
            return ctx.nan
        if op in ("add", "sub", "neg"):
            return super()._step(Formula(op), [arg.real for arg in args])
        if op == "exp":
            return ctx.exp(args[0])
        if op == "log":
            return ctx.inf
        return ctx.zero if op == "div" and ctx.isfinite(args[0]) else ctx.nan


def precise(formula: Formula, point: Mapping[str, Any], strict: bool = False) -> Any:
    """Evaluate at 320 bits. `OverflowError` says that a value is too large to tell."""
    reference = _Snapping(CONTEXT, point, real=False)
    reference.strict = strict
    try:
        return reference(formula)
    except (ZeroDivisionError, TypeError, ValueError):  # The last two: no order, or a pole.
        return CONTEXT.nan


def careful(formula: Formula, point: Mapping[str, Any]) -> Any:
    """The same, but a term that is lost beside a far larger one counts as too large too."""
    return precise(formula, point, strict=True)
