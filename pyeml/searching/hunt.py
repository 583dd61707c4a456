"""One search for a formula's tree: matches are judged, and each fault sharpens the probes."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor

from pyeml.searching.backward import Goal
from pyeml.searching.checkpoint import State
from pyeml.searching.forward import Space
from pyeml.searching.judge import Judge, Objection
from pyeml.searching.pieces import Pieces
from pyeml.searching.shards import Workspace
from pyeml.searching.sweep import Position, Sweep, largest_table
from pyeml.trees.tree import Tree

_PROBES = 7
"""The most probes that faults may add up to."""
_QUICK = 200_000
"""Pieces are searched once the sweep has used up tables of this size."""
_TIES = 8
"""Of equally small matches, this many are looked at for one that is right under rounding."""


def leaves(tree: Tree) -> int:
    """Count a tree's leaves."""
    return (tree.size + 1) // 2


class Hunt:
    """Keeps a `State` up to date, so the search can stop after any step."""

    def __init__(
        self,
        judge: Judge,
        state: State,
        start: Tree | None,
        limit: int,
        memory: int,
        executor: Executor | None,
    ) -> None:
        self.judge, self.state, self.start = judge, state, start
        self.limit, self.memory, self.executor = limit, memory, executor
        self._rejected: set[Tree] = set()
        self._workspace, self._pieces = Workspace(), Pieces()
        self.trees = [tree for tree in map(Tree.parse, state.trees) if self._fits(tree)]
        covered = state.most
        self._record()
        if state.most > covered:  # The finished jobs left out sizes that are wanted now.
            state.position = Position(exhaustive=state.position.exhaustive)

    def _fits(self, tree: Tree) -> bool:
        return set(tree.variables) <= set(self.judge.names) and not self.judge.objection(tree)

    @property
    def best(self) -> Tree | None:
        """The smallest tree so far, even if it is above the size limit."""
        known = [tree for tree in (self.start, *self.trees[-1:]) if tree]
        return min(known, key=lambda tree: tree.size, default=None)

    @property
    def exhaustive(self) -> int:
        """No tree of at most this size was found, other than the best."""
        count = self.state.position.exhaustive
        count = min(count, self.state.most, (self.state.doubt or count + 1) - 1)
        return max(0, 2 * count - 1) if self.judge.moderate else 0

    @property
    def at_memory_cap(self) -> bool:
        """Whether the tables are as large as they may be."""
        return self.state.position.entries >= largest_table(self._space(), self.memory)

    def _record(self) -> None:
        self.state.trees = [tree.rpn() for tree in self.trees]
        self.state.most = min(self.limit, leaves(self.best) - 1) if self.best else self.limit

    def _space(self) -> Space:
        return Space(self.judge.names, tuple(map(tuple, self.state.probes)), self.judge.mode)

    def steps(self, deadline: float) -> Iterator[None]:
        """Search, and yield often. It ends when nothing is left to try."""
        yield from self._sweep(deadline, lambda: self.state.position.entries > _QUICK)
        if self.best and self.state.position.exhaustive < self.state.most:
            halfway = (time.monotonic() + deadline) / 2
            for _ in self._by_pieces():
                yield
                # The sweep gets its share, unless the tree is far beyond its reach.
                if time.monotonic() > halfway and self.state.most < 30:
                    break
        yield from self._sweep(deadline, bool)

    def _sweep(self, deadline: float, pause: Callable[[], bool]) -> Iterator[None]:
        while self.state.most and not pause():
            space = self._space()
            sweep = Sweep(
                space,
                Goal(tuple(self.judge.value(tuple(probe)) for probe in self.state.probes)),
                self.state.most,
                memory=self.memory,
                executor=self.executor,
                position=self.state.position,
                workspace=self._workspace,
                deadline=deadline,
            )
            for matches in sweep:
                yield from self._consider(matches, hiding=True)
                sweep.most = self.state.most
                if pause() or len(self.state.probes) > len(space.probes):
                    break
            else:
                return

    def _by_pieces(self) -> Iterator[None]:
        while self.best and not self.state.pieces_done:
            best = self.best
            for candidates in self._pieces.candidates(best, self._space()):
                yield from self._consider(candidates, hiding=False)
                if self.best is not best:
                    break
            else:
                self.state.pieces_done = True

    def _consider(self, matches: list[Tree], *, hiding: bool) -> Iterator[None]:
        """Take the first of the matches that is right. They come in order of size."""
        probes = len(self.state.probes)
        for k, tree in enumerate(matches):
            if (self.best and tree.size >= self.best.size) or len(self.state.probes) > probes:
                break
            if objection := self.judge.objection(tree):
                if hiding:
                    self._learn(tree, objection)
            elif tree not in self._rejected:
                ties = [t for t in matches[k : k + _TIES] if t.size == tree.size]
                sound = (t for t in ties if not (self.judge.fragile(t) or self.judge.objection(t)))
                self.trees.append(next(sound, tree) if len(ties) > 1 else tree)
                self.state.pieces_done = False
                self._record()
            yield
        yield

    def _learn(self, tree: Tree, objection: Objection) -> None:
        """A wrong tree may hide a right one with the same values at the probes. Add a probe."""
        state = self.state
        if objection.chance:
            return
        probe = list(objection.probe or ())
        if probe and probe not in state.probes and len(state.probes) < _PROBES:
            state.probes.append(probe)
            sure = min(state.position.exhaustive, leaves(tree) - 1, (state.doubt or 10**9) - 1)
            state.position = Position(state.position.entries, exhaustive=sure)
            state.doubt = None
        else:
            state.doubt = min(state.doubt or leaves(tree), leaves(tree))

    def withdraw(self, objection: Objection) -> None:
        """Drop the latest find, which a closer look has shown to be wrong."""
        tree = self.trees.pop()
        self._rejected.add(tree)
        at = self.state.position
        self.state.position = Position(exhaustive=min(at.exhaustive, leaves(tree) - 1))
        self._learn(tree, objection)
        self.state.doubt = min(self.state.doubt or leaves(tree), leaves(tree))
        self._record()
