"""Reading a SymPy expression by its structure. No text is evaluated."""

from __future__ import annotations

from fractions import Fraction
from functools import reduce
from typing import Any

import sympy

from pyeml import limits
from pyeml.errors import InputError
from pyeml.formulas.formula import ZERO, Condition, Formula, Rational, apply, number
from pyeml.formulas.functions import FUNCTIONS, SPELLINGS
from pyeml.formulas.parser import raise_to
from pyeml.graphs import postorder
from pyeml.names import checked_name

_CONSTANTS = {sympy.pi: Formula("pi"), sympy.I: Formula("i"), sympy.E: apply("exp", number(1))}
_FOLDED = {sympy.Add: "add", sympy.Mul: "mul", sympy.Min: "min", sympy.Max: "max"}


def from_sympy(expression: Any) -> tuple[Formula, list[Condition]]:
    """Return the formula, and the signs that its symbols were declared with."""
    if not isinstance(expression, sympy.Expr):
        raise InputError(f"expected text or a SymPy expression, not {type(expression).__name__}")
    built: dict[Any, Formula] = {}
    for node in postorder(expression, _arguments):
        built[node] = _step(node, [built[arg] for arg in _arguments(node)])
    symbols = [node for node in built if node.is_Symbol]
    if len({built[symbol].data for symbol in symbols}) < len(symbols):
        raise InputError("two different SymPy symbols have the same name")
    return built[expression], [c for s in symbols for c in _declared_signs(s, built[s])]


def _arguments(node: Any) -> tuple[Any, ...]:
    known = node.func in _FOLDED or node.is_Pow or _function(node)
    return node.args if known else ()


def _function(node: Any) -> str | None:
    if not node.is_Function or isinstance(node, sympy.core.function.AppliedUndef):
        return None
    op = SPELLINGS.get(node.func.__name__.lower(), "")
    return op if op in FUNCTIONS else None


def _step(node: Any, args: list[Formula]) -> Formula:
    if node.is_Symbol:
        return Formula("var", (), checked_name(node.name))
    if node.is_Rational:
        return _number(Fraction(node.p, node.q))
    if node.is_Float:  # The decimal that it prints as, so that 0.1 is 1/10.
        if node and not -limits.NUMBER_DIGITS < sympy.log(abs(node), 10) < limits.NUMBER_DIGITS:
            raise _too_many_digits()
        exact_double = node._prec == 53 and sympy.Float(float(node)) == node
        return _number(Fraction(repr(float(node)) if exact_double else str(node)))
    if node in _CONSTANTS:
        return _CONSTANTS[node]
    if node.func in _FOLDED:
        return reduce(lambda a, b: apply(_FOLDED[node.func], a, b), args)
    if node.is_Pow:
        return apply("sqrt", args[0]) if node.exp is sympy.S.Half else raise_to(args[0], args[1])
    if op := _function(node):
        return apply("logb", *args[::-1]) if op == "log" and args[1:] else apply(op, *args)
    raise InputError(f"SymPy's {type(node).__name__} is not supported")


def _number(value: Rational) -> Formula:
    if max(abs(value.numerator), value.denominator) >= 10**limits.NUMBER_DIGITS:
        raise _too_many_digits()
    return number(value)


def _too_many_digits() -> InputError:
    return InputError(f"a number has more than {limits.NUMBER_DIGITS:,} digits")


def _declared_signs(symbol: Any, variable: Formula) -> list[Condition]:
    relation = "<" if symbol.is_nonzero else "<="
    if symbol.is_nonnegative:
        return [Condition(ZERO, relation, variable)]
    if symbol.is_nonpositive:
        return [Condition(variable, relation, ZERO)]
    return [Condition(variable, "!=", ZERO)] if symbol.is_nonzero else []
