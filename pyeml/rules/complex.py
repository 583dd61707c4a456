"""Identities between formulas with complex steps, and the domains of those steps.

Together they bring every function down to products, quotients, powers, `exp`, and the gate itself.
`EmlLean/Rules/Complex.lean` has the lemmas.
"""

from __future__ import annotations

from pyeml.rules.identities import identity

DOMAINS = {
    "log": ("z != 0",),
    **dict.fromkeys(("tan", "sec"), ("cos(z) != 0",)),
    **dict.fromkeys(("cot", "csc"), ("sin(z) != 0",)),
    "tanh": ("cosh(z) != 0",),
    "sigmoid": ("1 + exp(-z) != 0",),
    "softplus": ("1 + exp(z) != 0",),
    "arctan": ("z != i", "z != -i"),
    "artanh": ("z != 1", "z != -1"),
    "logb": ("z != 0", "z != 1", "w != 0"),
    "div": ("w != 0",),
    "rpow": ("z^w defined",),
}
"""Where each step of `z`, or of `z` and `w`, is defined. Any other is defined everywhere."""

_EXPANSIONS = {
    "neg": ("-z = -1 * z", ""),
    "log": ("log(z) = -(0 - log(z))", ""),
    "sinh": ("sinh(z) = (exp(2 * z) - 1) / (2 * exp(z))", ""),
    "cosh": ("cosh(z) = (exp(2 * z) + 1) / (2 * exp(z))", ""),
    "tanh": ("tanh(z) = 2 / (exp(-2 * z) + 1) - 1", "exp(-2 * z) + 1 != 0"),
    "sigmoid": ("sigmoid(z) = exp(z) / (exp(z) + 1)", "exp(z) + 1 != 0"),
    "softplus": ("softplus(z) = log(1 + exp(z))", ""),
    "sin": ("sin(z) = sinh(i * z) / i", ""),
    "cos": ("cos(z) = cosh(i * z)", ""),
    "tan": ("tan(z) = tanh(i * z) / i", "cosh(i * z) != 0"),
    "cot": ("cot(z) = cos(z) / sin(z)", ""),
    "sec": ("sec(z) = 1 / cos(z)", ""),
    "csc": ("csc(z) = 1 / sin(z)", ""),
    "arsinh": ("arsinh(z) = log(z + sqrt(z^2 + 1))", "z + sqrt(z^2 + 1) != 0"),
    "arcosh": (
        "arcosh(z) = log(z + sqrt(z + 1) * sqrt(z - 1))",
        "z + sqrt(z + 1) * sqrt(z - 1) != 0",
    ),
    "artanh": ("artanh(z) = (log(1 + z) - log(1 - z)) / 2", "1 + z != 0; 1 - z != 0"),
    "arcsin": ("arcsin(z) = log(i * z + sqrt(1 - z^2)) / i", "i * z + sqrt(1 - z^2) != 0"),
    "arccos": ("arccos(z) = pi / 2 - arcsin(z)", ""),
    "arctan": ("arctan(z) = artanh(i * z) / i", "i * z != 1; i * z != -1"),
    "logb": ("log(w, z) = log(w) / log(z)", "log(z) != 0"),
    "avg": ("avg(z, w) = (z + w) / 2", ""),
    "hypot": ("hypot(z, w) = sqrt(z^2 + w^2)", ""),
}
EXPANSIONS = {
    op: identity(f"complex_{op}", equation, "; ".join(DOMAINS.get(op, ())), gives)
    for op, (equation, gives) in _EXPANSIONS.items()
}
"""The steps that have no rule of their own, by `op`."""

# The gate subtracts only Log(exp w), which is w up to whole turns. Those turns, plus 1, make a
# number m that is never 0; and u − m = m·(u/m − 1) subtracts nothing but 1.
_TURNS = "(w - log(exp(w - 1)))"
subtraction = identity(
    "complex_sub",
    f"z - w = {_TURNS} * ((z - log(exp(w - 1))) / {_TURNS} - 1)",
    gives=f"{_TURNS} != 0",
)
addition = identity("complex_add", "z + w = -(-z - w)")
swapped_sum = identity("complex_add_comm", "z + w = w + z")
swapped_difference = identity("complex_sub_comm", "z - w = -(w - z)")
real_addition = identity("complex_add_real", "z + x = z - -x")

SMALL_POWERS = [
    identity(f"complex_pow_{name}", equation)
    for name, equation in (("zero", "z^0 = 1"), ("one", "z^1 = z"), ("two", "z^2 = z * z"))
]
power_of_nonzero = identity("complex_pow_of_ne", "z^w = exp(w * log(z))", "z != 0")

# z / pow_or_one(z, 1) is 0 at z = 0, and 1 elsewhere. That tells 0^0 = 1 from 0^w = 0.
_NOT_ZERO = "(z / pow_or_one(z, 1))"
_PROBE = f"((w - 1) * (1 - {_NOT_ZERO}) + 1)"
any_power = identity(
    "complex_pow",
    f"z^w = pow_or_one(z, w) * (({_NOT_ZERO} - 1) * ({_PROBE} / pow_or_one({_PROBE}, 1)) + 1)",
)
