"""The enumerator: every distinct value that some operators make from some leaves, by size.

A value is a row of numbers, one for each probe point. Only its first, and so shortest, expression
is kept. Operators are NumPy functions, and their arguments lie along separate axes, so the work on
one argument alone is done once for all pairs.
"""

from __future__ import annotations

import bisect
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from pyeml.searching.distinct import Array, Seen

T = TypeVar("T")
BLOCK = 2**17
"""The numbers that are computed in one call."""


class Operator(NamedTuple):
    """A function that broadcasts, and gives NaN where it has no value."""

    name: str
    arity: int
    apply: Callable[..., Array]
    commutes: bool = False
    cost: int = 1
    """What it adds to an expression's size. A leaf has size 1."""


class Table:
    """Entries are numbered in order of size, from the leaves on.

    `leaves` has a row for each leaf, real or complex. An entry is dropped if it is NaN at a
    `required` probe, which by default is any. Entries count as equal if their `canonical` rows
    agree to about `bits` bits. Memory is reserved for `capacity` entries, and used as they come.
    """

    def __init__(
        self,
        leaves: Array,
        operators: Sequence[Operator],
        capacity: int,
        *,
        required: Array | None = None,
        canonical: Callable[[Array], Array] = np.asarray,
        bits: int = 38,
    ) -> None:
        probes = leaves.shape[1]
        capacity = max(capacity, len(leaves))
        self.operators = operators
        self._canonical = canonical
        self._seen = Seen(np.ones(probes, bool) if required is None else required, bits)
        self._values = np.empty((capacity, probes), leaves.dtype)
        self._recipes = np.empty((capacity, 1 + max(op.arity for op in operators)), np.int32)
        self._ends = [0, 0]
        self.closed = False
        """Whether the last level was cut short, after which the table cannot grow."""
        self._keep(leaves, -1, [range(len(leaves))])

    def __len__(self) -> int:
        return self._ends[-1]

    @property
    def values(self) -> Array:
        """A row for each entry."""
        return self._values[: len(self)]

    @property
    def complete(self) -> int:
        """The size up to which every value is here."""
        return len(self._ends) - 1 - self.closed

    def level(self, size: int) -> range:
        """Return the entries of one size."""
        return range(self.up_to(size - 1), self.up_to(size))

    def up_to(self, size: int) -> int:
        """Count the entries of at most this size."""
        return self._ends[max(0, min(size, len(self._ends) - 1))]

    def size(self, entry: int) -> int:
        """Return the size of an entry's expression."""
        return bisect.bisect_right(self._ends, entry)

    def work(self) -> int:
        """Count the expressions that the next `grow` would try."""
        return sum(math.prod(map(len, levels)) for _, levels in self._splits(len(self._ends)))

    def grow(self, stop: Callable[[], bool] = bool) -> None:
        """Add the next size. A full table, or a true answer from `stop`, closes the table."""
        if self.closed:
            return
        splits = list(self._splits(len(self._ends)))
        self._ends.append(len(self))
        self.closed = True
        for number, levels in splits:
            for parts in blocks(levels, max(1, BLOCK // self._values.shape[1])):
                if stop() or not self._keep(self._applied(number, parts), number, parts):
                    return
        self.closed = False

    def fill(self, stop: Callable[[], bool] = bool, largest: float = math.inf) -> None:
        """Add sizes, up to `largest`, for as long as the next is sure to fit whole."""
        while len(self) + self.work() <= len(self._values) and self.complete < largest:
            if self.closed or stop():
                return
            self.grow(stop)

    def build(self, entry: int, leaves: Sequence[T], node: Callable[[Operator, list[T]], T]) -> T:
        """Make an entry's expression, out of something for each leaf and a way to join parts."""
        number, *parts = self._recipes[entry].tolist()
        if number < 0:
            return leaves[int(parts[0])]
        operator = self.operators[number]
        return node(operator, [self.build(part, leaves, node) for part in parts[: operator.arity]])

    def _splits(self, size: int) -> Iterator[tuple[int, list[range]]]:
        for number, operator in enumerate(self.operators):
            for sizes in compositions(size - operator.cost, operator.arity):
                levels = [self.level(part) for part in sizes]
                if all(levels) and not (operator.commutes and sizes[0] < sizes[-1]):
                    yield number, levels

    def _applied(self, number: int, parts: Sequence[range]) -> Array:
        probes = self._values.shape[1]
        arguments = []
        for axis, part in enumerate(parts):
            shape = [len(part) if k == axis else 1 for k in range(len(parts))]
            arguments.append(self._values[part.start : part.stop].reshape(*shape, probes))
        with np.errstate(all="ignore"):
            result = self.operators[number].apply(*arguments)
        return np.broadcast_to(result, (*map(len, parts), probes)).reshape(-1, probes)

    def _keep(self, rows: Array, number: int, parts: Sequence[range]) -> bool:
        """Store the new rows, and tell whether they all fitted."""
        with np.errstate(all="ignore"):
            new = self._seen.add(self._canonical(rows))
        start = len(self)
        kept = new[: len(self._values) - start]
        end = self._ends[-1] = start + len(kept)
        self._values[start:end] = rows[kept]
        self._recipes[start:end, 0] = number
        for axis, indices in enumerate(np.unravel_index(kept, [len(part) for part in parts])):
            self._recipes[start:end, axis + 1] = indices + parts[axis].start
        return len(kept) == len(new)


def compositions(total: int, count: int) -> Iterator[tuple[int, ...]]:
    """Yield each way to write a number as a sum of `count` positive terms, in order."""
    if total >= count:
        for cuts in itertools.combinations(range(1, total), count - 1):
            yield tuple(b - a for a, b in itertools.pairwise((0, *cuts, total)))


def blocks(ranges: Sequence[range], limit: int) -> Iterator[tuple[range, ...]]:
    """Cut a product of ranges into products of at most `limit` members."""
    steps = [max(1, len(r)) for r in ranges]
    while math.prod(steps) > limit:
        longest = steps.index(max(steps))
        steps[longest] = (steps[longest] + 1) // 2
    cuts = ([r[k : k + n] for k in range(0, len(r), n)] for r, n in zip(ranges, steps, strict=True))
    return itertools.product(*cuts)
