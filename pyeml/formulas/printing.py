"""Writing formulas as text, with just the brackets that keep their structure."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pyeml.formulas.formula import Formula
from pyeml.graphs import flatten

SUM, PRODUCT, SIGNED, POWER, APPLICATION, ATOM = range(6)
"""How tightly a piece of text holds together."""

Slot = tuple[Formula, int]
"""A sub-formula, and how tightly it must hold to stand there without brackets."""
Layout = tuple[int, Sequence[Slot | str]]

_INFIX = {
    "add": (" + ", SUM),
    "sub": (" - ", SUM),
    "mul": (" * ", PRODUCT),
    "div": (" / ", PRODUCT),
}


def render(formula: Formula, layout: Callable[[Formula], Layout], binding: int = SUM) -> str:
    """Write a formula, given the layout of each step."""

    def parts(slot: Slot) -> Sequence[Slot | str]:
        own, pieces = layout(slot[0])
        return pieces if own >= slot[1] else ("(", *pieces, ")")

    return flatten((formula, binding), parts)


def arithmetic_layout(step: Formula) -> Layout | None:
    """Lay out numbers and the four operations, which every notation writes alike."""
    if step.op in _INFIX:
        symbol, binding = _INFIX[step.op]
        return binding, ((step.args[0], binding), symbol, (step.args[1], binding + 1))
    if step.op == "neg":
        return SIGNED, ("-", (step.args[0], POWER))
    if step.op == "decimal":
        return ATOM, (step.data,)
    if step.op == "num":
        if step.data.denominator != 1:
            return PRODUCT, (f"{step.data.numerator} / {step.data.denominator}",)
        return SIGNED if step.data < 0 else ATOM, (str(step.data),)
    return None


def _plain_layout(step: Formula) -> Layout:
    if layout := arithmetic_layout(step):
        return layout
    op, args = step.op, step.args
    if not args:
        return ATOM, (step.data if op == "var" else op,)
    if op == "ipow":
        return POWER, ((args[0], ATOM), f"^{step.data}" if step.data >= 0 else f"^({step.data})")
    if op == "rpow":
        return POWER, ((args[0], ATOM), "^", (args[1], ATOM))
    if op == "logb":
        op, args = "log", args[::-1]
    if len(args) == 2:
        return ATOM, (f"{op}(", (args[0], SUM), ", ", (args[1], SUM), ")")
    return ATOM, (f"{op}(", (args[0], SUM), ")")


def plain_text(formula: Formula) -> str:
    """Write a formula as the parser reads it."""
    return render(formula, _plain_layout)
