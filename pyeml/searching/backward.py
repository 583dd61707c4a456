"""The backward half of a search: contexts by their number of leaves, and their join."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from pyeml.searching.distinct import Array, Seen
from pyeml.searching.forward import Forward
from pyeml.searching.join import TURN, Contexts, descend, join, outputs
from pyeml.searching.table import BLOCK, blocks
from pyeml.trees.tree import Tree, eml

_HITS = 2**18
_MATCHES = 2000
"""The most trees that one call hands on."""


class Goal(NamedTuple):
    """The value that is wanted at each probe. NaN asks for nothing."""

    values: tuple[complex, ...]
    loose: bool = False
    """Whether any multiple of 2πi may be added."""


class Matches(NamedTuple):
    """Trees that hit the goal at every probe."""

    trees: list[Tree]
    whole: bool
    """False if there were too many to list."""


class Backward:
    """The contexts for one goal. Level n has those with n leaves besides the hole."""

    def __init__(self, forward: Forward, goal: Goal, capacity: int) -> None:
        self.forward, self.goal = forward, goal
        self._all = Contexts(np.empty(capacity, complex), np.empty((capacity, 3), np.int32))
        self._all.needs[0], self._all.links[0] = goal.values[0], (-1, -1, goal.loose)
        self.levels = [range(1)]
        self.full = False
        # With more probes, contexts that share a need may still differ at the others.
        self._seen = Seen(np.ones(2, bool)) if len(goal.values) == 1 else None

    def _pairs(self) -> list[tuple[range, range]]:
        count = len(self.levels)
        return [(self.levels[count - n], self.forward.with_leaves(n)) for n in range(1, count + 1)]

    def estimate(self, leaves: int) -> int | None:
        """Count the contexts of a level, or guess for the next. None if it is out of reach."""
        if leaves < len(self.levels):
            return len(self.levels[leaves])
        guess = 2 * sum(len(parents) * len(siblings) for parents, siblings in self._pairs())
        room = len(self._all.needs) - self.levels[-1].stop
        return None if self.full or leaves > len(self.levels) or guess > room else guess

    def reach(self, leaves: int) -> bool:
        """Build the levels up to this one, and tell whether they fitted."""
        while len(self.levels) <= leaves and not self.full:
            self._grow()
        return leaves < len(self.levels)

    def _grow(self) -> None:
        start = end = self.levels[-1].stop
        for pair in self._pairs():
            for parents, siblings in blocks(pair, BLOCK):
                needs, links = descend(self._all, *self._arguments(parents, siblings))
                if self._seen:
                    new = self._seen.add(np.column_stack([needs, links[:, 2]]))
                    needs, links = needs[new], links[new]
                if end + len(needs) > len(self._all.needs):
                    self.full = True
                    return
                place, end = slice(end, end + len(needs)), end + len(needs)
                self._all.needs[place], self._all.links[place] = needs, links
        self.levels.append(range(start, end))

    def _arguments(self, parents: range, siblings: range) -> tuple[Array, int, Array, Array]:
        return np.arange(parents.start, parents.stop), siblings.start, *self.forward.terms(siblings)

    def matches(self, parents: range, siblings: range, leaves: int) -> Matches:
        """Fill holes with a gate on a sibling and an entry of at most `leaves` leaves."""
        forward = self.forward
        hits = np.empty((_HITS, 4), np.int32)
        by_exp, by_log = forward.indices
        count = join(self._all, *self._arguments(parents, siblings), by_exp, by_log, hits)
        if count > _HITS and len(parents) > 1:
            halves = [self.matches(half, siblings, leaves) for half in _halves(parents)]
            trees = halves[0].trees + halves[1].trees
            return Matches(
                trees[:_MATCHES], all(h.whole for h in halves) and len(trees) <= _MATCHES
            )
        hits = hits[:count]
        hits = hits[forward.at_most(hits[:, 3], leaves)]
        for probe in reversed(range(len(self.goal.values))):
            hits = hits[self._agree(hits, probe)]
        hits = hits[np.argsort(hits[:, 3], kind="stable")]
        trees = [self._tree(*hit) for hit in hits[:_MATCHES].tolist()]
        return Matches(trees, count <= _HITS and len(hits) <= _MATCHES)

    def _agree(self, hits: Array, probe: int) -> Array:
        forward, wanted = self.forward, self.goal.values[probe]
        space = forward.space
        fillings = forward.values(hits[:, 3], probe)
        got = outputs(self._all.links, hits, fillings, forward.table.values[:, probe], space.mode)
        # With one probe, nothing else stops a chance match, so it is held to more bits.
        bits = space.bits + (4 if len(space.probes) == 1 else -7)
        with np.errstate(all="ignore"):
            error = got - wanted
            if self.goal.loose:
                error -= TURN * 1j * np.round(error.imag / TURN)
            close = abs(error) < 2.0**-bits * max(1, abs(wanted))
        if np.isinf(wanted):
            close = got.real == wanted.real
        return np.asarray(close | np.isnan(wanted) | (np.isnan(got) & ~space.required()[probe]))

    def _tree(self, parent: int, sibling: int, loose: int, entry: int) -> Tree:
        tree = self.forward.tree(entry)
        while parent >= 0:
            other = self.forward.tree(sibling)
            tree = eml(tree, other) if loose else eml(other, tree)
            parent, sibling, loose = self._all.links[parent].tolist()
        return tree


def _halves(whole: range) -> tuple[range, range]:
    return whole[: len(whole) // 2], whole[len(whole) // 2 :]
