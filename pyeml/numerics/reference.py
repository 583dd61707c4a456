"""A formula's value by mpmath's own functions. No tree, rule or identity takes part."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from typing import Any

from pyeml.formulas.domain import step_conditions
from pyeml.formulas.formula import Condition, Formula, literal_value

_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "add": lambda _, x, y: x + y,
    "sub": lambda _, x, y: x - y,
    "mul": lambda _, x, y: x * y,
    "div": lambda _, x, y: x / y,
    "neg": lambda _, x: -x,
    "pi": lambda ctx: +ctx.pi,
    "i": lambda ctx: ctx.mpc(0, 1),
    "abs": lambda _, x: abs(x),
    "relu": lambda ctx, x: max(x, ctx.zero),
    "min": lambda _, x, y: min(x, y),
    "max": lambda _, x, y: max(x, y),
    "avg": lambda _, x, y: (x + y) / 2,
    "hypot": lambda ctx, x, y: ctx.sqrt(x * x + y * y),
    "softplus": lambda ctx, x: ctx.log1p(ctx.exp(x)),
    "logb": lambda ctx, x, y: ctx.log(y, x),
    "rpow": lambda ctx, x, y: ctx.power(x, y),
}
_MPMATH_NAMES = {
    "arcsin": "asin",
    "arccos": "acos",
    "arctan": "atan",
    "arsinh": "asinh",
    "arcosh": "acosh",
    "artanh": "atanh",
}
_GROWING = frozenset(
    {"exp", "sinh", "cosh", "tanh", "sigmoid", "softplus", "rpow"}
    | {"sin", "cos", "tan", "cot", "sec", "csc"}
)
_RELATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    "!=": operator.ne,
    "=": operator.eq,
    "^": lambda x, y: x > 0 or (x == 0 and y > 0),
}


class Undefined(ArithmeticError):
    """The point is outside the formula's real domain."""


class Reference:
    """The values of formulas at one point, in one mpmath context."""

    largest = 2**40
    """Functions of a larger argument count as an overflow."""

    def __init__(self, ctx: Any, point: Mapping[str, Any], *, real: bool = True) -> None:
        self.ctx = ctx
        self.point = point
        self.real = real
        """Whether a step outside its real domain is undefined, rather than complex."""
        self.values: dict[Formula, Any] = {}

    def __call__(self, formula: Formula) -> Any:
        """Return the formula's value, or raise an ArithmeticError."""
        for step in formula.steps(self.values):
            if self.real and not all(map(self.holds, step_conditions(step))):
                raise Undefined
            self.values[step] = self._step(step, [self.values[arg] for arg in step.args])
        return self.values[formula]

    def holds(self, condition: Condition) -> bool:
        """Tell whether a condition holds, up to rounding."""
        return bool(_RELATIONS[condition.relation](self(condition.left), self(condition.right)))

    def _step(self, step: Formula, args: list[Any]) -> Any:
        ctx, op = self.ctx, step.op
        if op == "var":
            return ctx.convert(self.point[step.data])
        if (value := literal_value(step)) is not None:
            return ctx.convert(value)
        if op == "ipow":
            return args[0] ** step.data
        if op in _GROWING and abs(args[-1]) > self.largest:
            raise OverflowError
        if op in _FUNCTIONS:
            return _FUNCTIONS[op](ctx, *args)
        return getattr(ctx, _MPMATH_NAMES.get(op, op))(*args)
