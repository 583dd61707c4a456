"""The order of a search: ever larger tables, and for each the cheapest joins first.

Follow a tree's larger children down, as long as they are too large for the table. That ends at a
gate with both inputs in the table. So a tree of n leaves is met by some *job* (c, s): the contexts
of c leaves, with the siblings of s leaves, where c + 2s ≤ n, and c = 0 or c + table < n.
"""

from __future__ import annotations

import itertools
import math
import os
import time
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from pyeml import limits
from pyeml.searching.backward import Backward, Goal, Matches
from pyeml.searching.forward import Space
from pyeml.searching.shards import Shard, Stage, Workspace
from pyeml.trees.tree import Tree

_FIRST_ENTRIES, _GROWTH = 4000, 7
_EFFORT = 25
"""A stage before the last takes on jobs of up to this many pairs for each entry of its table."""
_BUILDING = 2e-6
"""Seconds for each entry: a larger table is not begun so near the deadline."""
_SHARD = 2**22
"""The pairs of a context and a sibling in one shard."""
_IN_FLIGHT = max(64, 2 * (os.cpu_count() or 1))
_LOCAL = 2**15
"""A job with fewer pairs is not worth sending away."""


@dataclass
class Position:
    """How far a sweep has come. It is plain data, for checkpoints."""

    entries: int = _FIRST_ENTRIES
    """The size of the current stage's tables."""
    parts: dict[str, list[int]] = field(default_factory=dict)
    """For each unfinished job of that stage, its finished parts."""
    finished: list[str] = field(default_factory=list)
    flawed: list[str] = field(default_factory=list)
    """The jobs that had more matches than could be listed."""
    exhaustive: int = 0
    """Every tree of at most this many leaves has been met."""
    pairs: int = 0


class Sweep:
    """Iterating yields lists of matches, often empty, smallest first in each.

    The caller lowers `most`, the leaves that a match may have, as it accepts them. The sweep ends
    when it is exhaustive up to that, or when the memory allows no further job. A shard counts as
    done once the next list is asked for. The deadline only guides the plan: the caller stops.
    """

    def __init__(
        self,
        space: Space,
        goal: Goal,
        most: int,
        *,
        memory: int = limits.SEARCH_MEMORY,
        executor: Executor | None = None,
        position: Position | None = None,
        workspace: Workspace | None = None,
        deadline: float = math.inf,
    ) -> None:
        self.space, self.goal, self.most = space, goal, most
        self.executor, self.deadline = executor, deadline
        self.position = position or Position()
        self.workspace = workspace or Workspace()
        self.largest = largest_table(space, memory)

    def __iter__(self) -> Iterator[list[Tree]]:
        at = self.position
        if at.entries > self.largest:
            self._enter(self.largest)
        yield self._leaves()
        while at.exhaustive < self.most:
            yield from self.stage(_EFFORT * at.entries)
            entries = min(_GROWTH * at.entries, self.largest)
            if at.exhaustive >= self.most:
                return
            if entries == at.entries or time.monotonic() + _BUILDING * entries > self.deadline:
                yield from self.stage(None)
                return
            self._enter(entries)
            yield []

    def _enter(self, entries: int) -> None:
        at = self.position
        at.entries, at.parts, at.finished, at.flawed = entries, {}, [], []

    def _leaves(self) -> list[Tree]:
        leaves, rows = self.space.leaves()
        close = np.isclose(rows, self.goal.values, 2.0**-self.space.bits, 0)
        return [leaf for leaf, row in zip(leaves, close, strict=True) if row.all()]

    def stage(self, effort: int | None) -> Iterator[list[Tree]]:
        """Run the jobs of the current stage that have at most this many pairs."""
        at = self.position
        stage = Stage(self.space, self.goal, at.entries)
        while True:
            backward = self.workspace.backward(stage)
            table = backward.forward.leaves_complete
            at.exhaustive = max(at.exhaustive, self._exhaustive(table))
            job = min(self._open_jobs(backward), default=None)
            if job is None or (effort is not None and job[0] > effort):
                return
            _, context, sibling = job
            if context < len(backward.levels):
                yield from self._job(stage, *job)
                at.finished.append(f"{context} {sibling}")
            else:
                self.workspace.backward(stage, context)
                yield []

    def _open_jobs(self, backward: Backward) -> Iterator[tuple[int, int, int]]:
        forward = backward.forward
        for context, sibling in _jobs(self.most, forward.leaves_complete):
            count = backward.estimate(context)
            if count is None:
                return
            if f"{context} {sibling}" not in self.position.finished:
                yield count * len(forward.with_leaves(sibling)), context, sibling
            elif context == len(backward.levels):  # On resuming: later levels rest on this one.
                yield 0, context, sibling

    def _exhaustive(self, table: int) -> int:
        done = set(self.position.finished) - set(self.position.flawed)
        leaves = 1
        while leaves < min(self.most, 2 * table + 1) and all(
            f"{c} {s}" in done for c, s in _jobs(leaves + 1, table)
        ):
            leaves += 1
        return leaves

    def _job(self, stage: Stage, pairs: int, context: int, sibling: int) -> Iterator[list[Tree]]:
        at, name = self.position, f"{context} {sibling}"
        parts = -(-pairs // _SHARD)
        done = at.parts.setdefault(name, [])
        skipped = set(done)
        shards = (
            Shard(stage, context, sibling, part, parts, self.most)
            for part in range(parts)
            if part not in skipped and context + 2 * sibling <= self.most
        )
        for shard, matches in self._results(shards, self.executor if pairs > _LOCAL else None):
            yield sorted(matches.trees, key=lambda tree: tree.size)
            if shard is None:
                continue
            done.append(shard.part)
            at.pairs += pairs // parts
            if not matches.whole and name not in at.flawed:
                at.flawed.append(name)
        del at.parts[name]

    def _results(
        self, shards: Iterator[Shard], executor: Executor | None
    ) -> Iterator[tuple[Shard | None, Matches]]:
        """Each idle second yields no shard, so a stalled cluster cannot hold up the caller."""
        if executor is None:
            yield from ((shard, self.workspace.run(shard)) for shard in shards)
            return
        pending: dict[Future[Matches], Shard] = {}
        try:
            while True:
                for shard in itertools.islice(shards, _IN_FLIGHT - len(pending)):
                    pending[executor.submit(self.workspace.run, shard)] = shard
                if not pending:
                    return
                done = wait(pending, 1, FIRST_COMPLETED).done
                if not done:
                    yield None, Matches([], whole=True)
                for future in done:
                    yield pending.pop(future), future.result()
        finally:
            for future in pending:
                future.cancel()


def _jobs(leaves: int, table: int) -> Iterator[tuple[int, int]]:
    """List the jobs that meet every tree of at most this many leaves."""
    for context in range(max(1, leaves - table)):
        for sibling in range(1, min(table, (leaves - context) // 2) + 1):
            yield context, sibling


def largest_table(space: Space, memory: int) -> int:
    """Count the entries that fit in so many megabytes, with their indices and contexts."""
    return max(100, memory * 2**20 // (220 + 16 * len(space.probes)))


@cache
def warm_up() -> None:
    """Compile the kernels, or load them from their cache, so that no time budget pays for it."""
    for _ in Sweep(Space(("x",), ((1.5,), (0.5,))), Goal((-1.5 + 0j, -0.5 + 0j)), 9):
        pass
