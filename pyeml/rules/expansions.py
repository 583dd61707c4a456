"""The identities that bring two formulas to one expanded form, so that they can be compared.

Only `verify` and `decompile` use them. Their lemmas are in `EmlLean/Rules/Expansions.lean`.
"""

from __future__ import annotations

from pyeml.rules.identities import identity

DEFINITIONS = {
    "tan": identity("tan_as_ratio", "tan(x) = sin(x) / cos(x)"),
    "cot": identity("cot_as_ratio", "cot(x) = cos(x) / sin(x)"),
    "arccos": identity("arccos_by_arcsin", "arccos(x) = pi / 2 - arcsin(x)", "-1 <= x; x <= 1"),
}
SYMMETRIES = {
    "sin": identity("sin_odd", "sin(x) = -sin(y)", "y = -x"),
    "cos": identity("cos_even", "cos(x) = cos(y)", "y = -x"),
    "arctan": identity("arctan_odd", "arctan(x) = -arctan(y)", "y = -x"),
    "arcsin": identity("arcsin_odd", "arcsin(x) = -arcsin(y)", "y = -x; -1 <= x; x <= 1"),
}

distribute = identity("distribute", "k = u * x + u * y", "k = u * v; v = x + y")
exp_of_sum = identity("exp_of_sum", "exp(k) = exp(x) * exp(y)", "k = x + y")
exp_of_multiple = identity("exp_of_multiple", "exp(y) = exp(x)^n", "k = n; y = k * x")
power_of_exp = identity("power_of_exp", "exp(x)^n = exp(k * x)", "k = n")
log_of_product = identity(
    "log_of_product", "log(k) = log(x) + log(y)", "k = x * y; 0 < k; 0 < x", "0 < y"
)
log_of_inverse = identity("log_of_inverse", "log(k) = -log(x)", "k = 1 / x; 0 < k", "0 < x")

# Solving k = 0, in the case where it is.
solve = identity("solve", "x = y", "k = u * (x - y); k = 0; u != 0")
solve_log = identity(
    "solve_log", "log(x) = y", "k = u * (log(x) - y); k = 0; u != 0; 0 < x", "x - exp(y) = 0"
)
solve_exp = identity(
    "solve_exp", "exp(x) = y", "k = u * (exp(x) - y); k = 0; u != 0; 0 < y", "x - log(y) = 0"
)

within_strip = identity("within_strip", "x = x", "-1 <= x; x <= 1", "-pi < x; x <= pi")
