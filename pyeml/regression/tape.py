"""An expression laid flat, for its values and slopes on many rows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pyeml.regression.expressions import rebuilt
from pyeml.regression.nodes import FUNCTIONS, Expr

Array = NDArray[Any]


class Tape:
    """The nodes, each after its arguments. `x` has a row for each variable.

    Callers silence NumPy's warnings: a value outside a domain is NaN.
    """

    def __init__(self, expr: Expr) -> None:
        self.nodes: list[Expr] = []
        self.steps: list[tuple[int, str, list[int]]] = []
        """Each operation's place, and those of its arguments."""
        self._record(expr)
        self.free = [k for k, node in enumerate(self.nodes) if node.op == "free"]
        self.start = np.array([self.nodes[k].value for k in self.free])
        self._variables = [(k, int(n.value)) for k, n in enumerate(self.nodes) if n.op == "var"]
        self._numbers = [np.float64(node.value) for node in self.nodes]

    def _record(self, expr: Expr) -> int:
        places = [self._record(argument) for argument in expr.args]
        if places:
            self.steps.append((len(self.nodes), expr.op, places))
        self.nodes.append(expr)
        return len(self.nodes) - 1

    def values(self, x: Array, constants: Array | None = None) -> list[Any]:
        """Return every node's value. The last is the expression's."""
        v: list[Any] = self._numbers.copy()
        for k, index in self._variables:
            v[k] = x[index]
        if constants is not None:
            for k, constant in zip(self.free, constants, strict=True):
                v[k] = constant
        for k, op, places in self.steps:
            result = v[places[0]]
            if op == "mul":
                for j in places[1:]:
                    result = result * v[j]
            elif op == "add":
                for j in places[1:]:
                    result = result + v[j]
            else:
                result = result ** v[places[1]] if op == "pow" else FUNCTIONS[op][0](result)
            v[k] = result
        return v

    def slopes(self, v: list[Any], weights: Array, *, everywhere: bool = False) -> list[Any]:
        """Return the weighted result's slope in each node that holds a free constant, or in all."""
        nodes = self.nodes
        g: list[Any] = [None] * (len(nodes) - 1) + [weights]
        for k, op, places in reversed(self.steps):
            for j in places:
                if not (everywhere or nodes[j].free):
                    continue
                slope, u = g[k], v[places[0]]
                if op == "mul":
                    for other in places:
                        if other != j:
                            slope = slope * v[other]
                elif op == "pow":
                    p = v[places[1]]
                    slope = slope * (p * u ** (p - 1) if j == places[0] else v[k] * np.log(u))
                elif op != "add":
                    slope = slope * FUNCTIONS[op][1](u, v[k])
                g[j] = slope
        return g

    def jacobian(self, v: list[Any], weights: Array) -> Array:
        """Return a row of slopes for each free constant, with 0 where there is none."""
        g = self.slopes(v, weights)
        rows = np.array([g[k] for k in self.free]).reshape(-1, len(weights))
        return rows if np.isfinite(rows).all() else np.where(np.isfinite(rows), rows, 0.0)

    def replaced(self, new: Mapping[int, Expr]) -> Expr:
        """Return the expression with other nodes at some places."""
        nodes = [new.get(k, node) for k, node in enumerate(self.nodes)]
        for k, _, places in self.steps:
            if k not in new:
                nodes[k] = rebuilt(nodes[k], [nodes[j] for j in places])
        return nodes[-1]


def evaluate(expr: Expr, x: Array) -> Array:
    """Return an expression's value at each point."""
    value: Array = Tape(expr).values(x)[-1] + np.zeros(x.shape[1])
    return value
