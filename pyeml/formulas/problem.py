"""A formula together with what is assumed of its variables."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from pyeml.errors import InputError, locate, shorten
from pyeml.formulas.formula import Condition, Formula
from pyeml.formulas.parser import parse_conditions, parse_formula
from pyeml.names import checked_name

Texts = str | Iterable[str]


class Problem(NamedTuple):
    """What the user asks about."""

    formula: Formula
    assumptions: list[Condition]
    text: str
    """The formula as it was typed; empty if it came from SymPy."""
    finite: bool = False
    """Whether no node of the tree may take Log 0."""
    complex: bool = False
    """Whether the variables are complex, where no assumption orders them."""

    @property
    def mentions_i(self) -> bool:
        """Tell whether the formula or an assumption has the imaginary unit."""
        sides = [side for c in self.assumptions for side in (c.left, c.right)]
        return any(step.op == "i" for formula in (self.formula, *sides) for step in formula.steps())

    def locate(self, message: str, step: Formula) -> str:
        """Add to a message the place of a step, where it has one."""
        return locate(message, self.text, step.offset) if step.offset >= 0 else message


def as_list(texts: Texts | None) -> list[str]:
    """Accept one text or several."""
    return [texts] if isinstance(texts, str) else list(texts or ())


def read_problem(
    source: Any,
    assume: Texts | None = None,
    var: Texts | None = None,
    *,
    finite: bool = False,
    complex: bool = False,
) -> Problem:
    """Read a formula from text or SymPy, with its assumptions and its declared variables."""
    declared = {checked_name(n) for names in as_list(var) for n in names.replace(",", " ").split()}
    assumptions: list[Condition] = []
    if isinstance(source, str):
        formula, text = parse_formula(source, declared), source
    else:
        from pyeml.formulas.from_sympy import from_sympy

        (formula, assumptions), text = from_sympy(source), ""
    for assumption in as_list(assume):
        assumptions += _read_assumption(assumption, formula.variables())
    return Problem(formula, assumptions, text, finite, complex)


def _read_assumption(text: str, variables: list[str]) -> list[Condition]:
    try:
        conditions = parse_conditions(text, variables)
    except InputError as error:
        raise InputError(f"in the assumption: {error}") from None
    for condition in conditions:
        steps = condition.left.steps() + condition.right.steps()
        for step in steps:
            step.offset = -1  # Offsets refer to the formula's text only.
            if step.op == "var" and step.data not in variables:
                raise InputError(
                    f"the assumption {shorten(text)!r} names {step.data}, "
                    "which is not a variable of the formula"
                )
    return conditions
