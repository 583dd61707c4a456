"""The value of every node of a tree, with marks on those at the cut or at infinity."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pyeml.errors import UndecidedError
from pyeml.numerics.boxes import Arithmetic, Box, Imprecise, Special, Value
from pyeml.numerics.evaluate import Coordinate, Evaluation, bind, node_values, spell
from pyeml.trees.tree import Tree


class Line(NamedTuple):
    """One distinct gate. Its inputs are leaves, or earlier gates by name."""

    name: str
    left: str
    right: str
    value: str
    marks: list[str]


def trace(
    tree: Tree, point: Mapping[str, Coordinate], result: Evaluation, digits: int | None
) -> list[Line]:
    """List the gates, inputs first, at the cap of an evaluation that has succeeded."""
    arithmetic = Arithmetic(max(result.bits, result.cap), result.cap // 2)
    values = node_values(arithmetic, tree, bind(tree.variables, point))
    names = {node: node.name for node in values}
    lines: list[Line] = []
    for node, value in values.items():
        if node.children:
            left, right = node.children
            names[node] = f"#{len(lines) + 1}"
            marks = ["infinite"] * (value in (Special.NEG_INF, Special.POS_INF))
            marks += _marks_of_input(arithmetic, values[right])
            lines.append(
                Line(
                    names[node], names[left], names[right], _text(arithmetic, value, digits), marks
                )
            )
    return lines


def _text(arithmetic: Arithmetic, value: Value, digits: int | None) -> str:
    try:
        return spell(arithmetic, value, digits)
    except (OverflowError, UndecidedError):
        return "(too large to show)"
    except Imprecise:
        return "(not settled)"


def _marks_of_input(arithmetic: Arithmetic, value: Value) -> list[str]:
    logarithm = value if isinstance(value, Special) else arithmetic.log(value)
    if logarithm is Special.NEG_INF and not isinstance(value, Special):
        return ["takes Log 0"]
    on_cut = isinstance(logarithm, Box) and logarithm.turns == 1
    return ["on the cut"] * on_cut
