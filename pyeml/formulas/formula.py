"""The structure of a formula."""

from __future__ import annotations

from collections.abc import Container, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from pyeml.graphs import postorder

Rational = int | Fraction
"""An exact number. Whole numbers are kept as `int`, which is many times faster."""


class Formula:
    """One step of a formula, compared by identity.

    `op` is one of:

    - "num" (`data` is a Rational), "decimal" (`data` is its text), "var" (`data` is its name);
    - "pi" or "i";
    - "add", "sub", "mul", "div", "neg", or "ipow" (`data` is the integer exponent);
    - the name of a function in `pyeml.formulas.functions`.
    """

    __slots__ = ("args", "data", "offset", "op")

    def __init__(
        self, op: str, args: tuple[Formula, ...] = (), data: Any = None, offset: int = -1
    ) -> None:
        self.op = op
        self.args = args
        self.data = data
        self.offset = offset
        """Where the step stands in the user's text, or -1."""

    def steps(self, done: Container[Formula] = ()) -> list[Formula]:
        """List the steps, each after its arguments, leaving out those in `done`."""
        return postorder(self, _args, done)

    def variables(self) -> list[str]:
        """List the variables in order of first appearance."""
        return list(dict.fromkeys(step.data for step in self.steps() if step.op == "var"))

    def __str__(self) -> str:
        from pyeml.formulas.printing import plain_text

        return plain_text(self)


class Condition(NamedTuple):
    """`left relation right`, where the relation is "<", "<=", "!=" or "=".

    The relation "^" says that left^right is defined: 0 < left, or left = 0 and 0 < right.
    """

    left: Formula
    relation: str
    right: Formula

    def substitute(self, values: Mapping[str, Formula]) -> Condition:
        """Replace variables on both sides."""
        return Condition(
            substitute(self.left, values), self.relation, substitute(self.right, values)
        )

    def __str__(self) -> str:
        if self.relation == "^":
            return f"0 < {self.left}, or {self.left} = 0 and 0 < {self.right}"
        return f"{self.left} {self.relation} {self.right}"


def _args(formula: Formula) -> tuple[Formula, ...]:
    return formula.args


def rational(value: Rational) -> Rational:
    """Return a whole value as `int`."""
    return value.numerator if value.denominator == 1 else value


def number(value: Rational) -> Formula:
    """Return the formula for an exact number."""
    return Formula("num", (), rational(value))


def literal_value(formula: Formula) -> Rational | None:
    """Return the value of a "num" or "decimal" step, and None for any other."""
    if formula.op == "decimal":
        return rational(Fraction(formula.data))
    return formula.data if formula.op == "num" else None


def unit_sign(formula: Formula) -> int:
    """Return 1 for the formula i, −1 for −i, and 0 for any other."""
    if formula.op == "neg":
        return -(formula.args[0].op == "i")
    return int(formula.op == "i")


def apply(op: str, *args: Formula) -> Formula:
    """Return the formula that applies an operator or a function."""
    return Formula(op, args)


def power(base: Formula, exponent: int) -> Formula:
    """Return the formula for an integer power."""
    return Formula("ipow", (base,), exponent)


def substitute(formula: Formula, values: Mapping[str, Formula]) -> Formula:
    """Replace the named variables, all at once."""
    if not formula.args:
        return values.get(formula.data, formula) if formula.op == "var" else formula
    new: dict[Formula, Formula] = {}
    for step in formula.steps():
        if step.args:
            new[step] = Formula(step.op, tuple([new[a] for a in step.args]), step.data, step.offset)
        else:
            new[step] = substitute(step, values)
    return new[formula]


ZERO = number(0)
