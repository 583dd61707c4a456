"""Reading the operators and the constants that a chain starts from."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from pyeml import limits
from pyeml.chains.functions import Function
from pyeml.errors import InputError, shorten
from pyeml.formulas.formula import Formula
from pyeml.formulas.parser import parse_formula

EML = "exp(x) - log(y)"
_INFINITIES = {
    sign + word: factor * math.inf
    for sign, factor in (("", 1), ("+", 1), ("-", -1), ("−", -1))
    for word in ("inf", "infinity", "oo", "∞")
}


def given_functions(operators: Sequence[str], constants: Sequence[str]) -> list[Function]:
    """Name the operators op, or op1, op2 and so on. Their arguments are in alphabetical order."""
    texts = [part.strip() for text in constants for part in _listed(text)]
    texts = [text for text in dict.fromkeys(texts) if text.lower() not in ("", "none")]
    if not 1 <= len(operators) <= limits.GIVEN or len(texts) > limits.GIVEN:
        raise InputError(f"give 1 to {limits.GIVEN} operators, and at most as many constants")
    names = [f"op{k + 1}" for k in range(len(operators))] if len(operators) > 1 else ["op"]
    return [*map(_operator, names, operators), *map(_constant, texts)]


def _listed(text: str) -> list[str]:
    return [text] if "(" in text else text.split(",")


def _formula(text: str, kind: str) -> Formula:
    try:
        formula = parse_formula(text)
    except InputError as error:
        raise InputError(f"in the {kind}: {error}") from None
    if len(formula.steps()) > limits.SEARCH_STEPS:
        raise InputError(f"the {kind} has more than {limits.SEARCH_STEPS} steps")
    return formula


def _operator(name: str, text: str) -> Function:
    formula = _formula(text, "operator")
    variables = tuple(sorted(formula.variables()))
    if not 1 <= len(variables) <= 3:
        raise InputError(f"the operator {shorten(text)!r} must have one, two or three variables")
    return Function("eml" if str(formula) == EML else name, formula, variables)


def _constant(text: str) -> Function:
    if text.lower() in _INFINITIES:
        value = _INFINITIES[text.lower()]
        return Function(str(value), Formula("var", (), str(value)), bound={str(value): value})
    formula = _formula(text, "constant")
    constant = Function("".join(text.split()), formula)
    if formula.variables() or not np.isfinite(constant.meant()):
        raise InputError(f"{shorten(text)!r} is not a constant that a double can hold")
    return constant
