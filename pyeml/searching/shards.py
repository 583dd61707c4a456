"""Pieces of the join that can run anywhere, in any order, and more than once.

A shard carries no table. Each process builds the tables that its shards describe, and keeps the
latest, so a worker that dies or joins late costs only time.
"""

from __future__ import annotations

from functools import cache
from threading import Lock
from typing import Any, NamedTuple

from pyeml.searching.backward import Backward, Goal, Matches
from pyeml.searching.forward import Forward, Space


class Stage(NamedTuple):
    """A search with tables of one size."""

    space: Space
    goal: Goal
    entries: int


class Shard(NamedTuple):
    """One part of the join of the contexts and the siblings with these numbers of leaves."""

    stage: Stage
    context: int
    sibling: int
    part: int
    parts: int
    most: int
    """The leaves that a match may have."""


class Workspace:
    """The tables of the latest stage. Sent to another process, it becomes that process's own."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._forward: dict[tuple[Space, int], Forward] = {}
        self._backward: dict[Stage, Backward] = {}

    def backward(self, stage: Stage, context: int = 0) -> Backward:
        """Return a stage's contexts, built up to a level if they fit."""
        with self._lock:
            if stage not in self._backward:
                self._backward.clear()
                key = stage.space, stage.entries
                if key not in self._forward:
                    self._forward.clear()
                    self._forward[key] = Forward(*key)
                self._backward[stage] = Backward(self._forward[key], stage.goal, 2 * stage.entries)
            self._backward[stage].reach(context)
            return self._backward[stage]

    def run(self, shard: Shard) -> Matches:
        """Return a shard's matches."""
        backward = self.backward(shard.stage, shard.context)
        if shard.context >= len(backward.levels):
            return Matches([], whole=False)
        sides = [backward.levels[shard.context], backward.forward.with_leaves(shard.sibling)]
        # The longer side is cut. Its length may differ a little between machines.
        k = len(sides[1]) > len(sides[0])
        start, stop = (len(sides[k]) * n // shard.parts for n in (shard.part, shard.part + 1))
        sides[k] = sides[k][start:stop]
        return backward.matches(sides[0], sides[1], shard.most - shard.context - shard.sibling)

    def __reduce__(self) -> tuple[Any, ...]:
        return _own_workspace, ()


@cache
def _own_workspace() -> Workspace:
    return Workspace()
