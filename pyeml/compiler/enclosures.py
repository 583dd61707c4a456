"""Settling conditions on constants by interval arithmetic."""

from __future__ import annotations

from typing import Any

from mpmath import libmp as mp

from pyeml.compiler.nodes import Node, within
from pyeml.compiler.normaliser import Normaliser, signed
from pyeml.formulas.formula import ZERO, Condition
from pyeml.graphs import postorder
from pyeml.numerics import intervals as iv
from pyeml.rules import signs as s

PRECISIONS = (64, 256, 1024)
"""The widths in bits that are tried in turn."""

_FUNCTIONS = {
    "exp": iv.exp,
    "log": iv.log,
    "sqrt": mp.mpi_sqrt,
    "sin": mp.mpi_sin,
    "cos": mp.mpi_cos,
    "tan": mp.mpi_tan,
    "cot": mp.mpi_cot,
    "arctan": lambda x, bits: iv.angle(x, iv.ONE, bits),
}


def decide(normaliser: Normaliser, condition: Condition) -> bool | None:
    """Tell whether a condition without variables holds; None if intervals cannot tell."""
    left, relation, right = condition
    if relation == "^":
        positive, null, rising = (
            decide(normaliser, Condition(ZERO, *rest))
            for rest in (("<", left), ("=", left), ("<", right))
        )
        if positive or (null and rising):
            return True
        return False if positive is False and False in (null, rising) else None
    subject, wanted = signed(condition)
    node = normaliser(subject)
    for bits in PRECISIONS:
        signs = enclosed_signs(node, bits)
        if within(signs, wanted) or not signs & wanted:
            return bool(signs & wanted)
    return None


def enclosed_signs(node: Node, bits: int) -> int:
    """Return the signs in an interval that holds a constant."""
    boxes: dict[Node, iv.Interval] = {}
    try:
        for step in postorder(node, lambda n: n.args):
            boxes[step] = _enclose(step, [boxes[arg] for arg in step.args], bits)
    except (ArithmeticError, mp.ComplexResult):
        return s.ANY
    low, high = (int(mp.mpf_sign(end)) for end in boxes[node])
    return s.NEGATIVE * (low < 0) | s.NULL * (low <= 0 <= high) | s.POSITIVE * (high > 0)


def _enclose(node: Node, args: list[iv.Interval], bits: int) -> Any:
    op = node.op
    if op == "num":
        return iv.exact(node.data, bits)
    if op == "pi":
        return iv.pi(bits)
    if op == "sum":
        total = iv.exact(node.data[0], bits)
        for coefficient, term in zip(node.data[1], args, strict=True):
            total = mp.mpi_add(total, mp.mpi_mul(iv.exact(coefficient, bits), term, bits), bits)
        return total
    if op == "product":
        total = iv.ONE
        for exponent, base in zip(node.data, args, strict=True):
            total = mp.mpi_mul(total, mp.mpi_pow_int(base, exponent, bits), bits)
        return iv.bounded(total)
    x = iv.bounded(args[0])
    if op == "rpow":
        return iv.exp(mp.mpi_mul(iv.log(x, bits), args[1], bits), bits)
    if op in ("arcsin", "arccos"):
        root = mp.mpi_sqrt(mp.mpi_sub(iv.ONE, mp.mpi_pow_int(x, 2, bits), bits), bits)
        return iv.angle(x, root, bits) if op == "arcsin" else iv.angle(root, x, bits)
    return _FUNCTIONS[op](x, bits)
