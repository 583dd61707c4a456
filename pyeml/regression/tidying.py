"""Shortening a fitted model: dropping terms, and snapping constants, where the data allow."""

from __future__ import annotations

import math

import numpy as np

from pyeml.regression.constants import likeliest
from pyeml.regression.nodes import Expr, exact, free
from pyeml.regression.pool import Model, Pool
from pyeml.regression.rewrites import divided_out, factored, gauged, regauged
from pyeml.regression.tape import Array, Tape

_FAILURES = 3
"""How many snaps may look good to first order and then fail, before the rest are left."""


def covariance(slopes: Array, error: float) -> Array:
    """Return that of the constants. It is large for those that the data do not determine."""
    norms = np.sqrt((slopes * slopes).sum(axis=1))
    norms[~((norms > 1e-150) & (norms < 1e150))] = 1.0
    axes, lengths, _ = np.linalg.svd(np.nan_to_num(slopes / norms[:, None]).clip(-1, 1), False)
    scaled = axes / np.maximum(lengths, 1e-7) * (error / norms[:, None])
    result: Array = scaled @ scaled.T
    return result


def _savings(tape: Tape, price: float) -> list[float]:
    """Return what is saved if each free constant turns out to be 0."""
    saved = dict.fromkeys(tape.free, price + 1.4)
    for k, op, places in tape.steps:
        for j in places:
            if j in saved and op in ("mul", "pow"):
                saved[j] = 1 + tape.nodes[k].nats + price * tape.nodes[k].free
    return list(saved.values())


def _snaps(pool: Pool, model: Model, barred: set[int]) -> list[tuple[int, dict[int, Expr]]]:
    """Fix one constant after another, to first order. Return each, with all constants after it."""
    tape, sample = Tape(model.expr), pool.sample
    pool.budget.spend(150 + 30 * len(tape.free) ** 2 + len(tape.nodes) * len(sample) / 80)
    spread = covariance(tape.jacobian(tape.values(sample.x), sample.weights), model.error)
    values, savings = tape.start.copy(), _savings(tape, model.price)
    fixed: list[int] = []
    snaps: list[tuple[int, dict[int, Expr]]] = []
    while True:
        options = []
        for i, value in enumerate(values.tolist()):
            if i not in barred and i not in fixed and 0 < spread[i, i] < math.inf:
                deviation = math.sqrt(spread[i, i])
                nats, named = likeliest(value, deviation)
                if (change := min(abs(value) / deviation, 1e9) ** 2 / 2 - savings[i]) < 0:
                    options.append((change - 100, i, 0.0))
                # The best known constant goes first, as fixing it sharpens the others.
                if nats < model.price:
                    options.append((nats + math.log(deviation / abs(value) + 1e-16), i, named))
        if not options:
            return snaps
        _, i, named = min(options)
        pull = spread[i] / spread[i, i]
        values += pull * (named - values[i])
        values[i], spread = named, spread - np.outer(pull, spread[i])
        fixed.append(i)
        numbers = [(exact if j in fixed else free)(v) for j, v in enumerate(values.tolist())]
        snaps.append((i, dict(zip(tape.free, numbers, strict=True))))
        if not named and sum(not values[j] for j in fixed) == 1 and len(fixed) > 1:
            return snaps


def _snapped(pool: Pool, model: Model) -> Model:
    barred: set[int] = set()
    failures = 0
    while model.expr.free and failures < _FAILURES and (snaps := _snaps(pool, model, barred)):
        tape, count = Tape(model.expr), len(snaps)
        drops = sum(not new[tape.free[i]].value for i, new in snaps)
        count = drops or count  # Dropping terms changes the shape: look again before snapping.
        while count:
            tried = pool.fit(gauged(tape.replaced(snaps[count - 1][1]), pool.sample.x))
            if tried.cost < model.cost:
                model, barred = tried, set()
                break
            count //= 2
        else:
            barred.add(snaps[0][0])
            failures += 1
    return model


def tidy(pool: Pool, model: Model) -> Model:
    """Return the shortest description that is found near a model. The pool keeps it too."""
    known = pool.tidied.get(model.expr.key)
    if known and known.error < 1.5 * model.error:
        return known
    key, x = model.expr.key, pool.sample.x
    model = min(
        model, pool.fit(gauged(model.expr, x), 40), key=lambda m: m.cost - 1e-6 * (m is not model)
    )
    if not math.isfinite(model.cost):
        return model
    model = _snapped(pool, model)
    while other := min(factored(model.expr), key=lambda expr: expr.nats, default=None):
        if other.nats >= model.expr.nats:
            break
        tried = _snapped(pool, pool.fit(gauged(other, x)))
        if not tried.cost < model.cost:
            break
        model = tried
    if model.cost < pool.best.cost + 8:
        for other in (*divided_out(model.expr), *regauged(model.expr)):
            if math.isfinite((tried := pool.fit(other)).cost):
                model = min(model, _snapped(pool, tried), key=lambda m: m.cost)
    pool.tidied[key] = pool.tidied[model.expr.key] = model
    return model


def settle(pool: Pool, count: int = 3) -> None:
    """Tidy the leaders, and see whether the search can stop."""
    for model in pool.leaders(count):
        if not pool.budget.timed_out:
            tidy(pool, model)
    best, variables = pool.best.expr, len(pool.sample.variables)
    # With coarsely rounded data, a long formula can be exact just by being flexible.
    digits = -pool.best.misfit / len(pool.sample)
    plain = best.nats + 5 * best.free < (2.5 + variables / 2) * digits or not best.varies
    pool.settled = plain and pool.sample.is_exact(best)
