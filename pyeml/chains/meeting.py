"""Expressions with given values: the enumerator goes forward, and inverse functions go back."""

from __future__ import annotations

import bisect
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pyeml.chains.arithmetic import doubles
from pyeml.chains.functions import PROBE, Call, Function
from pyeml.chains.inverses import RESULT
from pyeml.searching.distinct import Array
from pyeml.searching.index import look_up, make_index
from pyeml.searching.table import Table, compositions

_LONGEST = 60
_BITS = 38


class _Step(NamedTuple):
    """A function with one argument left open, under each context of one size."""

    parents: int
    function: Function
    hole: int
    siblings: Sequence[range]


class _Level(NamedTuple):
    """The contexts of one size: what each needs in its hole, and for which goal."""

    needs: Array
    goals: Array
    steps: Sequence[_Step] = ()
    starts: Sequence[int] = ()
    """Where each step's contexts begin."""


class Meeting:
    """The expressions that about `effort` values in each direction can reach."""

    def __init__(
        self, known: Sequence[Function], goals: Array, effort: int, stop: Callable[[], bool]
    ) -> None:
        self._functions = {f.name: f for f in known if f.variables}
        constants = [f for f in known if not f.variables]
        self._leaves = [*map(Call, constants), *map(Call, PROBE)]
        rows = np.array([[*(f.meant() for f in constants), *PROBE.values()]], complex).T
        self._table = Table(rows, [f.operator for f in self._functions.values()], effort)
        self._table.fill(stop, _LONGEST)
        self._levels = [_Level(goals, np.arange(len(goals)))]
        while len(self._levels) < _LONGEST and not stop():
            steps = list(self._steps())
            sizes = [math.prod(self._shape(step)) for step in steps]
            share = effort if sum(sizes) <= effort else effort // 2
            steps, sizes = _within(share, steps, sizes)
            effort = effort - sum(sizes)
            if not steps and not any(level.needs.size for level in self._levels[-2:]):
                break
            empty = _Level(goals[:0], np.arange(0))
            needs, owners = zip(empty[:2], *map(self._descend, steps), strict=True)
            starts = [0, *itertools.accumulate(sizes)]
            self._levels.append(
                _Level(np.concatenate(needs), np.concatenate(owners), steps, starts)
            )

    def _steps(self) -> Iterator[_Step]:
        size = len(self._levels)
        for function in self._functions.values():
            others = len(function.variables) - 1
            for hole, spent in itertools.product(function.solutions, range(size if others else 1)):
                for sizes in compositions(spent, others) if others else [()]:
                    step = _Step(size - 1 - spent, function, hole, [*map(self._table.level, sizes)])
                    if all(self._shape(step)):
                        yield step

    def _shape(self, step: _Step) -> list[int]:
        return [len(self._levels[step.parents].needs), *map(len, step.siblings)]

    def _descend(self, step: _Step) -> tuple[Array, Array]:
        parents, shape = self._levels[step.parents], self._shape(step)
        columns = [parents.needs, *(self._table.values[r.start : r.stop, 0] for r in step.siblings)]
        names = [RESULT, *(v for k, v in enumerate(step.function.variables) if k != step.hole)]
        point = dict(zip(names, np.ix_(*columns), strict=True))
        needs = doubles(step.function.solutions[step.hole], point)
        # A solution may be on another branch, or a sibling may swallow the hole.
        result, *arguments = point.values()
        arguments.insert(step.hole, needs)
        with np.errstate(all="ignore"):
            right = abs(step.function.meant(*arguments) - result) <= 1e-9 * abs(result)
        needs = np.broadcast_to(np.where(right, needs, np.nan), shape)
        return needs.ravel(), np.repeat(parents.goals, math.prod(shape[1:]))

    def matches(self) -> dict[int, Iterator[Call]]:
        """For each goal that was met, return its expressions, shortest first."""
        index = make_index(self._table.values[:, 0], _BITS)
        ends = [self._table.up_to(size) for size in range(_LONGEST + 1)]
        found = []
        for size, level in enumerate(self._levels):
            entries = look_up(index, level.needs)
            hits = np.flatnonzero(entries >= 0)
            totals = size + np.searchsorted(ends, entries[hits], "right")
            columns = [level.goals[hits], totals, np.full(len(hits), size), hits, entries[hits]]
            found.append(np.column_stack(columns))
        rows = np.concatenate(found)
        rows = rows[np.argsort(rows[:, 1], kind="stable")]
        return {
            goal: itertools.starmap(self._expression, rows[rows[:, 0] == goal, 2:].tolist())
            for goal in np.unique(rows[:, 0]).tolist()
        }

    def _entry(self, entry: int) -> Call:
        return self._table.build(
            entry, self._leaves, lambda op, parts: Call(self._functions[op.name], tuple(parts))
        )

    def _expression(self, size: int, context: int, entry: int) -> Call:
        call = self._entry(entry)
        while size:
            level = self._levels[size]
            k = bisect.bisect_right(level.starts, context) - 1
            step = level.steps[k]
            context, *picks = map(
                int, np.unravel_index(context - level.starts[k], self._shape(step))
            )
            arguments = [self._entry(r[pick]) for r, pick in zip(step.siblings, picks, strict=True)]
            arguments.insert(step.hole, call)
            call, size = Call(step.function, tuple(arguments)), step.parents
        return call


def _within(share: int, steps: list[_Step], sizes: list[int]) -> tuple[list[_Step], list[int]]:
    """Take the steps that fit. Those nearest to the goals are the most useful."""
    order = sorted(range(len(steps)), key=lambda k: (steps[k].parents, sizes[k]))
    kept = []
    for k in order:
        if sizes[k] <= share:
            kept.append(k)
            share -= sizes[k]
    return [steps[k] for k in kept], [sizes[k] for k in kept]
