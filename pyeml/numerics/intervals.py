"""Real intervals, as mpmath's pure functions take them: a pair of raw floats and a precision."""

from __future__ import annotations

from typing import Any

from mpmath import libmp as mp

from pyeml.formulas.formula import Rational

Interval = tuple[Any, Any]

ZERO: Interval = (mp.fzero, mp.fzero)
ONE: Interval = (mp.fone, mp.fone)
MAGNITUDE = 20_000
"""exp and sin take no argument above 2 to this power: reducing it would take too long."""


def exact(value: Rational, bits: int) -> Interval:
    """Enclose a rational number."""
    top, bottom = value.numerator, value.denominator
    return mp.from_rational(top, bottom, bits, "f"), mp.from_rational(top, bottom, bits, "c")


def pi(bits: int) -> Interval:
    """Enclose π."""
    return mp.mpf_pi(bits, "f"), mp.mpf_pi(bits, "c")


def magnitude(x: Interval) -> float:
    """Return an m with |x| < 2^m on the whole interval."""
    if mp.finf in x or mp.fninf in x or mp.fnan in x:
        return float("inf")
    return max((end[2] + end[3] for end in x if end != mp.fzero), default=float("-inf"))


def width(x: Interval) -> float:
    """Return an m such that the interval is narrower than 2^m."""
    return magnitude((mp.fzero, mp.mpi_delta(x, 30)))


def holds_zero(x: Interval) -> bool:
    """Tell whether 0 lies in the interval."""
    return bool(mp.mpf_sign(x[0]) <= 0 <= mp.mpf_sign(x[1]))


def bounded(x: Interval) -> Interval:
    """Return an interval that exp or sin can take."""
    if magnitude(x) > MAGNITUDE:
        raise OverflowError
    return x


def padded(x: Interval, bits: int) -> Interval:
    """Widen by a few last bits, which mpmath's directed rounding of exp and log may miss."""
    slack = mp.from_man_exp(1, 2 - bits)
    result: Interval = mp.mpi_mul(x, (mp.mpf_sub(mp.fone, slack), mp.mpf_add(mp.fone, slack)), bits)
    return result


def exp(x: Interval, bits: int) -> Interval:
    """Enclose exp x."""
    if x == ZERO:
        return ONE
    if mp.mpf_lt(x[1], mp.from_man_exp(-1, MAGNITUDE - 1)):
        return mp.fzero, mp.from_man_exp(1, -(2 ** (MAGNITUDE - 1)))
    return padded(mp.mpi_exp(bounded(x), bits), bits)


def log(x: Interval, bits: int) -> Interval:
    """Enclose the logarithm of a positive interval."""
    return padded(mp.mpi_log(x, bits), bits)


def angle(y: Interval, x: Interval, bits: int) -> Interval:
    """Enclose the argument of x + iy, for a box that does not cross the negative axis."""
    return padded(mp.mpi_atan2(y, x, bits), bits)
