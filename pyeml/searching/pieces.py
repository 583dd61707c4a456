"""Shortening a tree that is too large to search for, one piece at a time.

A piece is a sub-tree, in which one further sub-tree may count as a variable. A shorter piece with
the same values at the probes gives a candidate for the whole tree.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from pyeml.searching.backward import Goal
from pyeml.searching.forward import Space
from pyeml.searching.gate import node_values
from pyeml.searching.shards import Workspace
from pyeml.searching.sweep import Position, Sweep
from pyeml.trees.matching import replaced
from pyeml.trees.tree import ONE, Tree, leaf

ROUNDS = ((4000, 9), (4000, 16), (28_000, 24), (196_000, 34))
"""The entries of the table, and the most leaves of a piece, in each round."""
_HOLE = leaf("?")
_EFFORT = 10
_TRIED = 40
"""The replacements of one piece that are worth testing."""


class Pieces:
    """Remembers which pieces it has searched, so it can go on with a tree that has changed."""

    def __init__(self) -> None:
        self._searched: set[tuple[int, Space, Tree, Tree]] = set()
        self._workspace = Workspace()

    def candidates(self, tree: Tree, space: Space) -> Iterator[list[Tree]]:
        """Yield lists of smaller trees that agree with this one at the probes, cheapest first."""
        columns = dict(zip(space.names, zip(*space.probes, strict=True), strict=True))
        values = node_values(tree, columns, space.mode)
        rights = {tree, *(node.children[1] for node in values if node.children)}
        holes = [node for node, row in values.items() if node.size > 4 and np.isfinite(row[0])]
        for number, (entries, reach) in enumerate(ROUNDS):
            for hole in (_HOLE, *holes):
                rows = {**columns, "?": values.get(hole, ())}
                for node, piece in replaced(tree, hole, _HOLE).items():
                    key = number, space, hole, node
                    if not 5 <= piece.size < 2 * reach or key in self._searched:
                        continue
                    if (hole is _HOLE or piece is not node) and np.isfinite(values[node][0]):
                        names = piece.variables
                        count = len(space.probes) if node.variables else 1
                        probes = tuple(tuple(rows[n][k] for n in names) for k in range(count))
                        goal = Goal(tuple(values[node][:count].tolist()), node not in rights)
                        local = Space(names, probes, space.mode)
                        found = self._shorter(local, goal, piece.size // 2, entries)
                        filled = [replaced(new, _HOLE, hole)[new] for new in found]
                        filled = sorted(filled, key=lambda new: new.size)[:_TRIED]
                        yield [replaced(tree, node, n)[tree] for n in filled if n.size < node.size]
                    self._searched.add(key)

    def _shorter(self, space: Space, goal: Goal, most: int, entries: int) -> list[Tree]:
        sweep = Sweep(space, goal, most, position=Position(entries), workspace=self._workspace)
        found = [ONE] if np.allclose(goal.values, 1, 1e-12, 0) else []
        for trees in sweep.stage(_EFFORT * entries):
            found += trees
            if len(found) > 10 * _TRIED:
                break
        return sorted(found, key=lambda tree: tree.size)[: 10 * _TRIED]
