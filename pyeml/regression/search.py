"""The order of the search: cheap guesses first, then libraries, then changes to the best so far."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

import numpy as np

from pyeml.regression import features, guesses, sparse
from pyeml.regression.gates import search_trees
from pyeml.regression.growth import Growth
from pyeml.regression.library import Features, Library
from pyeml.regression.pool import Budget, Pool
from pyeml.regression.rewrites import loosened
from pyeml.regression.sample import Sample
from pyeml.regression.separable import separation
from pyeml.regression.tape import evaluate
from pyeml.regression.tidying import settle, tidy
from pyeml.regression.views import views
from pyeml.searching.sweep import warm_up
from pyeml.trees.tree import Tree

_DEEP_ROWS = 56
"""The large library is scanned on this many rows."""
_THRIFTS = (1.0, 4.0, 12.0)
"""The weights on a formula's length, taken in turn, so that short models are grown too."""


class Search:
    """One search on one sample. Without `names` it is for a part, and tries no EML trees."""

    def __init__(self, sample: Sample, budget: Budget, names: Sequence[str] = ()) -> None:
        self.pool, self.budget, self.names = Pool(sample, budget), budget, names
        self.tree: Tree | None = None
        """A pure EML tree that is exact."""
        self._grown: set[str] = set()

    @property
    def sample(self) -> Sample:
        """The rows, with their current weights."""
        return self.pool.sample

    def run(self) -> Pool:
        """Search until a fit is exact or the budget is spent."""
        settle(self.pool)
        if self.sample.variables and not self.pool.settled:
            for _ in self._steps():
                settle(self.pool)
                if self.pool.done or self.tree:
                    break
        return self.pool

    def _steps(self) -> Iterator[None]:
        rows, budget = len(self.sample), self.budget
        effort = min(budget.seconds / 2.5, rows / 100)
        yield guesses.power_laws(self.pool)
        polynomials = features.monomials(self.sample, 300, polynomial=True)
        for view in itertools.islice(views(self.sample), 1):
            yield sparse.sums(self.pool, view, polynomials, whole=True)
        yield self._reweigh()
        if self.names:
            budget.off_the_clock(warm_up)
            budget.off_the_clock(features.warm_up)
        yield self._trees(0.05, 0)

        small = features.enumerated(self.sample, rows, int(np.clip(4000 * effort, 300, 6000)), budget)
        tuned = features.tuned(self.sample, rows, self._arguments(10 * min(1, effort)), budget)
        products = features.monomials(self.sample, int(np.clip(800 * effort, 100, 1500)))
        library = Library([small, tuned, products], budget)
        yield from self._scans(library, small, 6, 12)
        yield self._reweigh()
        yield from self._sums(products, small)
        yield self._reweigh()
        yield from self._grow(library, budget.share(0.1))

        yield from self._deep(effort)
        yield self._reweigh()
        if self.pool.best.expr.args:
            yield self._separate()
            yield from self._grow(library, budget.share(0.15))
        yield self._trees(0.25 * min(1, rows / 100), 1)
        yield self._reweigh()
        yield from self._grow(library, budget)

    def _arguments(self, each: float) -> int:
        count = len(self.sample.variables)
        return max(min(count, 30), int(each * min(count, 4) ** 1.3 / 2))

    def _trees(self, share: float, turn: int) -> None:
        if self.names:
            self.tree = search_trees(self.pool, self.names, self.budget.share(share), turn)

    def _scans(self, library: Library, table: Features, count: int, fits: int) -> Iterator[None]:
        yield guesses.through_views(self.pool, library, count, 2 * fits)
        yield guesses.times_power_law(self.pool, library, fits // 2, logarithms=False)
        logs = Library([features.logarithms(table)], self.budget)
        yield guesses.times_power_law(self.pool, logs, fits, logarithms=True)

    def _sums(self, products: Features, table: Features) -> Iterator[None]:
        budget, count = self.budget.share(0.15), len(products.values)
        start = self.budget.spent
        mixed = Features(
            np.vstack([products.values[:300], table.values[:1500]]),
            np.concatenate([products.nats[:300], table.nats[:1500]]),
            lambda k: products.build(k) if k < min(count, 300) else table.build(k - min(count, 300)),
        )
        for view in views(self.sample):
            yield sparse.sums(self.pool, view, products)
            if view.name in ("plain", "root"):
                few = products._replace(values=products.values[:400], nats=products.nats[:400])
                yield sparse.ratios(self.pool, view, few)
            if view.name in ("plain", "exp"):
                yield sparse.sums(self.pool, view, mixed)
            if self.budget.spent - start > budget.seconds:
                return

    def _deep(self, effort: float) -> Iterator[None]:
        capacity = int(min(70_000 * effort, 400_000))
        table = features.enumerated(self.sample, _DEEP_ROWS, capacity, self.budget)
        yield from self._scans(Library([table], self.budget), table, 16, 20)
        tuned = features.tuned(self.sample, 128, self._arguments(40 * min(2, effort)), self.budget)
        yield from self._scans(Library([tuned], self.budget), tuned, 16, 12)

    def _separate(self) -> None:
        if split := separation(self.pool):
            pools = [Search(part, self.budget.share(0.12)).run() for part in split.parts]
            options = [[p.best, *p.leaders(2, 4), *p.leaders(2, 12)] for p in pools]
            for a, b in itertools.product(*({m.expr.key: m.expr for m in o}.values() for o in options)):
                self.pool.fit(loosened(split.join(a, b)))

    def _reweigh(self) -> None:
        """Let the best model's errors say how the noise varies, and refit if that has changed."""
        old = self.pool
        if not self.names or not old.best.expr.args:
            return
        sample = self.sample.reweighted(evaluate(old.best.expr, self.sample.x))
        if np.std(np.log(sample.weights / self.sample.weights)) > 0.15:
            self.pool = Pool(sample, self.budget)
            for expr in old.shortlist(20):
                self.pool.fit(expr)

    def _grow(self, library: Library, budget: Budget) -> Iterator[None]:
        """Change the leaders, until that has been fruitless for long."""
        pool, start = self.pool, self.budget.spent
        record, idle = pool.best.cost, 0
        for thrift in itertools.cycle(_THRIFTS):
            fresh = (m for m in pool.leaders(300, thrift) if m.expr.key not in self._grown)
            model = next(fresh, None)
            patience = len(self.sample) / 4 * self.budget.seconds / 2.5 if pool.best.expr.args else 3
            if not model or idle > patience or self.budget.spent - start > budget.seconds:
                return
            self._grown.add(model.expr.key)
            model = tidy(pool, model)
            shape = "loose " + loosened(model.expr).key
            if shape not in self._grown:
                self._grown |= {shape, model.expr.key}
                growth = Growth(pool, model)
                for expr in (*growth.edited(8), *growth.with_features(library, thrift, 8)):
                    if expr.free > 0 and expr.key not in pool.models or not expr.free:
                        pool.fit(expr)
                idle = 0 if pool.best.cost < record - 2 else idle + 1
                record = min(record, pool.best.cost)
            yield None
