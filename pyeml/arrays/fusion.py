"""Fusing a tree's gates: exp undoes Log, and a sum of logarithms becomes a product.

The algebra holds where no logarithm's argument is 0, and the program checks that. For the points
where one is 0, the tree is fused again with that fact, so its infinities are known in advance.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pyeml.arrays import constants, linear
from pyeml.arrays.constants import Constant
from pyeml.arrays.linear import Linear
from pyeml.arrays.operations import FIRST_ZERO, Op
from pyeml.arrays.parts import Complexes, Parts
from pyeml.arrays.reals import ONE as UNIT
from pyeml.formulas.formula import Rational
from pyeml.graphs import postorder
from pyeml.numerics import intervals as iv
from pyeml.numerics.boxes import Special, infinite_gate
from pyeml.trees.tree import ONE, Tree


class Sum(NamedTuple):
    """A finite complex value: a constant, plus atoms."""

    constant: Constant = constants.ZERO
    terms: Linear = ()


class Atom(NamedTuple):
    """exp or Log of a sum, the multiple of 2πi that wraps a sum, or a value that is not opened."""

    op: Op
    argument: Sum
    parts: Parts


def _under_log(node: Tree) -> Tree | None:
    """Return a, if the node is eml(1, eml(eml(1, a), 1)). Its exponential is a, also at 0."""
    match node.children:
        case (one, Tree(children=(Tree(children=(also, a)), last))) if one is also is last is ONE:
            return a
    return None


def _operands(node: Tree) -> tuple[Tree, ...]:
    return node.children and (_under_log(node.children[0]) or node.children[0], node.children[1])


class Fusion:
    """Fuses one tree, for the points at which the nodes in `zeros` are 0."""

    def __init__(self, complexes: Complexes, zeros: frozenset[Tree]) -> None:
        self.complexes = complexes
        self.zeros = zeros
        self.checked: list[Tree] = []
        """The nodes that the program tests against 0, in order."""
        self._atoms: list[Atom] = []
        self._known: dict[tuple[Op, Sum], Sum] = {}
        self._logs: dict[Sum, Sum | Special] = {Sum(): Special.NEG_INF}

    def value(self, tree: Tree, inputs: Mapping[str, Parts]) -> Parts | Special:
        """Add the tree's operations to the graph."""
        values: dict[Tree, Sum | Special] = {ONE: Sum(constants.ONE)}
        for node in postorder(tree, _operands, values):
            if node.name:
                values[node] = self._atom(Op.INPUT, Sum(), inputs[node.name])
                continue
            left, right = _operands(node)
            a, b, opened = values[left], values[right], left is not node.children[0]
            if opened and a is Special.NEG_INF:
                a = Special.POS_INF
            if (result := infinite_gate(a, b)) is None:
                assert isinstance(b, Sum)
                logarithm = self._log(b, right)
                power = Sum() if isinstance(a, Special) else a if opened else self._exp(a)
                values[node] = (
                    self._add(power, logarithm, -1)
                    if isinstance(logarithm, Sum)
                    else Special.POS_INF
                )
            else:
                values[node] = result
        top = values[tree]
        return top if isinstance(top, Special) else self._parts(top)

    def _atom(self, op: Op, argument: Sum, parts: Parts) -> Sum:
        self._atoms.append(Atom(op, argument, parts))
        return Sum(terms=linear.atom(len(self._atoms) - 1))

    def _parts(self, z: Sum) -> Parts:
        total = self.complexes.constant(z.constant)
        for number, weight in z.terms:
            total = self.complexes.add(total, self._atoms[number].parts, weight)
        return total

    def _add(self, z: Sum, w: Sum, factor: Rational = 1) -> Sum:
        constant = constants.add(z.constant, w.constant, factor)
        total = Sum(constant, linear.add(z.terms, w.terms, factor))
        if len(total.terms) > linear.LONGEST:
            return self._atom(Op.ADD, total, self._parts(total))
        return total

    def _log(self, z: Sum, node: Tree) -> Sum | Special:
        if z not in self._logs:
            self._logs[z] = Special.NEG_INF if node in self.zeros else self._new_log(z, node)
        return self._logs[z]

    def _new_log(self, z: Sum, node: Tree) -> Sum:
        if not z.terms:
            return Sum(constants.log(z.constant))
        (number, weight), *others = z.terms
        if self._atoms[number].op is Op.EXP and not others and z.constant == constants.ZERO:
            factor = constants.add(constants.ZERO, constants.ONE, weight)
            return self._wrap(self._add(self._atoms[number].argument, Sum(constants.log(factor))))
        parts = self._parts(z)
        status = FIRST_ZERO + len(self.checked)
        self.complexes.effect(Op.NONZERO, *self.complexes.flat(parts), value=status)
        self.checked.append(node)
        return self._atom(Op.LOG, z, self.complexes.log(parts))

    def _wrap(self, z: Sum) -> Sum:
        """Return Log(exp z)."""
        shift = self.complexes.wind(self._parts(z))
        return self._add(z, self._atom(Op.WIND, z, shift)) if shift.turns else z

    def _whole(self, z: Sum, op: Op) -> Linear:
        """The terms of one kind that have whole coefficients."""
        return tuple(t for t in z.terms if self._atoms[t[0]].op is op and t[1].denominator == 1)

    def _exp(self, z: Sum) -> Sum:
        z = Sum(z.constant, linear.add(z.terms, self._whole(z, Op.WIND), -1))
        if not z.terms:
            return Sum(constants.exp(z.constant))
        if (Op.EXP, z) not in self._known:
            self._known[Op.EXP, z] = self._multiple(z) or self._atom(Op.EXP, z, self._product(z))
        return self._known[Op.EXP, z]

    def _multiple(self, z: Sum) -> Sum | None:
        """Return q·u, if z is Log u plus a logarithm of the rational q."""
        (number, weight), *others = z.terms
        if others or weight != 1 or self._atoms[number].op is not Op.LOG:
            return None
        factor = constants.exp(z.constant)
        q = constants.rational(factor.re) if factor.im == iv.ZERO else None
        return self._add(Sum(), self._atoms[number].argument, q) if q else None

    def _product(self, z: Sum) -> Parts:
        """Compute exp z, with each whole multiple of a logarithm as a power."""
        ops, logs = self.complexes, self._whole(z, Op.LOG)
        rest = linear.add(z.terms, logs, -1)
        # A large constant stays in the exponent, where it may keep other terms from overflowing.
        large = bool(rest) and iv.magnitude(z.constant.re) > 4
        inner = Constant(z.constant.re) if large else constants.ZERO
        outer = Constant(iv.ZERO, z.constant.im) if large else z.constant
        sides = [ops.exp(self._parts(Sum(inner, rest))), Parts(UNIT)]
        for number, weight in logs:
            factor = ops.power(self._parts(self._atoms[number].argument), abs(weight.numerator))
            sides[weight < 0] = ops.multiply(sides[weight < 0], factor)
        return ops.multiply(ops.constant(constants.exp(outer)), ops.divide(*sides))
