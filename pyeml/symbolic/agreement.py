"""Showing, in one case, that a tree's value is a formula's."""

from __future__ import annotations

import random
from typing import NamedTuple

from pyeml.compiler.claims import Because
from pyeml.compiler.nodes import Node
from pyeml.formulas.formula import ZERO, Condition, Formula, number, unit_sign
from pyeml.graphs import postorder
from pyeml.numerics.boxes import Special
from pyeml.symbolic.cases import Case
from pyeml.symbolic.numbers import Stuck
from pyeml.trees.tree import Tree

_PRIME = 2**127 - 1


class FieldIdentity(NamedTuple):
    """An equation whose two sides differ by a rational function that is 0."""

    equation: Condition


def parts_of(formula: Formula) -> tuple[Formula, Formula]:
    """Return the real and imaginary parts of a real formula, or of ±i."""
    sign = unit_sign(formula)
    return (ZERO, number(sign)) if sign else (formula, ZERO)


def agree(case: Case, tree: Tree, parts: tuple[Formula, Formula]) -> Because:
    """Prove that the tree's value has these real and imaginary parts, or raise `Stuck`."""
    real, imaginary = map(case.defined, parts)
    value, why = case.evaluator(tree)
    if isinstance(value, Special):
        raise Stuck(f"the tree's value is {value.value}")
    re, im, split = case.evaluator.numbers.parts(value)
    return Because("Tower.equals", why, split, _equal(case, re, real), _equal(case, im, imaginary))


def _equal(case: Case, left: Formula, right: Formula) -> Condition | FieldIdentity:
    """Show that two real formulas are equal, or raise `Stuck`."""
    equation = Condition(left, "=", right)
    if case.n.holds(equation):
        return equation
    if is_identically_zero(case.n(case.n.signed(equation)[0])):
        return FieldIdentity(equation)
    raise Stuck("the tree's value does not simplify to the formula")


def arithmetic_parts(node: Node) -> list[Node]:
    """List the sums and products at the top of a node, and the atoms under them."""
    return postorder(node, lambda n: n.args if n.op in ("sum", "product") else ())


def is_identically_zero(node: Node) -> bool:
    """Evaluate modulo a large prime, with random atoms. Lean confirms a positive answer."""
    rng = random.Random(0)
    values: dict[Node, int] = {}
    try:
        for part in arithmetic_parts(node):
            if part.op == "product":
                value = 1
                for base, exponent in part.factors():
                    value = value * pow(values[base], exponent, _PRIME) % _PRIME
            elif part.op in ("sum", "num"):
                constant, coefficients = part.data if part.op == "sum" else (part.data, ())
                terms = [(constant, 1), *zip(coefficients, map(values.get, part.args), strict=True)]
                value = sum(c.numerator * pow(c.denominator, -1, _PRIME) * v for c, v in terms)
            else:
                value = rng.randrange(_PRIME)
            values[part] = value % _PRIME
    except ValueError:  # A divisor is itself identically 0.
        return False
    return values[node] == 0
