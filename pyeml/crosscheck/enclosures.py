"""Intervals that Lean computes and has proved sound, with mpmath's values required inside them."""

from __future__ import annotations

import random
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from pyeml.errors import PyemlError
from pyeml.formulas.parser import parse_formula
from pyeml.lean.runner import faults, run_lean
from pyeml.numerics.gatewise import context
from pyeml.numerics.reference import Reference
from pyeml.numerics.rounding import Point, expected_values, sample_points
from pyeml.rules.primitives import PRIMITIVES

IMPORTS = ("EmlLean.Enclosure.Report", "Generated.Trees")
DIGITS = 30
"""An interval must fix this many digits of the value."""
_BITS = 256


class Enclosure(NamedTuple):
    """Lean's answer for one primitive at one point."""

    point: Point
    kind: str
    """What was enclosed: "tree"; "reference", where intervals cannot settle it; or "none"."""
    bounds: list[int]
    """The ends of the real and the imaginary interval, in units of 2^-256."""


def enclosure_points(name: str, count: int, seed: int) -> list[Point]:
    """Choose points of a primitive's domain: edges and random ones, at most twice `count`."""
    primitive = PRIMITIVES[name]
    samples = sample_points(primitive.variables, count, seed)
    points = [point for point, _ in expected_values(parse_formula(primitive.text), samples)]
    return random.Random(seed).sample(points, min(len(points), max(1, 2 * count)))


def lean_enclosures(root: Path, points: Mapping[str, list[Point]]) -> dict[str, list[Enclosure]]:
    """Have Lean enclose each primitive's tree at each of its points."""
    lines = [*(f"import {module}" for module in IMPORTS), "open Eml"]
    for name, chosen in points.items():
        rows = (
            ", ".join(f"mkRat ({v.numerator}) {v.denominator}" for v in map(Fraction, p.values()))
            for p in chosen
        )
        primitive = f"({PRIMITIVES[name].constructor} : Primitive)"
        report = f"Enclosure.report {_BITS} {primitive} {primitive}.tree"
        lines.append(
            f"#eval [{', '.join(f'[{row}]' for row in rows)}].forM (IO.println ∘ {report})"
        )
    messages = run_lean("\n".join(lines), root)
    if found := faults(messages):
        raise PyemlError(f"Lean could not compute the enclosures: {found[0].text}")
    return {
        name: [
            Enclosure(point, kind, list(map(int, bounds)))
            for point, (kind, *bounds) in zip(
                chosen, map(str.split, message.text.splitlines()), strict=True
            )
        ]
        for (name, chosen), message in zip(points.items(), sorted(messages), strict=True)
    }


def compare(text: str, enclosure: Enclosure) -> str | None:
    """Say what is wrong, unless the interval is narrow and holds mpmath's value of the formula."""
    point, kind, bounds = enclosure
    if kind == "none":
        return f"at {point}: Lean gave no interval"
    ctx = context(2 * _BITS)
    value = Reference(ctx, point)(parse_formula(text))
    slack = abs(value) * ctx.ldexp(1, 16 - 2 * _BITS)  # mpmath's own rounding.
    ends = [ctx.ldexp(bound, -_BITS) for bound in bounds]
    for part, low, high in zip((value.real, value.imag), ends[::2], ends[1::2], strict=True):
        if not low - slack <= part <= high + slack:
            return f"at {point}: mpmath's {ctx.nstr(value, 35)} is outside Lean's interval"
        if high - low > (abs(value) or 1) * ctx.mpf(10) ** -DIGITS:
            return f"at {point}: Lean's interval fixes fewer than {DIGITS} digits"
    return None
