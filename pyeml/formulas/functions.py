"""The functions that a formula may use: their names and their real domains."""

from __future__ import annotations

from typing import NamedTuple


class Function(NamedTuple):
    """A function of `x`, or of `x` and `y`."""

    name: str
    """The step's `op`, and its name in Lean's `Eml.Real`."""
    aliases: str = ""
    domain: str = ""
    arity: int = 1


FUNCTIONS = {
    function.name: function
    for function in (
        Function("exp"),
        Function("log", "ln", "0 < x"),
        Function("sqrt", "", "0 <= x"),
        Function("sin"),
        Function("cos"),
        Function("tan", "", "cos(x) != 0"),
        Function("cot", "", "sin(x) != 0"),
        Function("sec", "", "cos(x) != 0"),
        Function("csc", "cosec", "sin(x) != 0"),
        Function("arcsin", "asin", "-1 <= x <= 1"),
        Function("arccos", "acos", "-1 <= x <= 1"),
        Function("arctan", "atan"),
        Function("sinh"),
        Function("cosh"),
        Function("tanh"),
        Function("arsinh", "asinh arcsinh"),
        Function("arcosh", "acosh arccosh", "1 <= x"),
        Function("artanh", "atanh arctanh", "-1 < x < 1"),
        Function("sigmoid", "logisticsigmoid expit"),
        Function("abs", "fabs"),
        Function("relu", "ramp"),
        Function("softplus"),
        Function("logb", "", "0 < x, x != 1, 0 < y", 2),
        Function("rpow", "", "", 2),  # Its domain is the relation "^".
        Function("hypot", arity=2),
        Function("avg", arity=2),
        Function("min", arity=2),
        Function("max", arity=2),
    )
}

SPELLINGS = {
    spelling: function.name
    for function in FUNCTIONS.values()
    if function.name not in ("logb", "rpow")
    for spelling in (function.name, *function.aliases.split())
} | {"log2": "log2", "log10": "log10", "pow": "pow", "power": "pow"}
"""Each lower-case name that users may call, and what the parser makes of it."""

CONSTANTS = {"e": "e", "E": "e", "ℯ": "e", "pi": "pi", "Pi": "pi", "π": "pi", "i": "i", "I": "i"}
"""The names that are constants, unless they are declared as variables."""

UNSUPPORTED = frozenset(
    {"floor", "ceil", "ceiling", "round", "sign", "mod", "gamma", "beta", "erf", "erfc", "zeta"}
    | {"factorial", "atan2", "arctan2", "crootof", "rootof", "lambertw", "cbrt"}
)
"""Well-known functions that are refused by name, with no guess at a typing error."""
