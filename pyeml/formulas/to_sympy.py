"""Formulas as SymPy expressions, built by structure. No text is evaluated."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

import sympy

from pyeml import limits
from pyeml.errors import InputError
from pyeml.formulas.formula import Formula, literal_value

_DEPTH = limits.NESTING // 10
"""SymPy recurses on an expression's depth."""
_OPERATIONS: dict[str, Callable[..., Any]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.truediv,
    "neg": operator.neg,
    "rpow": operator.pow,
    "pi": lambda: sympy.pi,
    "i": lambda: sympy.I,
}


def to_sympy(formula: Formula) -> Any:
    """Convert a formula of the steps that `decompile` writes."""
    built: dict[Formula, Any] = {}
    depths: dict[Formula, int] = {}
    for step in formula.steps():
        args = [built[arg] for arg in step.args]
        flat = step.op in ("add", "sub", "mul")
        depths[step] = max((depths[arg] for arg in step.args), default=0) + (not flat)
        if depths[step] > _DEPTH:
            raise InputError(f"the formula nests more than {_DEPTH} deep, too deep for SymPy")
        if step.op == "var":
            built[step] = sympy.Symbol(step.data)
        elif (value := literal_value(step)) is not None:
            built[step] = sympy.Rational(value.numerator, value.denominator)
        elif step.op == "ipow":
            built[step] = args[0] ** step.data
        else:
            function = _OPERATIONS.get(step.op) or getattr(sympy, step.op.replace("arc", "a"))
            built[step] = function(*args)
    return built[formula]


def to_latex(formula: Formula) -> str:
    """Write a formula in LaTeX."""
    return str(sympy.latex(to_sympy(formula), ln_notation=True, inv_trig_style="full"))
