"""Constant sub-trees, folded in interval arithmetic above the precision at which `eval` stops."""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from mpmath import libmp as mp

from pyeml.formulas.formula import Rational
from pyeml.numerics import intervals as iv
from pyeml.numerics.boxes import Arithmetic, Box, Exponential, Imprecise, Special
from pyeml.numerics.evaluate import CAP
from pyeml.numerics.intervals import Interval

_BITS = CAP + 512
_arithmetic = Arithmetic(_BITS, CAP)


class Constant(NamedTuple):
    """A complex number in re + i·im."""

    re: Interval
    im: Interval = iv.ZERO


ZERO, ONE = Constant(iv.ZERO), Constant(iv.ONE)


@lru_cache(4096)
def rational(x: Interval) -> Rational | None:
    """Return the rational with a short denominator that a part cannot be told from, if any."""
    if x == iv.ZERO:
        return 0
    if abs(iv.magnitude(x)) > 1000 or iv.width(x) > min(iv.magnitude(x), 0) - CAP:
        return None
    low, high = (Fraction(*mp.to_rational(end)) for end in x)
    guess = low.limit_denominator(2**64)
    if not low <= guess <= high:
        return None
    return guess if guess.denominator > 1 else guess.numerator


def turns(c: Constant) -> Rational | None:
    """Return the imaginary part over π, if that is rational."""
    return rational(mp.mpi_div(c.im, _arithmetic.pi, _BITS))


def _tidy(x: Interval) -> Interval:
    """Make a rational part exact again, so that rounding does not pile up."""
    if iv.holds_zero(x):
        _arithmetic.settle(x)
        return iv.ZERO
    exact = rational(x)
    return x if exact is None else iv.exact(exact, _BITS)


def _constant(box: Box) -> Constant:
    if box.unsure:
        raise Imprecise
    return Constant(_tidy(box.re), _tidy(box.im))


@lru_cache(4096)
def add(a: Constant, b: Constant, factor: Rational = 1) -> Constant:
    """Return a + factor·b."""
    if b == ZERO:
        return a
    weight = iv.exact(factor, _BITS)
    re, im = (mp.mpi_add(x, mp.mpi_mul(y, weight, _BITS), _BITS) for x, y in zip(a, b, strict=True))
    return _constant(Box(re, im))


@lru_cache(4096)
def exp(c: Constant) -> Constant:
    """Return exp c."""
    return _constant(_arithmetic.box(Exponential(Box(*c, turns(c)))))


@lru_cache(4096)
def log(c: Constant) -> Constant:
    """Return the principal logarithm of a constant other than 0."""
    value = _arithmetic.log(Box(*c))
    assert not isinstance(value, Special)
    return _constant(_arithmetic.box(value))
