"""Formulas in normal form, shared within one compilation, with what is known of their signs."""

from __future__ import annotations

from collections.abc import Container, Sequence
from functools import reduce
from typing import Any

from pyeml import limits
from pyeml.errors import InputError
from pyeml.formulas.formula import Formula, Rational, apply, number, power, rational
from pyeml.graphs import postorder
from pyeml.rules import signs as s

_TOO_LARGE = 10**limits.NUMBER_DIGITS

Reason = tuple[Any, ...]
"""Why a fact holds: a tag and its evidence, which `pyeml.certificates.facts` turns into a proof."""


class Contradiction(Exception):
    """A node, the argument, was left with no possible sign. So the domain is empty."""


class Node(Formula):
    """A step in normal form. In place of the arithmetic ops there are two:

    - "sum": `data` is (constant, coefficients), and `args` are the terms;
    - "product": `data` is the integer exponents, and `args` are the bases.

    A product has no coefficient: 2·x·y is a sum of one term.
    """

    __slots__ = ("closed", "facts", "rewrite", "serial", "settled", "signs")

    serial: int
    closed: bool
    """Whether the node has no variable."""
    signs: int
    """The signs that the value may have on the domain."""
    facts: list[tuple[int, Reason]]
    """Each narrowing of `signs`, oldest first. A reason rests on older facts only."""
    settled: Node | None
    """The node that identities turn this one into, once that is known."""
    rewrite: Formula
    """The formula that `settled` came from, where it is another node."""
    args: tuple[Node, ...]

    def split(self) -> tuple[Rational, Node | None]:
        """Return c and m with this node equal to c·m, where m is None for a number."""
        if self.op == "num":
            return self.data, None
        if self.op == "sum" and len(self.args) == 1 and not self.data[0]:
            return self.data[1][0], self.args[0]
        return 1, self

    def factors(self) -> list[tuple[Node, int]]:
        """List the bases and exponents, counting any other node as its own first power."""
        return list(zip(self.args, self.data, strict=True)) if self.op == "product" else [(self, 1)]

    def unfold(self, old: Node | None = None, new: Formula | None = None) -> Formula:
        """Spell a sum or a product with the ordinary ops, with `new` in the place of `old`."""
        args = [new if new and arg is old else arg for arg in self.args]
        if self.op == "product":
            parts = [a if k == 1 else power(a, k) for a, k in zip(args, self.data, strict=True)]
            return reduce(lambda x, y: apply("mul", x, y), parts)
        constant, coefficients = self.data
        terms = zip(coefficients, args, strict=True)
        parts = [a if c == 1 else apply("mul", number(c), a) for c, a in terms]
        return reduce(lambda x, y: apply("add", x, y), parts + [number(constant)] * bool(constant))


def spelled_out(node: Node) -> Formula:
    """Return a formula of fresh steps, whose normal form in any normaliser is like this node."""
    new: dict[Formula, Formula] = {}
    for part in postorder(node, lambda n: n.args):
        shape = part.unfold() if part.op in ("sum", "product") else part
        for step in shape.steps(new):
            new[step] = Formula(step.op, tuple(new[arg] for arg in step.args), step.data)
        new[part] = new[shape]
    return new[node]


def within(mask: int, allowed: int) -> bool:
    """Tell whether every sign of `mask` is allowed."""
    return not mask & ~allowed


def checked(value: Rational) -> Rational:
    """Return a folded number, or refuse one that has grown too long."""
    if not -_TOO_LARGE < value.numerator < _TOO_LARGE or value.denominator >= _TOO_LARGE:
        raise too_many_digits()
    return rational(value)


def too_many_digits() -> InputError:
    """The refusal of a constant that is too long."""
    return InputError(f"a constant here has more than {limits.NUMBER_DIGITS:,} digits")


def _serial(item: tuple[Node, Any]) -> int:
    return item[0].serial


class Nodes:
    """The nodes of one compilation. Equal nodes are one object."""

    def __init__(self) -> None:
        self.all: dict[tuple[str, tuple[Node, ...], Any], Node] = {}

    def make(self, op: str, args: tuple[Node, ...] = (), data: Any = None) -> Node:
        """Return the node with these parts."""
        key = (op, args, data)
        node = self.all.get(key)
        if node is None:
            node = self.all[key] = Node(op, args, data)
            node.serial = len(self.all)
            node.settled = None
            node.closed = op != "var" and all(arg.closed for arg in args)
            node.signs = _inferred(node)
            node.facts = [(node.signs, ("inferred", [arg.signs for arg in args]))]
        elif args:
            _refresh(node)
        return node

    def number(self, value: Rational) -> Node:
        """Return the node for an exact number."""
        return self.make("num", (), value)

    def sum(self, constant: Rational, terms: dict[Node, Rational]) -> Node:
        """Return constant + Σ coefficient·term."""
        kept = sorted([item for item in terms.items() if item[1]], key=_serial)
        if not kept:
            return self.number(constant)
        if len(kept) == 1 and not constant and kept[0][1] == 1:
            return kept[0][0]
        args, coefficients = zip(*kept, strict=True)
        return self.make("sum", args, (constant, coefficients))

    def scaled(self, coefficient: Rational, term: Node) -> Node:
        """Return coefficient·term, for a coefficient other than 0."""
        return term if coefficient == 1 else self.make("sum", (term,), (0, (coefficient,)))

    def product(self, coefficient: Rational, exponents: dict[Node, int]) -> Node:
        """Return coefficient·Π base^exponent."""
        kept = sorted([item for item in exponents.items() if item[1]], key=_serial)
        if not kept or not coefficient:
            return self.number(coefficient)
        if len(kept) == 1 and kept[0][1] == 1:
            return self.scaled(coefficient, kept[0][0])
        args, powers = zip(*kept, strict=True)
        if max(powers) > limits.EXPONENT or min(powers) < -limits.EXPONENT:
            raise InputError(f"an integer exponent here is larger than {limits.EXPONENT:,}")
        return self.scaled(coefficient, self.make("product", args, powers))

    def unsettle(self, kept: Container[Node]) -> None:
        """Have identities tried afresh, now that more is known."""
        for node in self.all.values():
            if node.args and node not in kept:
                node.settled = None

    def refresh(self) -> None:
        """Carry what has been learned of each node up to the nodes that were built on it."""
        for node in list(self.all.values()):
            if node.args:
                _refresh(node)


def _refresh(node: Node) -> None:
    if node.signs & ~(mask := _inferred(node)):
        learn(node, mask, ("inferred", [arg.signs for arg in node.args]))


def _inferred(node: Node) -> int:
    """The signs that a node can have, judged by its arguments alone."""
    op = node.op
    if op == "var":
        return s.ANY
    if op == "num":
        return s.sign_of(node.data)
    if op == "sum":
        return s.ADD[s.sign_of(node.data[0])][sum_signs(node.args, node.data[1])]
    if op == "product":
        return product_signs(node.args, node.data)
    found = function_sign(op, node.args[0].signs if node.args else s.ANY)
    return found[1] if found else s.ANY


def sum_signs(terms: Sequence[Node], coefficients: Sequence[Rational]) -> int:
    """Return the signs that Σ coefficient·term can have."""
    mask = s.NULL
    for coefficient, term in zip(coefficients, terms, strict=True):
        mask = s.ADD[mask][s.MUL[s.sign_of(coefficient)][term.signs]]
    return mask


def product_signs(bases: Sequence[Node], exponents: Sequence[int]) -> int:
    """Return the signs that Π base^exponent can have."""
    mask = s.POSITIVE
    for exponent, base in zip(exponents, bases, strict=True):
        if exponent:
            mask = s.MUL[mask][base.signs if exponent & 1 else s.EVEN_POWER[base.signs]]
    return mask


def function_sign(op: str, argument: int) -> tuple[int, int, str] | None:
    """Find the entry of `FUNCTION_SIGNS` that applies."""
    for entry in s.FUNCTION_SIGNS.get(op, ()):
        if within(argument, entry[0]):
            return entry
    return None


def learn(node: Node, mask: int, reason: Reason) -> None:
    """Record that a node's sign is in `mask`, and what follows for its arguments."""
    todo = [(node, mask, reason)]
    while todo:
        node, mask, reason = todo.pop()
        known = node.signs & mask
        if known == node.signs:
            continue
        node.facts.append((known, ("meet", node.signs, reason)))
        if not known:
            raise Contradiction(node)
        node.signs = known
        if node.op == "sum" and len(node.args) == 1:
            constant, (coefficient,) = node.data
            term = s.MUL[s.ADD[known][s.sign_of(-constant)]][s.sign_of(coefficient)]
            todo.append((node.args[0], term, ("term", node, known)))
        elif node.op == "product" and not known & s.NULL:
            todo += [(base, s.NONZERO, ("factor", node, k)) for k, base in enumerate(node.args)]
        elif node.op == "product" and known == s.NULL and len(node.args) == 1:
            todo.append((node.args[0], s.NULL, ("base", node)))
        elif node.op == "sqrt" and not known & s.NULL:
            todo.append((node.args[0], s.POSITIVE, ("radicand", node)))
