"""The small language in which rules state what they need and yield.

Patterns are formulas over parameters: `z` and `w` are complex, `n` is an integer, and the rest
are real. A pattern with a complex parameter or with `i` has complex steps.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cache

from pyeml.formulas.formula import ZERO, Condition, Formula, power, substitute
from pyeml.formulas.parser import parse_formula

PARAMETERS = {**dict.fromkeys("xykuv", "real"), "z": "complex", "w": "complex", "n": "integer"}


def _read(formula: Formula) -> Formula:
    """Give their own ops to the constant `gamma`, and to powers with the exponent `n`."""
    if formula.op == "var":
        return Formula("gamma") if formula.data == "gamma" else formula
    args = tuple(map(_read, formula.args))
    op = "zpow" if formula.op == "rpow" and args[1].data == "n" else formula.op
    return Formula(op, args, formula.data)


@cache
def pattern(text: str) -> Formula:
    """Read a pattern. Besides users' functions it may call `pow_or_one`."""
    return _read(parse_formula(text, binary=("pow_or_one",)))


def is_complex(formula: Formula) -> bool:
    """Tell whether a pattern has complex steps."""
    return any(
        s.op in ("i", "gamma") or PARAMETERS.get(s.data) == "complex" for s in formula.steps()
    )


def with_casts(formula: Formula) -> Formula:
    """Wrap each largest real part of a pattern in a step with the op "cast"."""
    if not is_complex(formula):
        return Formula("cast", (formula,))
    if formula.op == "zpow":
        return Formula("zpow", (with_casts(formula.args[0]), formula.args[1]))
    return Formula(formula.op, tuple(map(with_casts, formula.args)), formula.data)


@cache
def condition(text: str) -> Condition:
    """Read a comparison, `x^y defined`, or `z in strip`, which is −π < Im z < π."""
    if text.endswith(" in strip"):
        return Condition(pattern(text.removesuffix(" in strip")), "strip", ZERO)
    if text.endswith(" defined"):
        base, exponent = pattern(text.removesuffix(" defined")).args
        return Condition(base, "^", exponent)
    (relation,) = re.findall(" (<=|<|!=|=) ", text)
    left, right = text.split(f" {relation} ")
    return Condition(pattern(left), relation, pattern(right))


def match(text: str, subject: Formula, values: dict[str, Formula]) -> None:
    """Add to `values` the parameters that a subject shows, as far as it has a pattern's shape."""
    pairs = [(pattern(text), subject)]
    for wanted, found in pairs:
        if wanted.op == "var":
            values.setdefault(wanted.data, found)
        elif wanted.op == found.op:
            pairs += zip(wanted.args, found.args, strict=True)


def instantiate(text: str, values: Mapping[str, Formula]) -> Formula:
    """Return a pattern with its parameters filled in."""
    formula = substitute(pattern(text), values)
    return power(formula.args[0], formula.args[1].data) if formula.op == "zpow" else formula


def parameters(patterns: Iterable[str], conditions: Iterable[str]) -> list[str]:
    """List the parameters that occur, in their standard order."""
    formulas = [pattern(text) for text in patterns]
    formulas += [side for c in map(condition, conditions) for side in (c.left, c.right)]
    used = {name for formula in formulas for name in formula.variables()}
    return [name for name in PARAMETERS if name in used]
