"""Identities between real formulas, each justified by the lemma `Eml.Identities.<name>`."""

from __future__ import annotations

from typing import NamedTuple

from pyeml.rules import patterns


class Identity(NamedTuple):
    """`left` equals `right` wherever the conditions in `needs` hold."""

    name: str
    left: str
    right: str
    needs: tuple[str, ...]
    gives: tuple[str, ...]
    """Conditions that make `right` defined. The lemma `<name>_gives` proves them all."""

    def parameters(self) -> list[str]:
        """List the parameters, in the order in which the identity's theorem takes them."""
        return patterns.parameters((self.left, self.right), self.needs)


IDENTITIES: dict[str, Identity] = {}


def identity(name: str, equation: str, needs: str = "", gives: str = "") -> Identity:
    """Enter an identity in the table."""
    left, right = equation.split(" = ")
    conditions = (tuple(filter(None, text.split("; "))) for text in (needs, gives))
    IDENTITIES[name] = Identity(name, left, right, *conditions)
    return IDENTITIES[name]


EXPANSIONS = {
    entry.name: entry
    for entry in (
        # Through exp(2x), so that no gate takes an exponential of an exponential.
        identity("sinh", "sinh(x) = (exp(2 * x) - 1) / (2 * exp(x))"),
        identity("cosh", "cosh(x) = (exp(2 * x) + 1) / (2 * exp(x))"),
        identity("tanh", "tanh(x) = 2 / (exp(-2 * x) + 1) - 1"),
        identity("sigmoid", "sigmoid(x) = 1 / (1 + exp(-x))"),
        identity("softplus", "softplus(x) = log(1 + exp(x))"),
        identity("arsinh", "arsinh(x) = log(x + sqrt(x^2 + 1))", "", "0 < x + sqrt(x^2 + 1)"),
        identity(
            "arcosh",
            "arcosh(x) = log(x + sqrt(x^2 - 1))",
            "1 <= x",
            "0 <= x^2 - 1; 0 < x + sqrt(x^2 - 1)",
        ),
        identity("artanh", "artanh(x) = (log(1 + x) - log(1 - x)) / 2", "-1 < x; x < 1"),
        identity("logb", "log(y, x) = log(y) / log(x)", "0 < x; x != 1", "log(x) != 0"),
        identity("sec", "sec(x) = 1 / cos(x)"),
        identity("csc", "csc(x) = 1 / sin(x)"),
        identity("hypot", "hypot(x, y) = sqrt(x^2 + y^2)"),
        identity("avg", "avg(x, y) = (x + y) / 2"),
        identity("abs", "abs(x) = sqrt(x^2)"),
        identity("relu", "relu(x) = (x + abs(x)) / 2"),
        identity("max", "max(x, y) = (x + y + abs(x - y)) / 2"),
        identity("min", "min(x, y) = (x + y - abs(x - y)) / 2"),
    )
}
"""The functions that have no rule of their own, by `op`."""

SPECIAL_VALUES = [
    identity(name, f"{op}(x) = {value}", f"x = {argument}")
    for name, op, argument, value in (
        ("exp_at_zero", "exp", "0", "1"),
        ("log_at_one", "log", "1", "0"),
        ("sin_at_zero", "sin", "0", "0"),
        ("cos_at_zero", "cos", "0", "1"),
        ("tan_at_zero", "tan", "0", "0"),
        ("arcsin_at_zero", "arcsin", "0", "0"),
        ("arcsin_at_one", "arcsin", "1", "pi / 2"),
        ("arcsin_at_minus_one", "arcsin", "-1", "-pi / 2"),
        ("arccos_at_zero", "arccos", "0", "pi / 2"),
        ("arccos_at_one", "arccos", "1", "0"),
        ("arccos_at_minus_one", "arccos", "-1", "pi"),
        ("arctan_at_zero", "arctan", "0", "0"),
        ("arctan_at_one", "arctan", "1", "pi / 4"),
    )
]

exp_log = identity("exp_log", "exp(log(x)) = x", "0 < x")
log_exp = identity("log_exp", "log(exp(x)) = x")
log_ratio = identity(
    "log_ratio", "log(k) = log(x) - log(y)", "k = x / y; 0 < k; 0 < x + y", "0 < x; 0 < y"
)
sqrt_square = identity("sqrt_square", "sqrt(x) = y", "0 <= y; x = y^2")
square_sqrt = identity("square_sqrt", "sqrt(x)^2 = x", "0 <= x")
sqrt_positive = identity("sqrt_positive", "sqrt(x) = exp(log(x) / 2)", "0 < x")
rpow_positive = identity("rpow_positive", "x^y = exp(y * log(x))", "0 < x")
rpow_of_zero = identity("rpow_of_zero", "x^y = 0", "x = 0; x^y defined", "0 < y")
rpow_halves = identity("rpow_halves", "x^y = sqrt(x)^n", "k = n; k = 2 * y; x^y defined")
arc_root = identity("arc_root", "sqrt(1 - x^2) = sqrt(1 - x^2)", "-1 <= x; x <= 1", "0 <= 1 - x^2")

# Turns of the circle, by the function's `op`.
_TURNS = "k = n; x = y + 2 * k * pi"
WHOLE_TURNS = {op: identity(f"{op}_turns", f"{op}(x) = {op}(y)", _TURNS) for op in ("sin", "cos")}
QUARTER_TURNS = {
    "sin": identity("sin_quarter", "sin(x) = cos(y)", "x = y + pi / 2"),
    "cos": identity("cos_quarter", "cos(x) = -sin(y)", "x = y + pi / 2"),
}

# One circular function costs less than two, and cos less than sin.
sin_squared = identity("sin_squared", "sin(x)^2 = (1 - cos(2 * x)) / 2")
sin_cos = identity("sin_cos", "sin(x) * cos(x) = sin(2 * x) / 2")
sqrt_mul = identity("sqrt_mul", "sqrt(x) * sqrt(y) = sqrt(x * y)", "0 <= x; 0 <= y", "0 <= x * y")
common_factor = identity("common_factor", "u + v = k * (x + y)", "u = k * x; v = k * y")

# Primitives that were written out.
sin_by_tan = identity("sin_by_tan", "sin(x) = tan(x) * cos(x)", "cos(x) != 0")
cos_by_cot = identity("cos_by_cot", "cos(x) = cot(x) * sin(x)", "sin(x) != 0")
exp_by_sinh = identity("exp_by_sinh", "k * exp(y) = k * exp(x) - 2 * k * sinh(x)", "y = -x")
exp_by_cosh = identity("exp_by_cosh", "k * exp(y) = 2 * k * cosh(x) - k * exp(x)", "y = -x")
arcsin_by_arccos = identity(
    "arcsin_by_arccos", "k * arcsin(x) = k * pi / 2 - k * arccos(x)", "-1 <= x; x <= 1"
)
expm1_by_tanh = identity("expm1_by_tanh", "y = tanh(x / 2) * (exp(x) + 1)", "y = exp(x) - 1")
logistic = identity("logistic", "y = (exp(-x) + 1) / exp(-x)", "y = exp(x) + 1")
