"""From a normal form back to a formula, as a person would write it."""

from __future__ import annotations

from fractions import Fraction
from functools import reduce

from pyeml.compiler.nodes import Node
from pyeml.compiler.normaliser import Normaliser
from pyeml.formulas.formula import Condition, Formula, Rational, apply, number, power
from pyeml.graphs import postorder
from pyeml.symbolic.expanding import terms_of


def readable(node: Node) -> Formula:
    """Return a formula with quotients, differences and roots, and with its exponentials joined."""
    new: dict[Node, Formula] = {}
    for part in postorder(node, lambda n: n.args):
        if part.op in ("sum", "product", "exp"):
            new[part] = _sum(
                [(c, _factors(term, new) if term else None) for c, term in terms_of(part)]
            )
        else:
            new[part] = Formula(part.op, tuple(new[arg] for arg in part.args), part.data)
    return new[node]


def stated(condition: Condition) -> str:
    """Write a condition of a case as a person would."""
    plain = Normaliser(lambda _normaliser, _node: None)
    left, right = (readable(plain(side)) for side in (condition.left, condition.right))
    return str(Condition(left, condition.relation, right))


Factors = tuple[list[Formula], list[Formula]]
"""Those above the line, and those below."""


def _factors(term: Node, new: dict[Node, Formula]) -> Factors:
    above: list[Formula] = []
    below: list[Formula] = []
    exponents: list[tuple[Rational, Factors | None]] = []
    for base, k in term.factors():
        scale, inner = base.args[0].split() if base.op == "exp" else (1, None)
        if base.op != "exp":
            factor = new[base]
        elif inner is not None and inner.op == "log":
            factor = new[inner.args[0]]
            if scale == Fraction(1, 2):
                factor = apply("sqrt", factor)
            else:
                factor, k = apply("rpow", factor, number(abs(k) * scale)), 1 if k > 0 else -1
        else:
            exponents.append((k * scale, _factors_of_known(inner, new) if inner else None))
            continue
        (above if k > 0 else below).append(factor if abs(k) == 1 else power(factor, abs(k)))
    return [*above, *([apply("exp", _sum(exponents))] if exponents else [])], below


def _factors_of_known(term: Node, new: dict[Node, Formula]) -> Factors:
    formula = new[term]
    return ([formula.args[0]], [formula.args[1]]) if formula.op == "div" else ([formula], [])


def _sum(terms: list[tuple[Rational, Factors | None]]) -> Formula:
    """Add up terms, with a positive one first where there is one."""
    total = None
    for c, factors in sorted(terms, key=lambda term: term[0] < 0):
        above, below = factors or ([], [])
        above = [factor for factor in above if factor.op != "num" or factor.data != 1]
        if abs(c.numerator) != 1 or not above:
            above = [number(abs(c.numerator)), *above]
        if total is None and c < 0:
            above = [apply("neg", above[0]), *above[1:]]
        below = [number(c.denominator)] * (c.denominator != 1) + below
        term = apply("div", _product(above), _product(below)) if below else _product(above)
        total = term if total is None else apply("add" if c > 0 else "sub", total, term)
    assert total
    return total


def _product(factors: list[Formula]) -> Formula:
    return reduce(lambda a, b: apply("mul", a, b), factors)
