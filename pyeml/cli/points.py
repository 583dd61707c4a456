"""Reading `NAME=VALUE` arguments, exactly."""

from __future__ import annotations

import re

from pyeml.errors import InputError, shorten
from pyeml.formulas.formula import Rational, literal_value
from pyeml.formulas.parser import parse_formula
from pyeml.formulas.problem import Problem
from pyeml.names import checked_name
from pyeml.numerics.boxes import Special
from pyeml.numerics.evaluate import Coordinate

_DECIMAL = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_COMPLEX = re.compile(rf"\(?(?:([-+]?{_DECIMAL})(?=[-+)]|$))?(?:([-+]?{_DECIMAL})[ij])?\)?")


def read_point(words: list[str]) -> dict[str, Coordinate]:
    """Read values such as 1.5, 1+2j, -inf, or any formula without variables."""
    point = {}
    for word in words:
        name, equals, text = (part.strip() for part in word.partition("="))
        if not equals or not text:
            raise InputError(f"expected NAME=VALUE, such as x=1.5, not {shorten(word)!r}")
        name = checked_name(name)
        if name in point:
            raise InputError(f"{name} is given twice")
        try:
            point[name] = _value(text)
        except InputError as error:
            raise InputError(f"in the value of {name}: {error}") from None
    return point


def _value(text: str) -> Coordinate:
    if text.lstrip("+") in ("inf", "-inf"):
        return Special(text.lstrip("+"))
    if (match := _COMPLEX.fullmatch(text)) and any(match.groups()):
        return _signed(match[1] or "0"), _signed(match[2] or "0")
    from pyeml.compiler.compile import compile_problem

    formula = parse_formula(text)
    if formula.variables():
        raise InputError(f"{shorten(text)!r} is not a number")
    compiled = compile_problem(Problem(formula, [], text))
    normal = compiled.normaliser.normal.get(formula)
    return (normal.data, 0) if normal and normal.op == "num" else compiled.tree


def _signed(text: str) -> Rational:
    value = literal_value(parse_formula(text.lstrip("+-"))) or 0
    return -value if text[0] == "-" else value
