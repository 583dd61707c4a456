"""The 36 primitives of the calculator, as formulas. The compiler gives each its tree."""

from __future__ import annotations

from typing import NamedTuple


class Primitive(NamedTuple):
    """A button of the calculator."""

    name: str
    """Its constructor in `EmlLean/Spec/Calculator.lean`, and the name of its theorem."""
    kind: str
    """One of "leaf", "i", "constant", "unary" or "binary"."""
    text: str

    @property
    def constructor(self) -> str:
        """The primitive as a Lean term."""
        return f".{self.name}" if self.kind in ("leaf", "i") else f".{self.kind} .{self.name}"

    @property
    def variables(self) -> tuple[str, ...]:
        """The variables that its theorem speaks of."""
        return {"unary": ("x",), "binary": ("x", "y"), "leaf": ("x", "y")}.get(self.kind, ())


_KINDS = {
    "leaf": {"x": "x", "y": "y"},
    "i": {"i": "i"},
    "constant": {"pi": "pi", "e": "e", "negOne": "-1", "one": "1", "two": "2"},
    "unary": {
        "exp": "exp(x)",
        "ln": "ln(x)",
        "half": "x/2",
        "neg": "-x",
        "inv": "1/x",
        "sqr": "x^2",
        **{f: f"{f}(x)" for f in ("sqrt", "sigmoid", "sin", "cos", "tan")},
        **{f: f"{f}(x)" for f in ("arcsin", "arccos", "arctan", "sinh", "cosh", "tanh")},
        **{f: f"{f}(x)" for f in ("arsinh", "arcosh", "artanh")},
    },
    "binary": {
        "add": "x+y",
        "sub": "x-y",
        "mul": "x*y",
        "div": "x/y",
        "log": "log(y, x)",
        "pow": "x^y",
        "avg": "avg(x, y)",
        "hypot": "hypot(x, y)",
    },
}

PRIMITIVES = {
    name: Primitive(name, kind, text)
    for kind, texts in _KINDS.items()
    for name, text in texts.items()
}
