"""The primitives as targets: accepting a witness, and finding where it holds."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from pyeml.chains.arithmetic import CONTEXT, Arithmetic, careful, doubles, precise
from pyeml.chains.functions import PROBE, Call, Function
from pyeml.chains.regions import described
from pyeml.compiler.compile import domain_of
from pyeml.formulas.parser import parse_formula
from pyeml.formulas.problem import Problem
from pyeml.numerics import rounding
from pyeml.numerics.rounding import Point
from pyeml.rules.primitives import Primitive
from pyeml.searching.distinct import Array

_GENERIC = (0.577, -0.316, 1.282, -1.732, 2.685, -2.503, 0.916, -0.834, 4.669, -7.11, 11.3, 0.071)
_SPECIAL = (0.0, 1.0, -1.0)
_COMPLEX = (
    (0.412 + 0.733j, -0.371 + 0.529j),
    (0.661 - 1.307j, 0.817 - 0.443j),
    (0.03 + 0.11j, 0.9),
)
_DIGITS = 40


class Faults(NamedTuple):
    """The numbers of sample points where a witness fails, worst kind first."""

    generic: int
    further: int
    """At complex points, or by overflow: there it would mislead the search for later witnesses."""
    special: int
    """At 0 and ±1."""


class _Samples(NamedTuple):
    """Points with the probe first, the primitive's values, and which points are of which kind."""

    columns: dict[str, Array]
    values: Array
    special: Array
    complex: Array
    far: Array


class Target:
    """One primitive, with the points at which its witnesses are tried."""

    def __init__(self, primitive: Primitive) -> None:
        self.formula = parse_formula(primitive.text)
        self.variables = primitive.variables
        self.name = primitive.name if self.variables else primitive.text
        self.probe = {name: PROBE[name] for name in self.variables}
        self.stand_in = "x"
        """The probe's variable that plays x."""
        if not self._expected([self.probe]):
            self.probe, self.stand_in = {"x": PROBE["y"]}, "y"
        self.value = complex(doubles(self.formula, self.probe))

    def _expected(self, points: Iterable[Point]) -> list[tuple[Point, Any]]:
        return rounding.expected_values(self.formula, points)

    @cached_property
    def _samples(self) -> _Samples:
        points = [dict.fromkeys(self.variables, x) for x in (*_GENERIC, *_SPECIAL)]
        if len(self.variables) == 2:
            pairs = [*itertools.permutations(_GENERIC[:4], 2), *itertools.pairwise(_GENERIC[3:])]
            pairs += [(x, y) for x in (0.0, 1.0, 2.685) for y in (0.0, 1.0, 0.916)]
            points = [{"x": x, "y": y} for x, y in pairs]
        inside: list[Any] = [point for point, _ in self._expected(points)]
        inside += [dict(zip(self.variables, row, strict=False)) for row in _COMPLEX]
        inside = [self.probe, *inside[: len(inside) if self.variables else 0]]
        columns = {
            name: np.array([p.get(name, x) for p in inside], complex) for name, x in PROBE.items()
        }
        table = np.array([columns[name] for name in self.variables or "x"])
        return _Samples(
            columns,
            np.broadcast_to(doubles(self.formula, columns), len(inside)),
            special=np.isin(table, _SPECIAL).max(0),
            complex=(table.imag != 0).max(0),
            far=(abs(table) > 3).max(0),
        )

    def adapted(self, call: Call) -> Call | None:
        """Put a match in the primitive's variables. A constant may use x, if it cancels."""
        allowed = set(self.variables) if len(self.variables) == 2 else {self.stand_in}
        return call.renamed(self.stand_in, "x") if call.variables() <= allowed else None

    def _wrong(self, witness: Call) -> tuple[Array, Array]:
        """Tell at which samples the witness is wrong in doubles, and where it has no value."""
        samples = self._samples
        got = np.broadcast_to(witness.value(doubles, samples.columns), len(samples.values))
        return ~np.isclose(got, samples.values, 1e-7, 1e-7), np.isnan(got)

    def faults(self, witness: Call) -> Faults | None:
        """Rate a witness. None if it is wrong at the probe itself."""
        samples = self._samples
        wrong, lost = self._wrong(witness)
        if wrong[0] and not lost[0]:
            return None
        # At a generic point, no value is nearly always an overflow.
        plain = ~samples.special & ~samples.complex
        return Faults(
            int(np.sum(wrong & ~lost & plain)),
            int(np.sum(wrong & (samples.complex | (plain & lost & ~samples.far)))),
            int(np.sum(wrong & samples.special)) + len(witness.variables() - set(self.variables)),
        )

    def confirms(self, witness: Call) -> bool:
        """Tell a match at the probe from a near miss."""
        ((point, value),) = self._expected([self.probe])
        return bool(_agrees(witness, point, value, precise))

    def function(self, witness: Call) -> Function:
        """Return the primitive as a new link."""
        wrong, _ = self._wrong(witness)
        columns = self._samples.columns
        avoids = [
            (k, x)
            for (k, name), x in itertools.product(enumerate(self.variables), _SPECIAL)
            if x in columns[name] and wrong[columns[name] == x].all()
        ]
        return Function(self.name, self.formula, self.variables, witness, avoids=avoids)

    def where(self, witness: Call) -> str:
        """Say where it agrees with mpmath, at the domain's edges and at random points."""
        names = sorted({*self.variables, *witness.variables()})
        probe = {name: {**PROBE, **self.probe}[name] for name in names}
        expected = self._expected([probe, *rounding.sample_points(names, 10, 0)])
        verdicts = [(point, _verdict(witness, point, value)) for point, value in expected]
        good, bad, unknown = ([p for p, v in verdicts if v is w] for w in (True, False, None))
        conditions = map(str, domain_of(Problem(self.formula, [], "")))
        text = ", ".join(conditions) or ("everywhere" if names else "exactly")
        text += f"; except where {described(bad, good)}" if bad else ""
        return text + (f"; too large to test where {described(unknown, good)}" if unknown else "")


def _agrees(witness: Call, point: Point, value: Any, arithmetic: Arithmetic) -> bool | None:
    """None if the numbers on the way are out of reach."""
    try:
        got = CONTEXT.convert(witness.value(arithmetic, {**PROBE, **point}))
    except OverflowError:
        return None
    return bool(abs(got - CONTEXT.convert(value)) <= 10.0**-_DIGITS * max(1, abs(value)))


def _verdict(witness: Call, point: Point, value: Any) -> bool | None:
    """A difference counts only if no term was lost on the way."""
    verdict = _agrees(witness, point, value, precise)
    return _agrees(witness, point, value, careful) if verdict is False else verdict
