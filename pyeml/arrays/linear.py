"""Sums of numbered atoms with exact coefficients, in which equal terms cancel."""

from __future__ import annotations

from pyeml.formulas.formula import Rational

Linear = tuple[tuple[int, Rational], ...]
"""Pairs of an atom and its coefficient, sorted by atom. The empty sum is 0."""

LONGEST = 16
"""A longer sum becomes one atom, so that work stays linear in the size of the tree."""
_BITS = 4096


def atom(number: int) -> Linear:
    """Return the sum of one atom."""
    return ((number, 1),)


def scale(a: Linear, factor: Rational) -> Linear:
    """Multiply by a rational."""
    if factor == 1:
        return a
    terms = tuple((number, weight * factor) for number, weight in a if factor)
    if any((w.numerator * w.denominator).bit_length() > _BITS for _, w in terms):
        raise OverflowError
    return terms


def add(a: Linear, b: Linear, factor: Rational = 1) -> Linear:
    """Return a + factor·b."""
    weights = dict(a)
    for number, weight in scale(b, factor):
        weights[number] = weights.get(number, 0) + weight
    return tuple(sorted(term for term in weights.items() if term[1]))
