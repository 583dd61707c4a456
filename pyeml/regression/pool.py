"""The candidates so far, each fitted by least squares and priced by its description length."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import leastsq

from pyeml.regression.nodes import Expr, free
from pyeml.regression.sample import Sample
from pyeml.regression.tape import Array, Tape

LARGEST = 90
"""The most nodes in a candidate."""
_HOPE = 3.5
"""What a free constant is likely to cost once it has been snapped or dropped."""


class Budget:
    """Work is counted in nominal seconds, so that a run repeats. The clock is only a backstop."""

    def __init__(
        self, seconds: float, whole: Budget | None = None, limit: float = math.inf
    ) -> None:
        self.seconds, self.spent, self._whole = seconds, 0.0, whole
        self._deadline: float = whole._deadline if whole else time.thread_time() + limit

    def off_the_clock(self, job: Callable[[], None]) -> None:
        """Run a job whose time does not count."""
        start = time.thread_time()
        job()
        self._deadline += time.thread_time() - start

    def spend(self, microseconds: float) -> None:
        """Count some work."""
        self.spent += microseconds * 1e-6
        if self._whole:
            self._whole.spend(microseconds)

    def share(self, fraction: float) -> Budget:
        """Return a part of this budget."""
        return Budget(min(fraction * self.seconds, self.seconds - self.spent), self)

    @property
    def timed_out(self) -> bool:
        """Tell whether the clock has stopped the work."""
        return time.thread_time() > self._deadline

    @property
    def over(self) -> bool:
        """Tell whether it is time to stop."""
        return self.spent >= self.seconds or self.timed_out


class Model(NamedTuple):
    """A fitted candidate. Costs are in nats."""

    expr: Expr
    error: float
    """The weighted root mean square."""
    misfit: float
    """The cost of the data, given the formula."""
    price: float
    """The cost of one free constant: it has more digits in a closer fit."""

    @property
    def cost(self) -> float:
        """The length of a description of the data through this formula."""
        return self.misfit + self.expr.nats + self.price * self.expr.free

    def promise(self, thrift: float = 1.0) -> float:
        """Estimate the cost after tidying, with the formula's own part weighed by `thrift`."""
        return self.misfit + thrift * (self.expr.nats + _HOPE * self.expr.free)


class Pool:
    """The best model of each shape that was tried on a sample."""

    def __init__(self, sample: Sample, budget: Budget) -> None:
        self.sample, self.budget = sample, budget
        self.models: dict[str, Model] = {}
        self.tidied: dict[str, Model] = {}
        self.best = self.priced(free(sample.mean), sample.spread)
        self.models[self.best.expr.key] = self.best
        self.settled = False
        """Whether the best is exact, and too plain to be a mere approximation."""

    @property
    def done(self) -> bool:
        """Tell whether to stop searching."""
        return self.settled or self.budget.over

    def priced(self, expr: Expr, error: float) -> Model:
        """Return the model that has this error."""
        sample = self.sample
        error = max(error, sample.floor) if error == error else math.inf
        misfit = len(sample) * math.log(error / sample.spread)
        price = 2 + math.log(len(sample)) / 2 + max(0.0, -misfit / len(sample))
        if 2 * expr.free > max(2, len(sample) - 1):
            misfit = math.inf
        return Model(expr, error, misfit, price)

    def measured(self, expr: Expr) -> Model:
        """Price an expression with its constants as they are."""
        sample = self.sample
        self.budget.spend(expr.size * (12 + len(sample) / 300))
        errors = sample.errors(expr)
        return self.priced(expr, math.sqrt(errors @ errors / len(sample)))

    def fit(self, expr: Expr, steps: int = 14) -> Model:
        """Fit an expression's free constants, and keep the result."""
        sample = self.sample
        if expr.size > LARGEST:
            return self.priced(expr, math.inf)
        if 0 < expr.free <= len(sample):
            expr, calls = _least_squares(Tape(expr), sample, steps)
            self.budget.spend(100 + calls * (12 + expr.size * (1 + len(sample) / 250)))
        model = self.measured(expr)
        known = self.models.get(expr.key)
        if model.cost < (known.cost if known else math.inf):
            self.models[expr.key] = model
        if model.cost < self.best.cost:
            self.best = model
        return model

    def fit_best(self, exprs: Iterable[Expr], count: int) -> None:
        """Fit those that look best as they stand."""
        models = sorted(map(self.measured, exprs), key=Model.promise)
        for model in models[:count]:
            if math.isfinite(model.misfit) and not self.budget.timed_out:
                self.fit(model.expr)

    def leaders(self, count: int, thrift: float = 1.0) -> list[Model]:
        """Return the most promising models."""
        return sorted(self.models.values(), key=lambda model: model.promise(thrift))[:count]

    def front(self) -> list[Model]:
        """Return the models that beat all smaller ones."""
        front: list[Model] = []
        for model in sorted(self.models.values(), key=lambda m: (m.expr.size, m.error)):
            if not front or model.error < 0.95 * front[-1].error:
                front.append(model)
        return front

    def shortlist(self, count: int) -> list[Expr]:
        """Return the best, the front, and the leaders by two measures."""
        models = [self.best, *self.front(), *self.leaders(count), *self.leaders(count // 2, 4)]
        return list({model.expr.key: model.expr for model in models}.values())


def _least_squares(tape: Tape, sample: Sample, steps: int) -> tuple[Expr, int]:
    """Run Levenberg–Marquardt, and count its calls."""
    values: list[Any] = []
    calls, point = 0, b""

    def errors(constants: Array) -> Array:
        nonlocal values, calls, point
        if constants.tobytes() != point:
            values, calls, point = tape.values(sample.x, constants), calls + 1, constants.tobytes()
        result: Array = (values[-1] - sample.y) * sample.weights
        return result if math.isfinite(result @ result) else np.full(len(sample), 1e100)

    def slopes(constants: Array) -> Array:
        nonlocal calls
        errors(constants)
        calls += 2
        return tape.jacobian(values, sample.weights)

    if errors(tape.start)[0] == 1e100:
        return tape.nodes[-1], calls
    found = leastsq(
        errors, tape.start, (), slopes, True, True, ftol=1e-5, xtol=1e-14, maxfev=steps
    )[0]
    return tape.replaced(dict(zip(tape.free, map(free, found), strict=True))), calls
