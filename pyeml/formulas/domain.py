"""Where each step of a formula is defined."""

from __future__ import annotations

from functools import cache

from pyeml.formulas.formula import ZERO, Condition, Formula
from pyeml.formulas.functions import FUNCTIONS
from pyeml.formulas.parser import parse_conditions


@cache
def _patterns(op: str) -> list[Condition]:
    domain = FUNCTIONS[op].domain if op in FUNCTIONS else ""
    return parse_conditions(domain) if domain else []


def step_conditions(step: Formula) -> list[Condition]:
    """List what this one step asks of its arguments."""
    if step.op == "div":
        return [Condition(step.args[1], "!=", ZERO)]
    if step.op == "ipow":
        return [Condition(step.args[0], "!=", ZERO)] if step.data < 0 else []
    if step.op == "rpow":
        return [Condition(step.args[0], "^", step.args[1])]
    patterns = _patterns(step.op)
    if not patterns:
        return []
    values = dict(zip("xy", step.args, strict=False))
    return [condition.substitute(values) for condition in patterns]
