"""A graph of real operations. Equal operations are one node, and sums stay open to cancel."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import NamedTuple

from mpmath import libmp as mp

from pyeml.arrays import constants, linear
from pyeml.arrays.linear import Linear, atom, scale
from pyeml.arrays.operations import TINY, Op
from pyeml.formulas.formula import Rational
from pyeml.numerics import intervals as iv

_UNIT = 0
ONE = atom(_UNIT)
_SINES = {Op.COS: Op.SIN, Op.COS_TURNS: Op.SIN_TURNS}


class Node(NamedTuple):
    """An operation on earlier nodes."""

    op: Op
    inputs: tuple[int, ...] = ()
    value: float = 0
    """A constant's value, an input's column, or the status that a failed check gives."""
    low: float = 0
    error: float = 0
    """A constant is within `error` of value + low."""


def _constant(start: Rational, end: Rational) -> Node:
    """Return the node for a number between two rationals."""
    value = float(start)
    low = float(start - Fraction(value))
    error = end - start + abs(start - Fraction(value) - Fraction(low))
    return Node(Op.CONSTANT, (), value, low, 2 * float(error) + TINY if error else 0)


def _rational(a: Linear) -> Rational | None:
    return 0 if not a else a[0][1] if len(a) == 1 and a[0][0] == _UNIT else None


def _sign(a: Linear) -> int:
    return -1 if a and a[-1][1] < 0 else 1


class Reals:
    """Builds the graph. Its methods take and return sums of nodes."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self._numbers: dict[object, int] = {}
        self._exact(1)
        self.pi = self.constant(iv.pi(128))

    def _number(self, node: Node, identity: object = None) -> int:
        number = self._numbers.setdefault((node, identity), len(self.nodes))
        if number == len(self.nodes):
            self.nodes.append(node)
        return number

    def _exact(self, q: Rational) -> int:
        return self._number(_constant(q, q), q)

    def constant(self, x: iv.Interval) -> Linear:
        """Return the real number in an interval that does not hold 0, or is exactly 0."""
        if (q := constants.rational(x)) is not None:
            return scale(ONE, q)
        size = mp.mpi_abs(x)
        if iv.magnitude(size) > 1024:
            node = Node(Op.CONSTANT, (), math.inf, 0, math.inf)
        elif iv.magnitude(size) < -1100:
            node = Node(Op.CONSTANT, error=TINY)
        else:
            node = _constant(*(Fraction(*mp.to_rational(end)) for end in size))
        return scale(atom(self._number(node, size)), mp.mpf_sign(x[0]))

    def node(self, a: Linear) -> int:
        """Return the node that computes a sum."""
        total = None
        for number, weight in sorted(self._halved(a), key=lambda term: term[1] < 0):
            factor = weight if total is None or weight > 0 else -weight
            term = self._exact(factor) if number == _UNIT else number
            if number != _UNIT and factor != 1:
                term = self._number(Node(Op.MULTIPLY, (self._exact(factor), number)))
            op = Op.ADD if weight > 0 else Op.SUBTRACT
            total = term if total is None else self._number(Node(op, (total, term)))
        return self._exact(0) if total is None else total

    def _halved(self, a: Linear) -> Linear:
        """Write 1 ± cos θ as twice a square, which does not cancel."""
        if len(a) != 2 or a[0][0] != _UNIT or self.nodes[a[1][0]].op not in _SINES:
            return a
        (_, weight), (cosine, other) = a
        if other not in (weight, -weight):
            return a
        half = scale(atom(self.nodes[cosine].inputs[0]), Fraction(1, 2))
        op = self.nodes[cosine].op
        wave = self.apply(op if other == weight else _SINES[op], half)
        return scale(self.multiply(wave, wave), 2 * weight)

    def apply(self, op: Op, *inputs: Linear, value: float = 0) -> Linear:
        """Return an operation's result, with nothing simplified."""
        return atom(self._number(Node(op, tuple(map(self.node, inputs)), value)))

    def add(self, a: Linear, b: Linear, factor: Rational = 1) -> Linear:
        """Return a + factor·b."""
        total = linear.add(a, b, factor)
        return total if len(total) <= linear.LONGEST else atom(self.node(total))

    def multiply(self, a: Linear, b: Linear) -> Linear:
        """Return a·b."""
        for left, right in ((a, b), (b, a)):
            if (q := _rational(left)) is not None:
                return scale(right, q)
        inputs = sorted(scale(x, _sign(x)) for x in (a, b))
        return scale(self.apply(Op.MULTIPLY, *inputs), _sign(a) * _sign(b))

    def divide(self, a: Linear, b: Linear) -> Linear:
        """Return a/b, where a check has shown that b is not 0."""
        if q := _rational(b):
            return scale(a, 1 / Fraction(q))
        if not a:
            return a
        quotient = self.apply(Op.DIVIDE, scale(a, _sign(a)), scale(b, _sign(b)))
        return scale(quotient, _sign(a) * _sign(b))

    def exp(self, a: Linear) -> Linear:
        """Return exp a. Half a logarithm gives a square root."""
        result = ONE
        for number, weight in a:
            if self.nodes[number].op is Op.LOG and abs(weight) == Fraction(1, 2):
                root = self.apply(Op.ROOT, atom(self.nodes[number].inputs[0]))
                result = self.multiply(result, root) if weight > 0 else self.divide(result, root)
                a = linear.add(a, atom(number), -weight)
        return self.multiply(result, self.apply(Op.EXP, a) if a else ONE)

    def circle(self, a: Linear, cos: Op) -> tuple[Linear, Linear]:
        """Return the cosine and the sine of an angle."""
        if not a:
            return ONE, ()
        angle = scale(a, _sign(a))
        return self.apply(cos, angle), scale(self.apply(_SINES[cos], angle), _sign(a))

    def angle(self, re: Linear, im: Linear) -> Linear:
        """Return the argument of re + i·im, in turns."""
        if not im and len(re) == 1 and self.nodes[re[0][0]].op in (Op.EXP, Op.ROOT):
            return scale(ONE, int(re[0][1] < 0))
        return self.apply(Op.ANGLE, re, im)

    def wind(self, turns: Linear) -> Linear:
        """Return the even number that moves an angle into (−1, 1]."""
        if (q := _rational(turns)) is not None:
            return scale(ONE, 2 * math.floor(Fraction(1 - q, 2)))
        return self.apply(Op.WIND, turns)
