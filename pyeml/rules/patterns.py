"""The small language in which rules state what they need and yield.

Patterns are formulas over parameters: `z` and `w` are complex, `n` is an integer, and the rest
are real. A pattern with a complex parameter or with `i` has complex steps.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache

from pyeml.formulas.formula import ZERO, Condition, Formula, power, substitute
from pyeml.formulas.parser import parse_conditions, parse_formula

PARAMETERS = {**dict.fromkeys("xykuv", "real"), "z": "complex", "w": "complex", "n": "integer"}


@cache
def pattern(text: str) -> Formula:
    """Read a pattern. A power with the exponent `n` is an integer power, with the op "zpow"."""
    formula = parse_formula(text)
    if formula.op == "rpow" and formula.args[1].data == "n":
        return Formula("zpow", formula.args)
    return formula


@cache
def condition(text: str) -> Condition:
    """Read a comparison, `x^y defined`, or `z in strip`, which is −π < Im z < π."""
    if text.endswith(" in strip"):
        return Condition(pattern(text.removesuffix(" in strip")), "strip", ZERO)
    if text.endswith(" defined"):
        base, exponent = pattern(text.removesuffix(" defined")).args
        return Condition(base, "^", exponent)
    (comparison,) = parse_conditions(text)
    return comparison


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
