"""Changing a model at one node. The slope of the fit there says which feature to bring in."""

from __future__ import annotations

import re
from collections.abc import Iterator

import numpy as np

from pyeml.regression.expressions import add, call, combination, mul, power
from pyeml.regression.library import Library, Question, solve
from pyeml.regression.nodes import FUNCTIONS, ONE, ZERO, Expr, free
from pyeml.regression.pool import Model, Pool
from pyeml.regression.rewrites import expanded, loosened
from pyeml.regression.tape import Array, Tape, evaluate

_RELATIVES = (("sin", "tanh", "arctan", "tan", "arcsin", "sinh"), ("exp", "sinh", "cosh"))


class Growth:
    """The neighbours of one model."""

    def __init__(self, pool: Pool, model: Model) -> None:
        self.pool, sample = pool, pool.sample
        self.model = model
        self.tape = tape = Tape(loosened(model.expr))
        self.values = tape.values(sample.x)
        self.slopes = tape.slopes(self.values, sample.weights, everywhere=True)
        self.errors = (sample.y - self.values[-1]) * sample.weights
        self.parents = {j: op for _, op, places in tape.steps for j in places}
        self.jacobian = dict(
            zip(tape.free, tape.jacobian(self.values, sample.weights), strict=True)
        )

    def _questions(self) -> Iterator[tuple[str, list[int], Question]]:
        known, nats = list(self.jacobian.values()), self.model.promise() - self.model.misfit
        for k, node in enumerate(self.tape.nodes):
            slope, parent = self.slopes[k], self.parents.get(k, "")
            if node.is_number and parent == "mul":
                continue
            if parent != "add":
                yield "add", [k], Question(self.errors, slope, known, nats + 4)
            if parent != "mul" and not node.is_number:
                yield (
                    "multiply",
                    [k],
                    Question(self.errors, slope * self.values[k], known, nats + 4),
                )
        for places in self._replaceable():
            nodes, slope = [self.tape.nodes[k] for k in places], self.slopes[places[0]]
            inside = {k - j for k in places for j in range(self.tape.nodes[k].size)}
            outside = [row for j, row in self.jacobian.items() if j not in inside]
            rest = max(0.0, nats - sum(node.nats + 2 * node.free for node in nodes))
            yield "replace", places, Question(self._wanted(places), slope, outside, rest + 2)

    def _replaceable(self) -> Iterator[list[int]]:
        """Yield each inner node, and the terms of a sum that stay within some set of variables."""
        nodes = self.tape.nodes
        yield from ([k] for k in self.parents if nodes[k].varies)
        for _, op, places in self.tape.steps:
            uses = {k: frozenset(re.findall(r"\$\d+", nodes[k].key)) for k in places}
            for some in dict.fromkeys(uses.values()) if op == "add" else ():
                for related in (some.__eq__, some.issuperset):
                    terms = [k for k in places if uses[k] and related(uses[k])]
                    if len(terms) > 1:
                        yield terms

    def _wanted(self, places: list[int]) -> Array:
        """Return the weighted value that some nodes should have together, to first order."""
        wanted: Array = self.errors + sum(self.slopes[k] * self.values[k] for k in places)
        return wanted

    def _changed(self, kind: str, places: list[int], feature: Expr) -> Iterator[Expr]:
        k = places[0]
        node, slope = self.tape.nodes[k], self.slopes[k]
        values = evaluate(feature, self.pool.sample.x)
        faint = mul(free(1e-4 / np.abs(values).max()), feature)
        if kind == "replace":
            yield combination(solve([slope, slope * values], self._wanted(places)), [ONE, feature])
        elif kind == "add":
            yield add(node, free(0), mul(free(np.abs(self.values[k]).mean()), faint))
        else:
            yield mul(node, add(free(1), faint))
            yield mul(node, power(add(free(1), faint), -1))
            yield mul(node, call("exp", faint))

    def with_features(self, library: Library, thrift: float, count: int) -> Iterator[Expr]:
        """Yield the `count` changes that look best to first order."""
        sites = list(self._questions())
        questions = [question for *_, question in sites]
        answers = library.scan(questions, len(self.errors), thrift, 2, self.pool.budget)
        for answer in answers[:count]:
            kind, places, _ = sites[answer.question]
            for new in self._changed(kind, places, library.feature(answer.feature)):
                yield self.tape.replaced(dict.fromkeys(places, ZERO) | {places[0]: new})

    def _edits(self, k: int, node: Expr) -> Iterator[Expr]:
        """Yield what may stand for a node, with no new feature."""
        parent, slope, value = self.parents.get(k, ""), self.slopes[k], self.values[k]

        def matched(*terms: Expr) -> Expr:
            columns = [slope * evaluate(term, self.pool.sample.x) for term in terms]
            return combination(solve(columns, slope * value), terms)

        if parent == "add":
            yield ZERO
        if node.is_number:
            if parent == "pow" and not node.free:
                yield free(node.value)
            return
        if parent == "mul":
            yield matched(ONE)
            if node.op != "pow":
                yield power(node, free(1))
        if parent != "add":
            yield add(node, free(0))
        if node.op == "pow" or node.op in FUNCTIONS:
            inner = node.args[0]
            yield matched(ONE, inner)
            for name in dict.fromkeys(f for group in _RELATIVES if node.op in group for f in group):
                yield matched(call(name, inner))
            if node.op in ("pow", "log"):
                for other in (call("log", inner), *(power(inner, p) for p in (-1, -0.5, 0.5, 2))):
                    yield matched(ONE, other)
            if node.op in ("sin", "cos"):
                twin, turn = ("cos", -1) if node.op == "sin" else ("sin", 1)
                yield call(twin, add(inner, free(turn * np.pi / 2)))
        elif parent in ("", "add") and (top := np.abs(value).max()) > 0:
            body = mul(free(0.7 / top), node)
            for name in ("exp", "sin", "tanh"):
                yield matched(ONE, call(name, body))
            yield matched(ONE, call("log", add(ONE, body)))

    def edited(self, count: int) -> Iterator[Expr]:
        """Yield the small edits that look best after one step of least squares."""
        sample, forecasts = self.pool.sample, []
        edits = [
            self.tape.replaced({k: new})
            for k, node in enumerate(self.tape.nodes)
            for new in self._edits(k, node)
        ]
        for expr in (*edits, *expanded(self.tape.nodes[-1])):
            if expr.key in self.pool.models or not expr.free:
                continue
            tape = Tape(expr)
            values = tape.values(sample.x)
            errors = (sample.y - values[-1]) * sample.weights
            self.pool.budget.spend(120 + expr.size * (9 + len(sample) / 100))
            if np.isfinite(errors @ errors):
                rows = tape.jacobian(values, sample.weights)
                rest = errors - solve(rows, errors) @ rows
                forecasts.append(self.pool.priced(expr, np.sqrt(rest @ rest / len(rest))))
        for thrift in (1, 8):
            for model in sorted(forecasts, key=lambda m: m.promise(thrift))[: count // 2]:
                yield model.expr
