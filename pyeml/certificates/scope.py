"""The names that a proof uses for variables and for nodes in normal form."""

from __future__ import annotations

from collections.abc import Sequence

from pyeml.certificates.notation import complex_text, real_text
from pyeml.compiler.nodes import Node
from pyeml.compiler.normaliser import left_side
from pyeml.formulas import printing as p
from pyeml.formulas.formula import Formula
from pyeml.graphs import postorder

POINT = "p'"
"""The proof's name for the list of the variables' values."""


def placeholder(index: int) -> str:
    """Stand in for a variable's name until every other name in the text is known."""
    return f"\0{index}\0"


class Scope:
    """Writes formulas, naming each compound node once with a `let`."""

    def __init__(self, variables: Sequence[str]) -> None:
        self.indices = {name: index for index, name in enumerate(variables)}
        self.mentioned: dict[Node, None] = {}
        self.complex_names: dict[Formula, str] = {}
        self.complex_lines: list[str] = []

    def name(self, step: Formula) -> str | Formula | None:
        """Name a step, where it has a name."""
        if step.op == "var":
            return placeholder(self.indices[step.data])
        if isinstance(step, Node) and step.args:
            self.mentioned[step] = None
            return f"n'{step.serial}"
        return left_side(step) if step.op == "by" else None

    def __call__(self, formula: Formula) -> str:
        """Write a formula so that it stands alone, as a real number."""
        text = real_text(formula, self.name, p.ATOM)
        return text if formula.op == "var" or text[0] == "n" else f"({text} : ℝ)"

    def complex(self, marked: Formula) -> str:
        """Write a formula with complex steps so that it stands alone."""
        names = self.complex_names
        for step in postorder(marked, lambda s: () if s.op == "cast" else s.args, names):
            if step.op == "cast" or not step.args:
                names[step] = complex_text(step, self.name)
                continue
            body = Formula(step.op, tuple(Formula(names[arg]) for arg in step.args), step.data)
            names[step] = f"z'{len(self.complex_lines) + 1}"
            self.complex_lines.append(
                f"let {names[step]} : ℂ := {complex_text(body, self.name, p.SUM)}"
            )
        return names[marked]

    def definitions(self) -> list[str]:
        """Define every node that was mentioned, and those inside them."""
        needed: dict[Node, None] = {}
        for node in list(self.mentioned):
            needed.update(dict.fromkeys(postorder(node, lambda n: n.args, needed)))
        lines = []
        for node in sorted((n for n in needed if n.args), key=lambda n: n.serial):
            body = node.unfold() if node.op in ("sum", "product") else Formula(node.op, node.args)
            lines.append(f"let n'{node.serial} : ℝ := {real_text(body, self.name)}")
        return lines + self.complex_lines
