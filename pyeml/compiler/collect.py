"""Gathering a run of additions, or of multiplications, into one node."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from pyeml import limits
from pyeml.compiler.nodes import Node, Nodes, checked, too_many_digits
from pyeml.formulas.formula import Formula, Rational

KINDS = {
    **dict.fromkeys(("add", "sub", "neg"), "sum"),
    **dict.fromkeys(("mul", "div", "ipow"), "product"),
}
"""The kind of node that each arithmetic op becomes."""

_RUNS = {"add": ("add", "sub"), "sub": ("add", "sub"), "mul": ("mul", "div"), "div": ("mul", "div")}
_BITS = limits.NUMBER_DIGITS * 10 // 3


def run_of(step: Formula) -> list[Formula]:
    """List the steps of a run such as `a - b + c` from left to right; any other step is alone."""
    run = [step]
    ops = _RUNS.get(step.op, ())
    while ops and step.args[0].op in ops:
        step = step.args[0]
        run.append(step)
    run.reverse()
    return run


def operands_of(run: list[Formula]) -> list[Formula]:
    """List what a run combines."""
    return [*run[0].args, *[step.args[1] for step in run[1:]]]


def rebuilt(run: list[Formula], operands: Sequence[Formula]) -> list[Formula]:
    """List the first operand, then each step of a run over these operands in place of its own."""
    steps = [operands[0]]
    for k, step in enumerate(run, 1):
        steps.append(Formula(step.op, (steps[-1], *operands[k : k + 1]), step.data))
    return steps


def weights_of(run: list[Formula]) -> list[int]:
    """List each operand's coefficient in a sum, or its exponent in a product."""
    if run[0].op == "neg":
        return [-1]
    if run[0].op == "ipow":
        return [run[0].data]
    return [1, *[-1 if step.op in ("sub", "div") else 1 for step in run]]


def collect_sum(nodes: Nodes, operands: list[Node], weights: list[int]) -> Node:
    """Return Σ weight·operand, with like terms joined."""
    constant: Rational = 0
    terms: dict[Node, Rational] = {}
    for operand, weight in zip(operands, weights, strict=True):
        if operand.op == "num":
            constant = checked(constant + weight * operand.data)
        elif operand.op == "sum":
            constant = checked(constant + weight * operand.data[0])
            for coefficient, term in zip(operand.data[1], operand.args, strict=True):
                terms[term] = checked(terms.get(term, 0) + weight * coefficient)
        else:
            terms[operand] = terms.get(operand, 0) + weight
    return nodes.sum(constant, terms)


def collect_product(nodes: Nodes, operands: list[Node], weights: list[int]) -> Node:
    """Return Π operand^weight, with like bases joined. Every divisor is known not to be 0."""
    top = bottom = 1
    exponents: dict[Node, int] = {}
    for operand, weight in zip(operands, weights, strict=True):
        scale, monomial = operand.split()
        if scale != 1:
            up, down = scale.numerator, scale.denominator
            if (max(abs(up), down).bit_length() - 1) * abs(weight) > _BITS:
                raise too_many_digits()
            if weight < 0:
                up, down = down, up
            top, bottom = top * up ** abs(weight), bottom * down ** abs(weight)
            if top.bit_length() + bottom.bit_length() > _BITS:
                top, bottom = checked(Fraction(top, bottom)).as_integer_ratio()
        if monomial is not None:
            for base, exponent in monomial.factors():
                exponents[base] = exponents.get(base, 0) + exponent * weight
    return nodes.product(checked(top if bottom == 1 else Fraction(top, bottom)), exponents)
