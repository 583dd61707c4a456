"""First guesses: power laws, and one feature of a library seen through each view."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pyeml.regression.expressions import add, call, combination, mul, power
from pyeml.regression.features import cheapest, monomial, monomials
from pyeml.regression.library import Library, Question, solve
from pyeml.regression.nodes import MINUS, ONE, Expr, exact, free, parts_of
from pyeml.regression.pool import Model, Pool
from pyeml.regression.sample import Sample, rms
from pyeml.regression.tape import Array, evaluate
from pyeml.regression.views import View, views


class Logarithmic:
    """log|y| as a combination of 1, each log|x|, and perhaps more."""

    def __init__(self, sample: Sample) -> None:
        self.sample = sample
        self.variables = sample.variables if 2 * len(sample.variables) < len(sample) else ()
        self.scale = np.abs(sample.y) * sample.weights
        self.goal = self.column(sample.y)
        self.known = [self.column(sample.x[int(v.value)]) for v in self.variables]

    def column(self, values: Array) -> Array:
        """Return the weighted logarithms of some values' sizes."""
        return np.where(values != 0, self.scale * np.log(np.abs(values)), 0)

    def exponents(self, *more: Array) -> Array:
        """Return the coefficients of the variables, then of the further columns."""
        return solve([self.scale, *self.known, *more], self.goal)[1:]

    def product(self, bases: Sequence[Expr], exponents: Array, rounded: bool, *more: Expr) -> Expr:
        """Return a constant times the powers. A base that changes sign gets a whole exponent."""
        sample, factors = self.sample, list(more)
        for base, p in zip(bases, np.nan_to_num(exponents).clip(-99, 99), strict=True):
            values = evaluate(base, sample.x)
            if values.max() <= 0:
                base = add(*[mul(MINUS, term) for term in parts_of("add", base)])
            if values.min() < 0 < values.max():
                factors.append(power(base, round(p)))
            else:
                factors.append(power(base, round(2 * p) / 2 if rounded else free(p)))
        body = mul(*factors)
        scale = solve([evaluate(body, sample.x) * sample.weights], sample.y * sample.weights)
        return mul(free(scale[0]), body)


def power_laws(pool: Pool) -> None:
    """Try a product of powers of the variables."""
    logs = Logarithmic(pool.sample)
    for rounded in (True, False):
        pool.fit(logs.product(logs.variables, logs.exponents(), rounded))


def inner_power_laws(pool: Pool, count: int, fits: int) -> None:
    """Try m·g(p) and m·g(1 + p), where p is any power law, for `count` monomials m."""
    sample, forecasts = pool.sample, []
    for factor in factors(sample, count):
        for view, offset in itertools.product(views(sample, factor), (0, 1)):
            inner = np.nan_to_num(view.goal / view.scale - offset)
            logs = Logarithmic(replace(sample, y=inner, weights=np.abs(view.scale)))
            exponents = logs.exponents()
            law = logs.product(logs.variables, exponents, rounded=True)
            pool.budget.spend(300 + 50 * len(exponents))
            if law.varies:
                error = rms(logs.sample.errors(law))
                forecasts.append(pool.priced(view.outer(add(exact(offset), law)), error))
    for model in sorted(forecasts, key=Model.promise)[:fits]:
        pool.fit(model.expr)


def factors(sample: Sample, count: int) -> list[Expr]:
    """Guess monomials that may be factors of the target, from its likeliest power law."""
    logs, options = Logarithmic(sample), []
    fitted = np.nan_to_num(logs.exponents()).clip(-9, 9)
    for p in fitted.tolist():
        near = {float(round(p) + k) for k in (-1, 0, 1)} | {1.0, -1.0}
        option = {q: 0.3 + 1.2 * abs(q - p) + 0.2 * abs(q) for q in sorted(near)}
        options.append(option | {0.0: min(1.0, 1.2 * abs(p))})
    # The exponent of a true factor is the likeliest to come out whole.
    ranks = abs(fitted - fitted.round()).argsort().argsort()
    whole = [tuple(fitted.round() * (ranks < k)) for k in range(1, min(len(ranks), count))]
    found = [monomial(logs.variables, chosen) for chosen in (*cheapest(options, count), *whole)]
    return list({factor.key: factor for factor in (ONE, *found)}.values())


def through_views(pool: Pool, library: Library, count: int, fits: int) -> None:
    """Try m·g(a·f + b) for `count` monomials m; and, with L linear, g(a·f + L) and m·f + L."""
    sample, linear = pool.sample, (ONE, *pool.sample.variables)
    cases: list[tuple[View, Expr, tuple[Expr, ...]]] = [
        (view, ONE, ()) for factor in factors(sample, count) for view in views(sample, factor)
    ]
    pool.budget.spend(60 * len(cases))
    if 3 * len(sample.variables) < library.rows:
        cases += [(view, ONE, sample.variables) for view in views(sample)]
        for view in itertools.islice(views(sample), 1):
            products = monomials(sample, 2 * count)
            cases += [(view, products.build(k), linear) for k in range(1, len(products.values))]
    questions = [
        Question(
            view.goal,
            view.scale * evaluate(factor, sample.x),
            [view.scale * evaluate(term, sample.x) for term in terms],
            view.nats + factor.nats + 4 * len(terms),
        )
        for view, factor, terms in cases
    ]
    guesses = []
    for answer in library.scan(questions, len(sample), 1, 3, pool.budget)[: 3 * fits]:
        view, factor, terms = cases[answer.question]
        terms = (factor, mul(factor, library.feature(answer.feature)), *terms)
        columns = [view.scale * evaluate(term, sample.x) for term in terms]
        guesses.append(view.outer(combination(solve(columns, view.goal), terms)))
        pool.budget.spend(300)
    pool.fit_best(guesses, fits)


def times_power_law(pool: Pool, library: Library, fits: int, *, logarithms: bool) -> None:
    """Try a power law times exp(a·f), or, for a library of logarithms, times a power of f."""
    sample, logs = pool.sample, Logarithmic(pool.sample)
    question = Question(logs.goal, logs.scale, logs.known, 0)
    guesses = []
    for answer in library.scan([question], len(sample), 1, 2 * fits, pool.budget):
        feature = library.feature(answer.feature)
        values = evaluate(feature, sample.x)
        found = logs.exponents(logs.column(values) if logarithms else logs.scale * values)
        pool.budget.spend(500)
        for rounded in (True, False):
            if logarithms:
                guesses.append(logs.product([*logs.variables, feature], found, rounded))
            else:
                growth = call("exp", mul(free(found[-1]), feature))
                guesses.append(logs.product(logs.variables, found[:-1], rounded, growth))
    pool.fit_best(guesses, fits)
