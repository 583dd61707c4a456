"""The sign of a node, by interval arithmetic. `EmlLean/Enclosure/Expr.lean` repeats the work."""

from __future__ import annotations

from typing import Any

from mpmath import libmp as mp

from pyeml.compiler.nodes import Node
from pyeml.graphs import postorder
from pyeml.numerics import intervals as iv
from pyeml.rules import signs as s

PRECISIONS = (64, 512, 2048)
"""The widths in bits that are tried in turn."""
_LARGEST = 20_000
"""Lean works in fixed point, so it is given no number above 2 to this power."""

_RANGES = {"sin": (-1, 1), "cos": (-1, 1), "arctan": (-2, 2), "arcsin": (-2, 2), "arccos": (0, 4)}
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


def enclosed_sign(node: Node) -> tuple[int, int] | None:
    """Return a node's sign, if intervals show it to be strict, and a precision for Lean."""
    order = postorder(node, lambda n: n.args)
    for bits in PRECISIONS if node.closed else PRECISIONS[:1]:
        boxes: dict[Node, iv.Interval] = {}
        for step in order:
            if step.op != "var" and all(arg in boxes for arg in step.args):
                try:
                    box = _enclose(step, [boxes[arg] for arg in step.args], bits)
                except (ArithmeticError, mp.ComplexResult):
                    box = None
                if box and iv.magnitude(box) <= _LARGEST:
                    boxes[step] = box
            if step not in boxes and step.op in _RANGES:
                low, high = map(mp.from_int, _RANGES[step.op])
                boxes[step] = low, high
        if node in boxes and not iv.holds_zero(boxes[node]):
            sizes = [m for m in map(iv.magnitude, boxes.values()) if m >= -_LARGEST]
            if iv.magnitude(boxes[node]) >= -_LARGEST:
                sign = s.POSITIVE if mp.mpf_sign(boxes[node][0]) > 0 else s.NEGATIVE
                return sign, bits + 32 + int(max(0, *sizes) - min(0, *sizes))
    return None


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
