"""Sums and products as syntax, for the checkers in `EmlLean/Algebra/`."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pyeml.compiler.collect import KINDS
from pyeml.compiler.nodes import Node
from pyeml.compiler.normaliser import left_side
from pyeml.formulas.formula import Formula, Rational
from pyeml.graphs import flatten

BY_KERNEL = "(by decide +kernel)"


def number_syntax(value: Rational) -> str:
    """Write an exact number as an `Algebra.Expr`."""
    top = f"(.nat {abs(value.numerator)})"
    top = f"(.neg {top})" if value < 0 else top
    return top if value.denominator == 1 else f"(.div {top} (.nat {value.denominator}))"


def _decimal_syntax(text: str) -> str:
    """Write a decimal literal with the mantissa and the exponent that Lean reads from it."""
    mantissa, _, exponent = text.partition("e")
    whole, _, fraction = mantissa.partition(".")
    power = int(exponent or 0) - len(fraction)
    return f"(.sci {int(whole + fraction)} {str(power < 0).lower()} {abs(power)})"


class Reifier:
    """Writes formulas of one kind, "sum" or "product", over a common list of atoms."""

    def __init__(self, kind: str, node_of: Callable[[Formula], Node]) -> None:
        self.kind = kind
        self.node_of = node_of
        self.atoms: dict[Node, int] = {}
        self.inverted: dict[Node, None] = {}
        """The atoms that stand in a divisor, which must not be 0."""

    def __call__(self, formula: Formula) -> str:
        """Write a formula as an `Algebra.Expr`."""
        return flatten((formula, False), self._parts)

    def _parts(self, item: tuple[Formula, bool]) -> Sequence[tuple[Formula, bool] | str]:
        step, inverted = item
        if step.op == "num":
            return (number_syntax(step.data),)
        if step.op == "decimal":
            return (_decimal_syntax(step.data),)
        if step.op == "by":
            return ((left_side(step), inverted),)
        if isinstance(step, Node) and self._opens(step):
            return ((step.unfold(), inverted),)
        if step.op == "ipow":
            base = (step.args[0], inverted or step.data < 0)
            return "(.zpow " if step.data < 0 else "(.pow ", base, f" ({step.data}))"
        if step.op == "neg":
            return "(.neg ", (step.args[0], inverted), ")"
        if step.op in KINDS:
            right = (step.args[1], inverted or step.op == "div")
            return f"(.{step.op} ", (step.args[0], inverted), " ", right, ")"
        atom = self.node_of(step)
        if inverted:
            self.inverted[atom] = None
        return (f"(.atom {self.atoms.setdefault(atom, len(self.atoms))})",)

    def _opens(self, node: Node) -> bool:
        return node.op == self.kind or (node.op == "sum" and node.split()[1] is not node)


def enclosure_syntax(node: Node) -> tuple[str, list[Formula]]:
    """Write a node as an `Enclosure.Expr`, and list the variables that are its atoms."""
    atoms: dict[Formula, int] = {}

    def parts(step: Formula) -> Sequence[Formula | str]:
        if step.op == "num":
            return (number_syntax(step.data),)
        if step.op == "var":
            return (f"(.atom {atoms.setdefault(step, len(atoms))})",)
        if isinstance(step, Node) and step.op in ("sum", "product"):
            return (step.unfold(),)
        if step.op == "ipow":
            return "(.zpow " if step.data < 0 else "(.pow ", step.args[0], f" ({step.data}))"
        return f"(.{step.op}", *[part for arg in step.args for part in (" ", arg)], ")"

    start: Formula = node
    return flatten(start, parts), list(atoms)


def array_syntax(entries: Sequence[str], start: int = 0) -> str:
    """Write a balanced `Lean.RArray` of real numbers."""
    if len(entries) <= 1:
        return f"(.leaf {entries[0] if entries else '(0 : ℝ)'})"
    half = len(entries) // 2
    left, right = array_syntax(entries[:half], start), array_syntax(entries[half:], start + half)
    return f"(.branch {start + half} {left} {right})"
