"""The gate on boxes of complex numbers, at one precision.

Three things keep the boxes small. An imaginary part that is an exact multiple of π stays exact.
An exponential is computed only when it is needed, so Log(exp z) never overflows. And a logarithm
taken across the cut is still known modulo 2πi, which is all that a following `exp` needs.
"""

from __future__ import annotations

from enum import Enum
from fractions import Fraction

from mpmath import libmp as mp

from pyeml.formulas.formula import Rational
from pyeml.numerics import intervals as iv
from pyeml.numerics.intervals import Interval


class Special(Enum):
    """The values that are not numbers, as Python spells them."""

    NEG_INF = "-inf"
    POS_INF = "inf"
    UNDEFINED = "nan"


def infinite_gate(a: object, b: object) -> Special | None:
    """Return eml(a, b) if an infinite or undefined input decides it, whatever the numbers are."""
    if Special.UNDEFINED in (a, b):
        return Special.UNDEFINED
    if isinstance(b, Special):
        return Special.UNDEFINED if a is Special.POS_INF else Special.NEG_INF
    return a if a is Special.POS_INF else None


class Imprecise(Exception):
    """This precision cannot settle the value."""


class Box:
    """A complex number, known to lie in re + i·im."""

    __slots__ = ("exp", "im", "re", "turns", "unsure")

    def __init__(
        self, re: Interval, im: Interval, turns: Rational | None = None, unsure: bool = False
    ) -> None:
        self.re = re
        self.im = im
        self.turns = 0 if im == iv.ZERO else turns
        """The imaginary part over π, where that is known exactly."""
        self.unsure = unsure
        """Whether the box holds the number only modulo 2πi."""
        self.exp: Exponential | None = None

    def is_zero(self) -> bool:
        """Tell whether the number is exactly 0."""
        return self.re == iv.ZERO and self.im == iv.ZERO and not self.unsure


class Exponential:
    """The exponential of a value, with its box once that has been computed."""

    __slots__ = ("box", "exp", "exponent")

    def __init__(self, exponent: Box | Exponential) -> None:
        self.exponent = exponent
        self.box: Box | None = None
        self.exp: Exponential | None = None


Number = Box | Exponential
Value = Number | Special


class Arithmetic:
    """The gate at `bits` of precision.

    With `snap`, a number within 2^-snap of 0 or of the cut, and not told from it, is put there.
    """

    def __init__(self, bits: int, snap: int | None) -> None:
        self.bits = bits
        self.snap = snap
        self.snapped = 0
        """How many numbers were put at 0 or on the cut."""
        self.pi = iv.pi(bits)

    def number(self, re: Rational, im: Rational = 0) -> Box:
        """Enclose an exact number."""
        return Box(iv.exact(re, self.bits), iv.exact(im, self.bits))

    def gate(self, a: Value, b: Value) -> Value:
        """Return exp(a) − Log(b), by the table of the specification."""
        if (result := infinite_gate(a, b)) is not None:
            return result
        assert not isinstance(b, Special)
        logarithm = self.log(b)
        if isinstance(logarithm, Special):
            return Special.POS_INF
        power: Number
        if isinstance(a, Special):
            power = self.number(0)
        else:
            power = a.exp = a.exp or Exponential(a)
        if power is logarithm:
            return self.number(0)
        if isinstance(logarithm, Box) and logarithm.is_zero():
            return power
        left, right = self.box(power), self.box(logarithm)
        re = mp.mpi_sub(left.re, right.re, self.bits)
        if left.turns is None or right.turns is None:
            return Box(re, mp.mpi_sub(left.im, right.im, self.bits), None, right.unsure)
        return self._turned(re, left.turns - right.turns)

    def box(self, value: Number) -> Box:
        """Enclose a number."""
        tower = []
        while isinstance(value, Exponential) and value.box is None:
            tower.append(value)
            value = value.exponent
        box = value if isinstance(value, Box) else value.box
        assert box
        for level in reversed(tower):
            box = level.box = self._exp(box)
        return box

    def settle(self, *parts: Interval) -> None:
        """Accept that these intervals, which hold 0, stand for exactly 0."""
        if self.snap is None or max(map(iv.magnitude, parts)) > -self.snap:
            raise Imprecise
        self.snapped += 1

    def log(self, value: Number) -> Number | Special:
        """Return the principal logarithm."""
        if isinstance(value, Exponential):
            return self._wrap(value.exponent)
        re, im, bits = value.re, value.im, self.bits
        if value.unsure:
            raise Imprecise
        if iv.holds_zero(re) and iv.holds_zero(im):
            if not value.is_zero():
                self.settle(re, im)
            return Special.NEG_INF
        negative = mp.mpf_sign(re[1]) < 0
        if im == iv.ZERO:
            return self._turned(iv.log(mp.mpi_abs(re), bits), int(negative))
        square = mp.mpi_add(mp.mpi_pow_int(re, 2, bits), mp.mpi_pow_int(im, 2, bits), bits)
        size = mp.mpi_mul(iv.log(square, bits), iv.exact(Fraction(1, 2), bits), bits)
        if re == iv.ZERO:
            return self._turned(size, Fraction(mp.mpf_sign(im[0]), 2))
        if negative and iv.holds_zero(im):
            return self._on_cut(size, iv.angle(mp.mpi_neg(im), mp.mpi_neg(re), bits))
        return Box(size, iv.angle(im, re, bits))

    def _turned(self, re: Interval, turns: Rational) -> Box:
        return Box(re, mp.mpi_mul(iv.exact(turns, self.bits), self.pi, self.bits), turns)

    def _on_cut(self, re: Interval, offset: Interval) -> Box:
        """A logarithm whose imaginary part is π + offset modulo 2π, where the offset may be 0."""
        if self.snap is not None and iv.magnitude(offset) <= -self.snap:
            self.snapped += 1
            return self._turned(re, 1)
        return Box(re, mp.mpi_add(self.pi, offset, self.bits), None, unsure=True)

    def _wrap(self, value: Number) -> Number:
        """Return Log(exp z): z, with its imaginary part moved into (−π, π]."""
        if _is_real(value):
            return value
        z, bits = self.box(value), self.bits
        if z.turns is not None:
            return value if -1 < z.turns <= 1 else self._turned(z.re, 1 - (1 - z.turns) % 2)
        if iv.width(iv.bounded(z.im)) > -2:
            raise Imprecise
        halves = mp.to_int(mp.mpf_div(z.im[0], self.pi[0], bits), "n")
        offset = mp.mpi_sub(z.im, mp.mpi_mul(iv.exact(halves, bits), self.pi, bits), bits)
        if halves % 2 == 0:
            return value if halves == 0 and not z.unsure else Box(z.re, offset)
        if iv.holds_zero(offset):
            return self._on_cut(z.re, offset)
        shift = mp.mpi_sub if mp.mpf_sign(offset[0]) > 0 else mp.mpi_add
        return Box(z.re, shift(offset, self.pi, bits))

    def _exp(self, z: Box) -> Box:
        if iv.magnitude(z.re) > iv.MAGNITUDE and iv.holds_zero(z.re):
            raise Imprecise
        size = iv.exp(z.re, self.bits)
        if z.turns is not None and (2 * z.turns).denominator == 1:
            quarter = int(2 * z.turns) % 4
            part = size if quarter < 2 else mp.mpi_neg(size)
            return Box(iv.ZERO, part) if quarter % 2 else Box(part, iv.ZERO)
        cos, sin = mp.mpi_cos_sin(iv.bounded(z.im), self.bits)
        return Box(mp.mpi_mul(size, cos, self.bits), mp.mpi_mul(size, sin, self.bits))


def _is_real(value: Number) -> bool:
    """Tell whether a number is exactly real, without computing a tower of exponentials."""
    while isinstance(value, Exponential) and value.box is None:
        value = value.exponent
    box = value if isinstance(value, Box) else value.box
    return box is not None and box.im == iv.ZERO
