"""Where a differentiable tree has its gates.

Gates are numbered level by level. Input 0 is the output, and gate g has the inputs 2g + 1 and
2g + 2. So an odd input goes into an exp, and an even one into a Log.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyeml.errors import InputError
from pyeml.trees.tree import ONE, Tree, eml, leaf

MOST_GATES = 511
"""As many as a full tree of depth 9 has."""


class Shape(NamedTuple):
    """A binary tree of gates."""

    below: list[int]
    """For each input, the gate that feeds it, or -1."""
    levels: list[range]
    """The inputs at each depth, from the output down."""
    picks: list[str | None]
    """What the starting tree has at each input: a leaf's name, "" for a gate, or nothing."""

    def tree(self, choices: Sequence[int], names: Sequence[str]) -> Tree:
        """Build the tree whose inputs each take one of 1, the variables, and the gate below."""
        leaves = [ONE, *map(leaf, names)]
        trees = [ONE] * len(choices)
        for k in reversed(range(len(choices))):
            left = 2 * self.below[k] + 1
            is_leaf = choices[k] < len(leaves)
            trees[k] = leaves[choices[k]] if is_leaf else eml(trees[left], trees[left + 1])
        return trees[0]


def make_shape(depth: int, start: Tree | None = None, spare: int = 0) -> Shape:
    """Join the full tree of a depth to `start`, with `spare` levels under each of its leaves."""
    shape = Shape([], [], [])
    gates = 0
    level: list[tuple[Tree | None, int]] = [(start and start.bare, depth)]
    while level:
        shape.levels.append(range(len(shape.below), len(shape.below) + len(level)))
        deeper: list[tuple[Tree | None, int]] = []
        for node, room in level:
            children = node.children if node else ()
            if node and not children:
                room = max(room, spare)
            shape.picks.append(node.name if node else None)
            if children or room > 0:
                shape.below.append(gates)
                gates += 1
                deeper += [(child, room - 1) for child in children or (None, None)]
            else:
                shape.below.append(-1)
        if gates > MOST_GATES:
            raise InputError(f"a tree that is trained may have at most {MOST_GATES} gates")
        level = deeper
    return shape
