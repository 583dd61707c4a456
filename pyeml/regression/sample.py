"""Rows of data, with how much each counts and how closely it can be matched."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pyeml.regression.nodes import Expr, variable
from pyeml.regression.tape import Array, Tape, evaluate

ROUNDING = 1e-11
"""The relative error that arithmetic in doubles may have left in a target."""
_COARSE = 1e-3
"""A column that is rounded to more than this share of its spread is taken at its word."""


def rms(values: Array) -> float:
    """Return the root of the mean square, without overflow."""
    top = float(np.abs(values).max(initial=0))
    return top * math.sqrt(np.mean((values / top) ** 2)) if 0 < top < math.inf else top


def last_place(column: Array) -> Array:
    """Return half a unit of the last digit to which each number was written, or 0 if exact."""
    some = column[:: max(1, len(column) // 200)]
    texts = [np.format_float_scientific(abs(value)).split("e") for value in some if value]
    digits = max((len(mantissa) - 1 for mantissa, _ in texts), default=17)
    decimals = max((len(mantissa) - 2 - int(power) for mantissa, power in texts), default=0)
    if digits > 9 and decimals > 0 and (some.astype(np.float32) == some).all():
        return np.abs(column) * 2.0**-23
    leading = np.floor(np.log10(np.abs(column)))
    half: Array = 0.5 * 10.0 ** np.maximum(leading + 1 - digits, -decimals)
    return half * (decimals != 0 and rms(half) < _COARSE * rms(column - column.mean()))


@dataclass(frozen=True)
class Sample:
    """`x` has a row for each variable. Errors are multiplied by `weights`."""

    x: Array
    y: Array
    weights: Array
    tolerance: Array
    """The error in each target that rounding explains."""
    blur: Array
    """Likewise for `x`."""
    variables: tuple[Expr, ...]
    """Those that a formula may use."""

    @staticmethod
    def of(x: Array, y: Array) -> Sample:
        """Take data with a row of `x` for each point."""
        columns = np.ascontiguousarray(x.T)
        used = [k for k, column in enumerate(columns) if column.min() < column.max()]
        variables = tuple(variable(k, len(used), bool(columns[k].min() > 0)) for k in used)
        top = np.abs(y).max() or 1.0
        typical = max(float(np.median(np.abs(y))) or top, 1e-290)
        tolerance = last_place(y) + ROUNDING * (np.abs(y) + typical)
        blur = np.array([last_place(column) for column in columns]).reshape(columns.shape)
        # Settings such as 0.01, 0.02, … have few digits because they are exact.
        blur *= blur < 0.1 * _COARSE * columns.std(axis=1, keepdims=True)
        return Sample(columns, y, np.full(len(y), 1 / top), tolerance, blur, variables)

    def __len__(self) -> int:
        return len(self.y)

    def rows(self, rows: Array) -> Sample:
        """Keep some rows."""
        x, blur = (np.ascontiguousarray(table[:, rows]) for table in (self.x, self.blur))
        return Sample(
            x, self.y[rows], self.weights[rows], self.tolerance[rows], blur, self.variables
        )

    @cached_property
    def mean(self) -> float:
        """The constant that fits best."""
        return float(np.average(self.y, weights=(self.weights / self.weights.max()) ** 2))

    @cached_property
    def floor(self) -> float:
        """The weighted error below which no fit is better than another."""
        return rms(self.weights * self.tolerance) / 2

    @cached_property
    def spread(self) -> float:
        """The weighted error of a constant."""
        return max(rms(self.weights * (self.y - self.mean)), self.floor)

    def errors(self, expr: Expr) -> Array:
        """Return an expression's weighted error on each row."""
        errors: Array = (evaluate(expr, self.x) - self.y) * self.weights
        return errors

    def is_exact(self, expr: Expr) -> bool:
        """Tell whether rounding explains all of an expression's error."""
        tape = Tape(expr)
        values, allowed = tape.values(self.x), self.tolerance
        if self.blur.any():
            slopes = tape.slopes(values, np.ones(len(self)), everywhere=True)
            for node, slope in zip(tape.nodes, slopes, strict=True):
                if node.op == "var":
                    allowed = allowed + np.nan_to_num(abs(slope)) * self.blur[int(node.value)]
        ratios = np.abs(values[-1] - self.y) / allowed
        return bool(rms(ratios) <= 0.8 and len(self) > expr.free + 1)

    @cached_property
    def _neighbours(self) -> Array:
        """The two rows nearest to each of the first few hundred."""
        ranks = self.x[:, :400].argsort(axis=1).argsort(axis=1)
        gaps = sum(np.subtract.outer(rank, rank) ** 2 for rank in ranks)
        return np.argsort(gaps, axis=1, kind="stable")[:, 1:3]

    def is_noise(self, expr: Expr) -> bool:
        """Tell whether an expression's errors look like noise: neighbours do not share them."""
        errors = self.errors(expr)[: len(self._neighbours)]
        signs = np.sign(errors - np.median(errors))
        return bool((signs[:, None] * signs[self._neighbours]).sum() < 3.5 * len(signs) ** 0.5)

    def reweighted(self, fitted: Array) -> Sample:
        """Weigh the rows by the likeliest noise: of one size, or growing with the value."""
        sizes = np.abs(fitted)
        errors = np.maximum(np.abs(fitted - self.y), self.tolerance)
        even = np.full(len(self), 1 / (np.abs(self.y).max() or 1.0))
        knees = np.quantile(sizes, [0.8, 0.5, 0.2, 0.02])
        options = [even, *(1 / np.hypot(sizes, knee) for knee in knees if knee > 1e-290)]
        costs = [
            len(self) * math.log(rms(w * errors)) - np.log(w).sum() + 6 * (w is not even)
            for w in options
        ]
        return replace(self, weights=options[int(np.argmin(np.nan_to_num(costs, nan=np.inf)))])
