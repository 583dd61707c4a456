"""The forward half of a search: every short tree's value, indexed for the join."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from pyeml.searching.distinct import Array
from pyeml.searching.gate import ANY, eml_operator, terms
from pyeml.searching.index import make_index
from pyeml.searching.table import Table
from pyeml.trees.tree import ONE, Tree, eml, leaf

_MODERATE = 3.5
"""A tree that is lost at a probe with a larger coordinate is kept: it may only have overflowed."""


class Space(NamedTuple):
    """The trees that are searched. It is small, and all else can be rebuilt from it."""

    names: tuple[str, ...]
    probes: tuple[tuple[complex, ...], ...]
    """The variables' values at each probe. The first must be generic, and is best near 1."""
    mode: int = ANY
    bits: int = 37
    """To how many bits a target's value is known."""

    def leaves(self) -> tuple[list[Tree], Array]:
        """Return the leaves, and a row of values for each."""
        rows = np.array([(1, *probe) for probe in self.probes], complex).T
        return [ONE, *map(leaf, self.names)], rows

    def required(self) -> Array:
        """Tell for each probe whether a tree must have a value there."""
        return np.array(
            [not k or all(abs(x) <= _MODERATE for x in p) for k, p in enumerate(self.probes)]
        )


class Forward:
    """All trees up to some size, and the constants, which are fewer, up to a larger one.

    Entries are numbered through the table, and then through those further constants.
    """

    def __init__(self, space: Space, entries: int) -> None:
        self.space = space
        self.leaves, rows = space.leaves()
        self.table = self._grown(rows, entries, space.required())
        self.constants = self._grown(rows[:1, :1], entries // 2 if space.names else 0, None)
        self._skipped = self.constants.up_to(self.table.complete)
        values = np.concatenate([self.table.values[:, 0], self._further()])
        self.indices = [make_index(side, space.bits) for side in terms(values, space.mode)]

    def _grown(self, leaves: Array, entries: int, required: Array | None) -> Table:
        table = Table(leaves, [eml_operator(self.space.mode)], entries, required=required)
        table.fill()
        return table

    def _further(self) -> Array:
        return self.constants.values[self._skipped :, 0]

    @property
    def leaves_complete(self) -> int:
        """Every tree with this many leaves is in the table."""
        return (self.table.complete + 1) // 2

    def with_leaves(self, count: int) -> range:
        """Return the entries of the table that have this many leaves."""
        return self.table.level(2 * count - 1)

    def terms(self, entries: range) -> tuple[Array, Array]:
        """Return exp and Log of some of the table's entries, at the first probe."""
        return terms(self.table.values[entries.start : entries.stop, 0].copy(), self.space.mode)

    def at_most(self, entries: Array, leaves: int) -> Array:
        """Tell which entries have no more than this many leaves."""
        further = entries - len(self.table)
        return np.where(
            further < 0,
            entries < self.table.up_to(2 * leaves - 1),
            further + self._skipped < self.constants.up_to(2 * leaves - 1),
        )

    def values(self, entries: Array, probe: int) -> Array:
        """Return the entries' values at a probe."""
        inside = entries < len(self.table)
        values = np.empty(len(entries), complex)
        values[inside] = self.table.values[entries[inside], probe]
        values[~inside] = self._further()[entries[~inside] - len(self.table)]
        return values

    def tree(self, entry: int) -> Tree:
        """Return an entry's tree."""
        table = self.table
        if entry >= len(table):
            table, entry = self.constants, entry - len(table) + self._skipped
        return table.build(entry, self.leaves, lambda _, parts: eml(*parts))
