"""A formula's values on columns of numbers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from pyeml.formulas.formula import Formula
from pyeml.regression.nodes import FUNCTIONS
from pyeml.regression.tape import Array

_OPERATIONS: dict[str, Callable[..., Any]] = {
    **{name: function for name, (function, _, _) in FUNCTIONS.items()},
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": lambda a, b: a / np.where(b == 0, np.nan, b),
    "neg": np.negative,
    "log": lambda a: np.log(np.where(a == 0, np.nan, a)),
    "sqrt": np.sqrt,
    "rpow": np.power,
    "arccos": np.arccos,
    "pi": lambda: np.pi,
    "i": lambda: 1j,
}


def formula_values(formula: Formula, names: Sequence[str], x: Array) -> Array:
    """Evaluate at each row of `x`. Where there is no real value, the result is NaN."""
    steps = formula.steps()
    kind = np.complex128 if any(step.op == "i" for step in steps) else np.float64
    columns = dict(zip(names, np.asarray(x, kind).T, strict=True))
    values: dict[Formula, Any] = {}
    with np.errstate(all="ignore"):
        for step in steps:
            args = [values[argument] for argument in step.args]
            if step.op == "var":
                values[step] = columns[step.data]
            elif step.op in ("num", "decimal"):
                values[step] = kind(float(step.data))
            else:
                values[step] = (
                    args[0] ** step.data if step.op == "ipow" else _OPERATIONS[step.op](*args)
                )
        result = values[formula] + np.zeros(len(x))
        return np.where(abs(result.imag) > 1e-9 * abs(result), np.nan, result.real)
