"""Complex arithmetic as real operations, in which a part that is 0 costs nothing."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from pyeml.arrays import constants
from pyeml.arrays.constants import Constant
from pyeml.arrays.linear import Linear, scale
from pyeml.arrays.operations import OFF_AXIS, Op
from pyeml.arrays.reals import ONE, Reals
from pyeml.formulas.formula import Rational


class Parts(NamedTuple):
    """The number re + i·(im + π·turns). Multiples of π stay exact, and so does the cut."""

    re: Linear = ()
    im: Linear = ()
    turns: Linear = ()


class Complexes:
    """Adds complex operations, and the checks that they rest on, to a graph.

    With `on_axis`, it checks that no root or power of a negative number occurs, and stays real.
    """

    def __init__(self, on_axis: bool) -> None:
        self.on_axis = on_axis
        self.reals = Reals()
        self.effects: list[int] = []
        """The inputs, the checks and the output, in the order in which they must run."""

    def effect(self, op: Op, *inputs: Linear, value: float = 0) -> Linear:
        """Add an operation that runs even if nothing uses its result."""
        result = self.reals.apply(op, *inputs, value=value)
        self.effects.append(self.reals.node(result))
        return result

    def constant(self, c: Constant) -> Parts:
        """Split a constant."""
        re, turns = self.reals.constant(c.re), constants.turns(c)
        if turns is None:
            return Parts(re, self.reals.constant(c.im))
        return Parts(re, (), scale(ONE, turns))

    def flat(self, z: Parts) -> tuple[Linear, Linear]:
        """Return the real part and the whole imaginary part."""
        return z.re, self.reals.add(z.im, self.reals.multiply(z.turns, self.reals.pi))

    def add(self, z: Parts, w: Parts, factor: Rational = 1) -> Parts:
        """Return z + factor·w."""
        return Parts(*(self.reals.add(a, b, factor) for a, b in zip(z, w, strict=True)))

    def multiply(self, z: Parts, w: Parts) -> Parts:
        """Return z·w."""
        times, add = self.reals.multiply, self.reals.add
        for left, right in ((z, w), (w, z)):
            if not left.im and not left.turns:
                return Parts(*(times(left.re, part) for part in right))
        (a, b), (c, d) = self.flat(z), self.flat(w)
        return Parts(add(times(a, c), times(b, d), -1), add(times(a, d), times(b, c)))

    def _norm(self, a: Linear, b: Linear) -> Linear:
        return self.reals.add(self.reals.multiply(a, a), self.reals.multiply(b, b))

    def divide(self, z: Parts, w: Parts) -> Parts:
        """Return z/w, for a w that is not 0."""
        re, im = self.flat(w)
        if im and re:
            z, re = self.multiply(z, Parts(re, scale(im, -1))), self._norm(re, im)
        elif im:
            z, re = self.multiply(z, Parts((), scale(ONE, -1))), im
        return Parts(*(self.reals.divide(part, re) for part in z))

    def power(self, z: Parts, n: int) -> Parts:
        """Return zⁿ, for n ≥ 1."""
        result = z
        for bit in f"{n:b}"[1:]:
            result = self.multiply(result, result)
            result = self.multiply(result, z) if bit == "1" else result
        return result

    def exp(self, z: Parts) -> Parts:
        """Return exp z."""
        turns = z.turns
        if turns and self.on_axis:
            self.effect(Op.ZERO, turns, value=OFF_AXIS)
            turns = ()
        direction = self.multiply(
            Parts(*self.reals.circle(z.im, Op.COS)),
            Parts(*self.reals.circle(turns, Op.COS_TURNS)),
        )
        return self.multiply(Parts(self.reals.exp(z.re)), direction)

    def log(self, z: Parts) -> Parts:
        """Return Log z, for a z that is not 0."""
        re, im = self.flat(z)
        if re and im:
            size = scale(self.reals.apply(Op.LOG, self._norm(re, im)), Fraction(1, 2))
        else:
            size = self.reals.apply(Op.LOG, re or im)
        return Parts(size, (), self.reals.angle(re, im))

    def wind(self, z: Parts) -> Parts:
        """Return Log(exp z) − z."""
        turns = self.reals.add(z.turns, self.reals.divide(z.im, self.reals.pi))
        return Parts((), (), self.reals.wind(turns))
