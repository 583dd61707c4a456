"""Sets of possible signs, as bit masks, and how each operation moves them.

`EmlLean/Algebra/Signs.lean` proves the arithmetic, and `EmlLean/Rules/Conditions.lean` the rest.
"""

from __future__ import annotations

from collections.abc import Callable

from pyeml.formulas.formula import Rational

NEGATIVE, NULL, POSITIVE = 1, 2, 4
NONNEGATIVE, NONPOSITIVE, NONZERO, ANY = 6, 3, 5, 7
_SAMPLES = {NEGATIVE: (-2, -1), NULL: (0,), POSITIVE: (1, 2)}


def sign_of(value: Rational) -> int:
    """Return the sign of an exact number."""
    top = value.numerator
    return POSITIVE if top > 0 else NEGATIVE if top else NULL


def _table(operation: Callable[[int, int], int]) -> list[list[int]]:
    values = [[v for sign, vs in _SAMPLES.items() if sign & mask for v in vs] for mask in range(8)]
    return [
        [sum({sign_of(operation(u, v)) for u in left for v in right}) for right in values]
        for left in values
    ]


ADD = _table(int.__add__)
MUL = _table(int.__mul__)
EVEN_POWER = [mask & NULL | (POSITIVE if mask & NONZERO else 0) for mask in range(8)]

FUNCTION_SIGNS = {
    "pi": [(ANY, POSITIVE, "pi")],
    "exp": [(ANY, POSITIVE, "exp")],
    "sqrt": [(POSITIVE, POSITIVE, "sqrt_pos"), (ANY, NONNEGATIVE, "sqrt")],
    "rpow": [(POSITIVE, POSITIVE, "rpow_pos"), (NONNEGATIVE, NONNEGATIVE, "rpow")],
    "arccos": [(ANY, NONNEGATIVE, "arccos")],
    "arctan": [(POSITIVE, POSITIVE, "arctan_pos")],
}
"""For each function: the signs of its first argument, those of its value, and the lemma."""
