"""Writing a tree with real weights as a formula."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pyeml.errors import PyemlError
from pyeml.formulas.formula import Formula, apply
from pyeml.regression.neural.gate import CAP
from pyeml.regression.neural.shapes import Shape

Terms = list[tuple[float, Formula]]


def spell(
    shape: Shape, weights: Sequence[Sequence[float]], names: Sequence[str], digits: int
) -> Formula:
    """Leave out the terms of weight 0, and fold the constants."""
    if not all(math.isfinite(weight) for row in weights for weight in row):
        raise PyemlError("the tree's weights are not finite, so it has no formula")
    variables = [Formula("var", (), name) for name in names]
    sums: dict[int, tuple[float, Terms]] = {}
    for k in reversed(range(len(weights))):
        constant, *betas, gamma = weights[k]
        terms: Terms = []
        if gamma and shape.below[k] >= 0:
            left = 2 * shape.below[k] + 1
            for op, weight, (value, inner) in zip(
                ("exp", "log"), (gamma, -gamma), (sums[left], sums[left + 1]), strict=True
            ):
                if inner or (value > CAP if op == "exp" else value <= 0):
                    terms.append((weight, apply(op, _sum(value, inner, digits))))
                else:
                    constant += weight * getattr(math, op)(value)
        sums[k] = constant, terms + [(b, v) for b, v in zip(betas, variables, strict=True) if b]
    return _sum(*sums[0], digits)


def _sum(constant: float, terms: Terms, digits: int) -> Formula:
    signed = []
    for weight, term in terms:
        factor = _decimal(weight, digits)
        signed.append((weight < 0, term if factor.data == "1" else apply("mul", factor, term)))
    if constant or not terms:
        signed.append((constant < 0, _decimal(constant, digits)))
    (negative, total), *rest = sorted(signed, key=lambda pair: pair[0])
    if negative and total.op == "mul":
        total = apply("mul", apply("neg", total.args[0]), total.args[1])
    elif negative:
        total = apply("neg", total)
    for negative, term in rest:
        total = apply("sub" if negative else "add", total, term)
    return total


def _decimal(value: float, digits: int) -> Formula:
    return Formula("decimal", (), f"{abs(value):.{digits}g}")
