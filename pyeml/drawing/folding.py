"""Folding a tree into few boxes: known constants, known constructions, and single gates."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pyeml.compiler.compile import compile_problem
from pyeml.compiler.constants import constant
from pyeml.compiler.tiles import Tile
from pyeml.formulas.problem import read_problem
from pyeml.graphs import postorder
from pyeml.rules import circle
from pyeml.rules.primitives import PRIMITIVES
from pyeml.rules.rule import FORM_NAMES, LOGLOG, VAL
from pyeml.trees.matching import match_shape
from pyeml.trees.tree import Tree

_SMALL = {"exp": "a1E", "ln": "11aE1EE", "flip": "1a1EE", "flog": "1aE"}
"""`flip` is e − Log(exp a), and `flog` is e − Log a."""
_RULES = (
    circle.two_sin,
    circle.two_cos,
    circle.two_arctan,
    circle.tan,
    circle.cot,
    circle.arcsin,
    circle.arccos,
)
_CONSTANTS = {
    "π": circle.pi,
    "1/π": circle.inv_pi,
    "π²": circle.pi_squared,
    "−i": circle.loglog_minus_i,
}


class Box(NamedTuple):
    """A sub-tree, as a name applied to other sub-trees."""

    label: str
    inputs: tuple[Tree, ...]


def fold(tree: Tree, *, open_root: bool = False) -> dict[Tree, Box]:
    """Return a box for each distinct sub-tree that stays visible, inputs first."""
    boxes: dict[Tree, Box] = {}

    def inputs(node: Tree) -> tuple[Tree, ...]:
        boxes[node] = _box(node, tree.size - 1 if open_root else tree.size)
        return boxes[node].inputs

    return {node: boxes[node] for node in postorder(tree, inputs)}


def _box(node: Tree, largest: int) -> Box:
    """Fold a node by a known tree of at most that size."""
    if node.name or (node in _constants() and node.size <= largest):
        return Box(node.name or _constants()[node], ())
    for label, shape in _shapes():
        if shape.size <= min(node.size, largest) and (holes := match_shape(shape, node)):
            return Box(label, tuple(holes[name] for name in sorted(holes)))
    return Box("eml", node.children)


@cache
def _shapes() -> list[tuple[str, Tree]]:
    """The primitives' trees and the large rules' trees, the largest first."""
    shapes = {rule.tree: f"{rule.name} rule" for rule in _RULES}
    for primitive in PRIMITIVES.values():
        if primitive.kind in ("unary", "binary"):
            shapes[compile_problem(read_problem(primitive.text)).tree] = primitive.name
    shapes |= {Tree.parse(text): label for label, text in _SMALL.items()}
    return sorted(((label, tree) for tree, label in shapes.items()), key=lambda s: -s[1].size)


@cache
def _constants() -> dict[Tree, str]:
    """Small numbers and the circle's constants, in each form in which the compiler keeps them."""
    return {tree: label for label, tree in reversed(list(_labelled_constants()))}


def _labelled_constants() -> Iterator[tuple[str, Tree]]:
    yield "e", Tree.parse("11E")
    yield "i", circle.i.tree
    tiles = {
        str(n).replace("-", "−"): constant(n)
        for n in (0, *[s * k for k in range(1, 13) for s in (1, -1)])
    }
    tiles |= {label: Tile([rule()], True) for label, rule in _CONSTANTS.items()}
    for form in range(len(FORM_NAMES)):
        for label, tile in tiles.items():
            if form != LOGLOG or tile.nonzero:
                yield label if form == VAL else f"{FORM_NAMES[form]} {label}", tile[form].tree()
