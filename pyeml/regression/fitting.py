"""From rows of numbers to a formula, by either method."""

from __future__ import annotations

import math
from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from pyeml.errors import InputError, PyemlError
from pyeml.formulas.formula import Formula
from pyeml.regression.result import Entry, Fit
from pyeml.regression.sample import Sample, rms
from pyeml.regression.tape import Array
from pyeml.regression.values import formula_values
from pyeml.trees.tree import Tree

if TYPE_CHECKING:
    from pyeml.regression.choice import Split

MOST_VARIABLES = 200
NOTHING = "no formula found"
_WORK = 0.6
"""The nominal work in a second of the time limit. The rest is for slower machines, and choosing."""


class Settings(NamedTuple):
    """`depth`, `teacher` and `start` are for the method "gradient", which any of them selects."""

    time: float = 10
    seed: int = 0
    method: str | None = None
    depth: int | None = None
    teacher: str | None = None
    start: Tree | str | None = None

    def checked(self) -> Settings:
        """Return the settings with the method named, or refuse them."""
        trained = any(option is not None for option in (self.depth, self.teacher, self.start))
        method = self.method or ("gradient" if trained else "search")
        if method not in ("search", "gradient"):
            raise InputError(f"the method must be search or gradient, not {method!r}")
        if method == "search" and trained:
            raise InputError("a depth, a teacher and a start go with the method gradient")
        if not isinstance(self.time, int | float | np.number) or not 0 < self.time < math.inf:
            raise InputError("the time must be a positive number of seconds")
        return self._replace(method=method)


def require(*packages: str) -> None:
    """Refuse in one line if a package of the extra is missing."""
    for package in packages:
        if find_spec(package) is None:
            name = "scikit-learn" if package == "sklearn" else package
            raise PyemlError(f'fitting needs {name}: in a clone, run pip install ".[fit]"')


def fit(x: Any, y: Any, names: Sequence[str], settings: Settings) -> Fit:
    """Find a formula for y. `x` has a row for each point, and a column for each name."""
    require("scipy", "sklearn")
    from threadpoolctl import threadpool_limits

    from pyeml.regression.choice import split_rows

    x, y, settings = np.asarray(x, np.float64), np.asarray(y, np.float64), settings.checked()
    if len(names) > MOST_VARIABLES:
        raise InputError(f"{len(names)} variables are too many: choose at most {MOST_VARIABLES}")
    if not (np.abs(x) < 1e300).all() or not (np.abs(y) < 1e300).all():
        raise InputError("a number to fit must be under 1e300 in size")
    with np.errstate(all="ignore"), threadpool_limits(1, "blas"):
        sample = Sample.of(x, y)
        job = _Job(sample, split_rows(sample, np.random.default_rng(settings.seed)), list(names))
        return (job.search if settings.method == "search" else job.train)(settings)


class _Job(NamedTuple):
    sample: Sample
    split: Split
    names: list[str]

    def search(self, settings: Settings) -> Fit:
        from pyeml.regression.choice import SEARCH_ROWS, Choice
        from pyeml.regression.pool import Budget
        from pyeml.regression.search import Search
        from pyeml.regression.spelling import spell

        budget = Budget(_WORK * settings.time, limit=0.88 * settings.time)
        search = Search(self.sample.rows(self.split.training[:SEARCH_ROWS]), budget, self.names)
        pool = search.run()
        timed_out = budget.timed_out
        choice = Choice(self.sample, self.split, pool)
        best = choice.best()
        entries = [
            self.entry(spell(candidate.expr, self.names), candidate.held_out)
            for candidate in (best, *choice.others())
        ]
        return self.result(entries, self.sample.is_exact(best.expr), timed_out, search.tree)

    def train(self, settings: Settings) -> Fit:
        import time

        from pyeml.regression.neural.fitting import fit_candidates

        x, y, (training, held_out) = self.sample.x.T, self.sample.y, self.split
        start = Tree.parse(settings.start) if isinstance(settings.start, str) else settings.start
        deadline = time.monotonic() + settings.time
        found = fit_candidates(
            x[training],
            y[training],
            self.names,
            depth=settings.depth,
            teacher=settings.teacher,
            start=start,
            seconds=settings.time,
            seed=settings.seed,
        )
        values = [formula_values(candidate.formula, self.names, x) for candidate in found]
        kept = [(c, v) for c, v in zip(found, values, strict=True) if np.isfinite(v).all()]
        entries = [self.entry(candidate.formula, own[held_out]) for candidate, own in kept]
        exact = rms((kept[0][1] - y) / self.sample.tolerance) <= 1
        return self.result(entries, exact, time.monotonic() > deadline, kept[0][0].tree)

    def entry(self, formula: Formula, held_out: Array) -> Entry:
        y, rows = self.sample.y, self.split.held_out
        spread = rms(y - y.mean()) if np.ptp(y) else abs(y[0]) or 1.0
        error = rms(formula_values(formula, self.names, self.sample.x.T) - y) / spread
        size = 1 + sum(len(step.args) + (step.op == "ipow") for step in formula.steps())
        unseen = rms(held_out - y[rows]) / spread if len(rows) else None
        return Entry(str(formula), size, float(error), None if unseen is None else float(unseen))

    def result(self, entries: list[Entry], exact: bool, timed_out: bool, tree: Tree | None) -> Fit:
        from pyeml.formulas.parser import parse_formula

        best, front = entries[0], list[Entry]()
        for entry in sorted(entries, key=lambda entry: (entry.size, entry is not best)):
            least = front[-1].error if front else math.inf
            if entry is best:
                front = [other for other in front if other.error > best.error] + [best]
            elif entry.error < 0.9 * least and not (exact and best in front):
                front = [other for other in front if other.size < entry.size or other is best]
                front.append(entry)
        varies = parse_formula(best.formula).variables()
        status = "exact" if exact else "approximate" if varies else NOTHING
        counts = len(self.sample), len(self.split.held_out)
        return Fit(status, best, front, self.names, *counts, timed_out, tree)
