"""The order of the search: cheap guesses first, then libraries, then changes to the best so far."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from pyeml.regression import features, gates, grids, guesses, sparse
from pyeml.regression.growth import Growth
from pyeml.regression.library import Features, Library
from pyeml.regression.pool import Budget, Model, Pool
from pyeml.regression.rewrites import loosened
from pyeml.regression.sample import Sample
from pyeml.regression.separable import separation
from pyeml.regression.tape import evaluate
from pyeml.regression.tidying import settle, tidy
from pyeml.regression.views import views
from pyeml.searching.sweep import warm_up
from pyeml.trees.tree import Tree

Step = Callable[[], None]
_DEEP_ROWS = 56
"""The large library is scanned on this many rows."""
_THRIFTS = (1.0, 3.0, 8.0)
"""The weights on a formula's length, taken in turn, so that short models are grown too."""
_AGAINST_SERIES = 4
"""They are this much larger where no noise stops a long series from fitting ever better."""


class Search:
    """One search on one sample. Without `names` it is for a part, and tries no EML trees."""

    def __init__(self, sample: Sample, budget: Budget, names: Sequence[str] = ()) -> None:
        self.pool, self.budget, self.names = Pool(sample, budget), budget, names
        self.tree: Tree | None = None
        """A pure EML tree that is exact."""
        self._gates = gates.TreeSearch(sample, names) if names else None
        self._grown: set[str] = set()

    @property
    def sample(self) -> Sample:
        """The rows, with their current weights."""
        return self.pool.sample

    def run(self) -> Pool:
        """Search until a fit is exact or the budget is spent."""
        settle(self.pool)
        if self.sample.variables and not self.pool.settled:
            for step in self._steps():
                step()
                if not self.tree:
                    settle(self.pool)
                if self.pool.done:
                    break
        return self.pool

    def _steps(self) -> Iterator[Step]:
        rows, budget = len(self.sample), self.budget
        few = len(self.sample.variables) < 3
        effort = min(budget.seconds / 2.5, rows / 100)
        yield partial(guesses.power_laws, self.pool)
        polynomials = features.monomials(self.sample, 300, polynomial=True)
        for view in itertools.islice(views(self.sample), 1):
            yield partial(sparse.sums, self.pool, view, polynomials, whole=True)
            yield partial(sparse.relation, self.pool, view, polynomials)
        yield self._reweigh
        if self.names:
            budget.off_the_clock(warm_up)
            budget.off_the_clock(features.warm_up)
        yield partial(self._trees, gates.GLANCE, 0.05)

        capacity = int(np.clip(4000 * effort, 300, 6000))
        small = features.enumerated(self.sample, rows, capacity, budget)
        tuned = grids.tuned(self.sample, rows, self._arguments(10 * min(1, effort)), budget)
        products = features.monomials(self.sample, int(np.clip(800 * effort, 100, 1500)))
        library = Library([small, tuned, products], budget)
        yield from self._scans(library, small, 6, 12)
        yield self._reweigh
        yield partial(guesses.inner_power_laws, self.pool, self._arguments(2 * effort), 6)
        for view in itertools.islice(views(self.sample), len(self.sample.variables) < 3):
            for shapes in grids.landmarks(self.sample):
                yield partial(sparse.sums, self.pool, view, polynomials.first(3).joined(shapes))
        yield from self._sums(polynomials, products, small)
        yield self._reweigh
        yield from self._grow(library, 0.1)

        if not self._is_noisy():
            yield partial(self._trees, gates.FIRST, 0.25 if few else 0.12)
        yield from self._deep(effort)
        yield self._reweigh
        if self.pool.best.expr.varies:
            yield self._separate
            yield from self._grow(library, 0.15)
        end = budget.spent + (0.5 if few else 0.1) * budget.seconds
        for turn in gates.FURTHER:
            if budget.spent + turn.seconds / 2 < end and not self._is_noisy():
                yield partial(self._trees, turn, (end - budget.spent) / budget.seconds)
        yield self._reweigh
        yield from self._grow(library, 1)

    def _arguments(self, each: float) -> int:
        count = len(self.sample.variables)
        return max(min(count, 30), int(each * min(count, 4) ** 1.3 / 2))

    def _is_noisy(self) -> bool:
        return self.sample.is_noise(self.pool.best.expr)

    def _trees(self, turn: gates.Turn, share: float) -> None:
        if self._gates and (found := self._gates.run(turn, self.budget.share(share))):
            self.tree, expr = found
            self.pool.best, self.pool.settled = self.pool.fit(expr), True

    def _scans(self, library: Library, table: Features, count: int, fits: int) -> Iterator[Step]:
        yield partial(guesses.through_views, self.pool, library, count, 2 * fits)
        yield partial(guesses.times_power_law, self.pool, library, fits // 2, logarithms=False)
        logs = Library([features.logarithms(table)], self.budget)
        yield partial(guesses.times_power_law, self.pool, logs, fits, logarithms=True)

    def _sums(self, polynomials: Features, products: Features, table: Features) -> Iterator[Step]:
        end = self.budget.spent + 0.15 * self.budget.seconds
        mixed = products.first(300).joined(table.first(1500))
        for view in views(self.sample):
            yield partial(sparse.sums, self.pool, view, products, whole=view.name == "plain")
            if view.name in ("plain", "root"):
                yield partial(sparse.ratios, self.pool, view, products.first(400))
            if view.name in ("root", "exp", "log", "square"):
                yield partial(sparse.relation, self.pool, view, polynomials)
            if view.name in ("plain", "exp"):
                yield partial(sparse.sums, self.pool, view, mixed)
            if self.budget.spent > end:
                return

    def _deep(self, effort: float) -> Iterator[Step]:
        capacity = int(min(70_000 * effort, 400_000))
        table = features.enumerated(self.sample, _DEEP_ROWS, capacity, self.budget)
        yield from self._scans(Library([table], self.budget), table, 16, 20)
        tuned = grids.tuned(self.sample, 128, self._arguments(40 * min(2, effort)), self.budget)
        yield from self._scans(Library([tuned], self.budget), tuned, 16, 12)

    def _separate(self) -> None:
        if split := separation(self.pool):
            pools = [Search(part, self.budget.share(0.12)).run() for part in split.parts]
            options = [[p.best, *p.leaders(2, 4), *p.leaders(2, 12)] for p in pools]
            for a, b in itertools.product(
                *({m.expr.key: m.expr for m in o}.values() for o in options)
            ):
                self.pool.fit(loosened(split.join(a, b)))

    def _reweigh(self) -> None:
        """Let the best model's errors say how the noise varies, and refit if that has changed."""
        old = self.pool
        if not self.names or not old.best.expr.varies:
            return
        sample = self.sample.reweighted(evaluate(old.best.expr, self.sample.x))
        if np.std(np.log(sample.weights / self.sample.weights)) > 0.15:
            self.pool = Pool(sample, self.budget)
            for expr in old.shortlist(20):
                self.pool.fit(expr)

    def _grow(self, library: Library, share: float) -> Iterator[Step]:
        """Change the leaders, until that has been fruitless for long."""
        pool, end = self.pool, self.budget.spent + share * self.budget.seconds
        record, idle = pool.best.cost, 0
        for thrift in itertools.cycle(_THRIFTS):
            noisy = self._is_noisy()
            thrift *= 1 if noisy else _AGAINST_SERIES * len(self.sample) / 160
            fresh = (m for m in pool.leaders(300, thrift) if m.expr.key not in self._grown)
            model = next(fresh, None)
            patience = 3 + self.budget.seconds * len(self.sample) / (60 if noisy else 6)
            patience = patience if pool.best.expr.varies else 3
            if not model or idle > patience or self.budget.spent > end:
                return
            yield partial(self._change, model, library, thrift**0.5)
            idle = 0 if pool.best.cost < record - 2 else idle + 1
            record = min(record, pool.best.cost)

    def _change(self, model: Model, library: Library, thrift: float) -> None:
        self._grown.add(model.expr.key)
        model = tidy(self.pool, model)
        shape = "loose " + loosened(model.expr).key
        if shape not in self._grown:
            self._grown |= {shape, model.expr.key}
            growth = Growth(self.pool, model)
            for expr in (*growth.edited(8), *growth.with_features(library, thrift, 8)):
                if expr.key not in self.pool.models:
                    self.pool.fit(expr)
