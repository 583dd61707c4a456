"""Solving a formula for a variable that it holds once."""

from __future__ import annotations

from pyeml.formulas.formula import Formula, number, substitute
from pyeml.formulas.parser import parse_formula

RESULT = "?"
"""The variable that stands for the formula's value in a solution."""

_PAIRS = [
    ("exp", "log"),
    *((f, f"arc{f}") for f in ("sin", "cos", "tan")),
    *((f, f"ar{f}") for f in ("sinh", "cosh", "tanh")),
]
_SOLUTIONS = {
    **{f: (f"{g}(t)",) for pair in _PAIRS for f, g in (pair, pair[::-1])},
    "neg": ("-t",),
    "sqrt": ("t^2",),
    "sigmoid": ("log(t / (1 - t))",),
    "ipow": ("t^(1/n)",),
    "add": ("t - b", "t - a"),
    "sub": ("t + b", "a - t"),
    "mul": ("t / b", "t / a"),
    "div": ("t * b", "a / t"),
    "rpow": ("t^(1/b)", "log(t, a)"),
    "logb": ("b^(1/t)", "a^t"),
    "hypot": ("sqrt(t^2 - b^2)", "sqrt(t^2 - a^2)"),
    "avg": ("2*t - b", "2*t - a"),
}
"""For each argument, a or b, of a step with the value t: one value that it may have."""


def solved(formula: Formula, variable: str) -> Formula | None:
    """Return the variable in terms of `RESULT` and the other variables, if that is plain."""
    wanted = Formula("var", (), RESULT)
    while formula.args:
        holders = [k for k, arg in enumerate(formula.args) if variable in arg.variables()]
        if len(holders) != 1 or formula.op not in _SOLUTIONS:
            return None
        given = {"t": wanted, **dict(zip("ab", formula.args, strict=False))}
        if formula.op == "ipow":
            given["n"] = number(formula.data)
        wanted = substitute(parse_formula(_SOLUTIONS[formula.op][holders[0]]), given)
        formula = formula.args[holders[0]]
    return wanted
