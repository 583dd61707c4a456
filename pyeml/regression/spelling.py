"""Writing a candidate as a formula that people and the compiler read."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import partial, reduce

import numpy as np

from pyeml.formulas.formula import Formula, apply, number
from pyeml.formulas.parser import parse_formula, raise_to
from pyeml.regression.constants import name_of
from pyeml.regression.expressions import add, mul
from pyeml.regression.nodes import FUNCTIONS, MINUS, ONE, Expr, as_power, exact, parts_of, split


def _is_negative(term: Expr) -> bool:
    return split(term)[0].value < 0


def _decimal(value: float) -> Formula:
    plain = not value or 1e-4 <= value < 1e7
    write = np.format_float_positional if plain else np.format_float_scientific
    return parse_formula(write(value, trim="-"))


def _reads_as_decimal(ratio: Fraction) -> bool:
    """Prefer 3.2 to 16/5, but 1/5 to 0.2, and 3/2 to 1.5."""
    return ratio.numerator > 1 and ratio.denominator % 5 == 0 == 1000 % ratio.denominator


def _ratio(above: list[Formula], below: list[Formula]) -> Formula:
    top, bottom = (reduce(partial(apply, "mul"), side or [number(1)]) for side in (above, below))
    return apply("div", top, bottom) if below else top


def _negated(formula: Formula) -> Formula:
    """Put the sign on a product's first factor, which needs no brackets."""
    if formula.op in ("mul", "div"):
        return apply(formula.op, _negated(formula.args[0]), formula.args[1])
    return apply("neg", formula)


def spell(expr: Expr, names: Sequence[str]) -> Formula:
    """Return the formula, with each free constant as the decimal that it prints as."""
    if expr.op == "var":
        return Formula("var", (), names[int(expr.value)])
    if expr.op == "add":
        return _sum(expr.args, names)
    if expr.op in FUNCTIONS:
        return apply(expr.op, spell(expr.args[0], names))
    if not _is_negative(expr):
        return _product(parts_of("mul", expr), names)
    factors = list(parts_of("mul", mul(MINUS, expr)))
    for k, factor in enumerate(factors):
        if factor.op == "add" and any(map(_is_negative, factor.args)):
            factors[k] = add(*[mul(MINUS, term) for term in factor.args])
            return _product(factors, names)
    return _negated(_product(factors, names))


def _rank(term: Expr) -> tuple[bool, bool, float]:
    """Order the terms of a sum: 1, then polynomial terms by falling degree, then the rest."""
    powers = [as_power(factor) for factor in parts_of("mul", split(term)[1])]
    plain = all(base.op == "var" and exponent.is_number for base, exponent in powers)
    degree = sum(exponent.value for _, exponent in powers) if plain else -split(term)[1].size
    return term.key != ONE.key, term.is_number, -degree


def _sum(terms: Sequence[Expr], names: Sequence[str]) -> Formula:
    """Start with 1 or another positive term, and end with any other number."""
    ordered = sorted(terms, key=_rank)
    first = next((term for term in ordered if not _is_negative(term)), ordered[0])
    ordered.remove(first)
    total = spell(first, names)
    for term in ordered:
        op, size = ("sub", mul(MINUS, term)) if _is_negative(term) else ("add", term)
        total = apply(op, total, spell(size, names))
    return total


def _product(factors: Sequence[Expr], names: Sequence[str]) -> Formula:
    """Write one fraction, with all square roots under one sign."""
    sides: dict[bool, list[Formula]] = {True: [], False: []}
    roots: dict[bool, list[Formula]] = {True: [], False: []}

    def place(base: Formula, exponent: Expr) -> None:
        up = not (exponent.is_number and exponent.value < 0)
        size = exponent if up else mul(MINUS, exponent)
        if size.op == "exact" and size.value == 0.5:
            roots[up].append(base)
        else:
            sides[up].append(base if size.key == ONE.key else raise_to(base, spell(size, names)))

    order = {"exact": 0, "free": 0, "var": 1}
    for factor in sorted(factors, key=lambda factor: order.get(as_power(factor)[0].op, 2)):
        name = name_of(abs(factor.value)) if factor.op == "exact" else None
        if not factor.is_number:
            base, exponent = as_power(factor)
            place(spell(base, names), exponent)
        elif factor.value < 0:
            sides[True].append(spell(factor, names))
        elif name and name.ratio and (name.base or not _reads_as_decimal(name.ratio)):
            for up, whole in zip(sides, name.ratio.as_integer_ratio(), strict=True):
                sides[up] += [number(whole)] * (whole > 1)
            if name.base:
                place(parse_formula(name.base), exact(name.exponent))
        else:
            sides[True].append(_decimal(factor.value))
    if roots[True]:
        sides[True].append(apply("sqrt", _ratio(roots[True], roots[False])))
    elif roots[False]:
        sides[False].append(apply("sqrt", _ratio(roots[False], [])))
    return _ratio(sides[True], sides[False])
