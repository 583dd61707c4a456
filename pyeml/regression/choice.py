"""Holding rows out of the search, and choosing among what it found."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pyeml.regression.nodes import Expr, free
from pyeml.regression.pool import Budget, Model, Pool
from pyeml.regression.rewrites import loosened
from pyeml.regression.sample import Sample, rms
from pyeml.regression.tape import Array, Tape, evaluate
from pyeml.regression.tidying import tidy

SEARCH_ROWS, _CHOICE_ROWS, _TIDYING_ROWS = 320, 2000, 10_000
FEWEST_TO_HOLD_OUT = 10
_EVIDENCE = 1.5
"""By how many nats a formula must beat a constant on the held-out rows."""
_RANK_EVIDENCE = 5
"""Likewise on the ranks of the target, where matching a few outliers counts for little."""


class Split(NamedTuple):
    """Row numbers, shuffled. Training starts with the rows that are searched."""

    training: Array
    held_out: Array


def split_rows(sample: Sample, rng: np.random.Generator) -> Split:
    """Hold out a fifth. The rows where a variable is least or greatest are searched."""
    order = rng.permutation(len(sample))
    count = len(order) // 5 if len(order) >= FEWEST_TO_HOLD_OUT else 0
    ends = np.concatenate([sample.x.argmin(axis=1), sample.x.argmax(axis=1)])
    first = np.isin(order, ends[: len(order) // 4])
    order = np.concatenate([order[first], order[~first]])
    training, held_out = np.split(order, [len(order) - count])
    rng.shuffle(training[:SEARCH_ROWS])
    return Split(training, held_out)


class Candidate(NamedTuple):
    """A formula that is fitted to all rows."""

    expr: Expr
    held_out: Array
    """Its values on the held-out rows, with the free constants fitted to the others alone."""


def _refitted(pool: Pool, expr: Expr) -> Model:
    """Fit to more rows than were searched, which may undo a snap."""
    model = pool.fit(expr)
    if expr.varies and pool.sample.is_exact(model.expr):
        return tidy(pool, model)
    options = (tidy(pool, m) for m in (model, pool.fit(loosened(expr))) if math.isfinite(m.cost))
    return min(options, key=lambda m: m.cost, default=model)


def _ranks(values: Array) -> Array:
    ordered = np.sort(values)
    return np.searchsorted(ordered, values) + np.searchsorted(ordered, values, "right")


def _rank_evidence(sample: Sample, expr: Expr) -> float:
    """Return the nats that a formula's values, or their ranks, save on the target's ranks."""
    values = evaluate(expr, sample.x)
    both = np.corrcoef([_ranks(sample.y), _ranks(values), values / np.abs(values).max()])[0, 1:]
    return -len(sample) / 2 * math.log(1 - np.nan_to_num(both).clip(0, 1 - 1e-9).max() ** 2)


def _rounded(pool: Pool, expr: Expr) -> Expr:
    """Give the free constants as few digits as keep the fit."""
    tape, sample = Tape(expr), pool.sample

    def error(constants: Array) -> float:
        return rms((tape.values(sample.x, constants)[-1] - sample.y) * sample.weights)

    allowed = max(error(tape.start) * (1 + 0.1 / len(sample)), 1e-2 * sample.floor)
    for digits in range(4, 17) if expr.free else ():
        short = np.array([float(f"{value:.{digits}g}") for value in tape.start])
        if error(short) <= allowed:
            return tape.replaced(dict(zip(tape.free, map(free, short), strict=True)))
    return expr


class Choice:
    """The search's shortlist, judged by length and by the error with the held-out rows."""

    def __init__(self, sample: Sample, split: Split, found: Pool) -> None:
        budget, best = Budget(math.inf), found.best.expr
        if best.varies and np.isfinite(fitted := evaluate(best, sample.x)).all():
            sample = sample.reweighted(fitted)
        few = Split(split.training[: _CHOICE_ROWS * 4 // 5], split.held_out[: _CHOICE_ROWS // 5])
        self._all, self._judge = Pool(sample, budget), Pool(sample.rows(np.hstack(few)), budget)
        self._training = Pool(sample.rows(few.training), budget)
        self._many = Pool(sample.rows(np.hstack(split)[:_TIDYING_ROWS]), budget)
        self._x = sample.x[:, split.held_out]
        shortlist = [best] if found.settled and sample.is_exact(best) else found.shortlist(12)
        allowance = 0.1 * found.budget.seconds + 0.05
        self._models = [
            _refitted(self._judge, expr) if budget.spent < allowance else self._judge.fit(expr)
            for expr in (*shortlist, *(model.expr for model in found.front()))
        ]

    def _errors(self, expr: Expr) -> Array:
        """Return the judged rows' weighted errors, with the constants from training alone."""
        sample = self._judge.sample
        return sample.errors(self._training.fit(expr).expr)

    def _candidate(self, expr: Expr, pool: Pool) -> Candidate:
        return Candidate(_rounded(pool, expr), evaluate(self._training.fit(expr).expr, self._x))

    def best(self) -> Candidate:
        """Return the cheapest formula that holds up, or else a constant."""
        judge, start = self._judge, len(self._training.sample)
        constant = free(judge.sample.mean)
        plain = self._errors(constant)
        # Where even the best leaves a pattern, more terms always help a little: ask for more.
        leader = judge.best.expr
        thrift = 0 if judge.sample.is_exact(leader) or judge.sample.is_noise(leader) else start / 50
        scored = []
        for model in self._models:
            errors = self._errors(model.expr)
            priced = judge.priced(model.expr, rms(errors))
            saved = judge.priced(constant, rms(plain)).cost - priced.cost
            if count := len(plain) - start:
                evidence = count * np.log(np.divide(rms(plain[start:]), rms(errors[start:])))
            else:
                evidence = saved / 4
            holds = judge.sample.is_exact(model.expr) or (
                evidence > _EVIDENCE and _rank_evidence(judge.sample, model.expr) > _RANK_EVIDENCE
            )
            if model.expr.varies and holds and saved > 0:
                scored.append((priced.cost + thrift * (priced.cost - priced.misfit), model.expr))
        for _, expr in sorted(scored, key=lambda pair: pair[0]):
            if len(self._all.sample) > len(judge.sample):
                expr = _refitted(self._many, expr).expr
            if math.isfinite((model := self._all.fit(expr, 4)).cost):
                return self._candidate(model.expr, self._all)
        sample = self._all.sample
        pool = Pool(
            replace(sample, weights=np.full(len(sample), sample.weights.min())), judge.budget
        )
        return self._candidate(tidy(pool, pool.best).expr, pool)

    def others(self) -> list[Candidate]:
        """Return the front of size against error."""
        return [self._candidate(model.expr, self._judge) for model in self._judge.front()]
