"""A tree's value to as many digits as are asked for, each of them right."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

from mpmath import libmp as mp

from pyeml import limits
from pyeml.errors import InputError, UndecidedError
from pyeml.formulas.formula import Rational
from pyeml.numerics import intervals as iv
from pyeml.numerics.boxes import Arithmetic, Imprecise, Special, Value
from pyeml.trees.tree import ONE, Tree

CAP = 2048
"""A node that this many bits, beyond those asked for, cannot tell from 0 or the cut is there."""
_HEADROOM = 16
"""Cancellation may raise the precision to this many times the cap."""

Coordinate = tuple[Rational, Rational] | Special | Tree
"""An exact complex number, an infinity, or the value of a tree without variables."""
T = TypeVar("T")


class Evaluation(NamedTuple):
    """A tree's value, and how it was reached."""

    text: str
    """The value as Python spells a number."""
    bits: int
    cap: int
    snapped: int
    """How many nodes were taken to be at 0 or on the cut."""

    def number(self) -> float | complex:
        """Return the value as the nearest Python number."""
        return complex(self.text) if "j" in self.text else float(self.text)


def bind(variables: Iterable[str], point: Mapping[str, T]) -> dict[str, T]:
    """Pick each variable's value. Python rewrites keyword names to NFKC, so try that form too."""
    given = {unicodedata.normalize("NFC", name): value for name, value in point.items()}
    keys = {v: v if v in given else unicodedata.normalize("NFKC", v) for v in variables}
    if missing := [name for name, key in keys.items() if key not in given]:
        raise InputError(f"no value for {', '.join(missing[:8])}: give one as {missing[0]}=1.5")
    return {name: given[key] for name, key in keys.items()}


def evaluate(
    tree: Tree, point: Mapping[str, Coordinate], digits: int | None = None, cap: int = CAP
) -> Evaluation:
    """Evaluate to that many digits, or by default to the nearest float."""
    if digits is not None and not 1 <= digits <= limits.DIGITS:
        raise InputError(f"the digits must be between 1 and {limits.DIGITS:,}")
    if not 64 <= cap <= 10**6:
        raise InputError("the cap must be between 64 and 1,000,000 bits")
    point = bind(tree.variables, point)
    wanted = _bits(digits)
    cap += wanted + max(map(_length, point.values()), default=0)
    bits = wanted + 64
    while True:
        arithmetic = Arithmetic(bits, cap // 2 if bits >= cap else None)
        try:
            text = spell(arithmetic, node_values(arithmetic, tree, point)[tree], digits)
            return Evaluation(text, bits, cap, arithmetic.snapped)
        except Imprecise:
            if bits >= cap * _HEADROOM:
                raise UndecidedError(f"{bits:,} bits cannot settle the tree's value") from None
            bits = min(4 * bits, cap) if bits < cap else 4 * bits
        except OverflowError:
            raise UndecidedError(
                f"too large to evaluate: a node is the exponential of a number above "
                f"2^{iv.MAGNITUDE:,}"
            ) from None


def _length(value: Coordinate) -> int:
    """The bits that tell an input from 0, twice over."""
    parts = value if isinstance(value, tuple) else ()
    return 2 * sum(p.numerator.bit_length() + p.denominator.bit_length() for p in parts)


def node_values(
    arithmetic: Arithmetic, tree: Tree, point: Mapping[str, Coordinate]
) -> dict[Tree, Value]:
    """Evaluate every distinct sub-tree at one precision."""
    values: dict[Tree, Value] = {}
    for node in tree.nodes():
        if node.children:
            values[node] = arithmetic.gate(values[node.children[0]], values[node.children[1]])
            continue
        given = (1, 0) if node is ONE else point[node.name]
        if isinstance(given, Tree):
            values[node] = node_values(arithmetic, given, {})[given]
        else:
            values[node] = given if isinstance(given, Special) else arithmetic.number(*given)
    return values


def _bits(digits: int | None) -> int:
    return math.ceil((digits or 17) * math.log2(10))


def spell(arithmetic: Arithmetic, value: Value, digits: int | None) -> str:
    """Write a value as Python does, or raise `Imprecise` if a digit is in doubt."""
    if isinstance(value, Special):
        return value.value
    box = arithmetic.box(value)
    if box.unsure:
        raise Imprecise
    parts = [box.re, box.im]
    if iv.holds_zero(box.re) and iv.holds_zero(box.im):
        if not box.is_zero():
            arithmetic.settle(*parts)
        parts = [iv.ZERO, iv.ZERO]
    # A part far below the last digit of the other is not shown.
    floor = max(map(iv.magnitude, parts)) - _bits(digits) - 16
    re, im = (
        _digits(arithmetic, part, digits) if iv.magnitude(part) > floor else None for part in parts
    )
    if im is None:
        return re or "0.0"
    im = im.removesuffix(".0") + "j"
    return im if re is None else f"({re.removesuffix('.0')}{'' if im[0] == '-' else '+'}{im})"


def _digits(arithmetic: Arithmetic, part: iv.Interval, digits: int | None) -> str:
    if iv.holds_zero(part) or iv.width(part) > iv.magnitude(part) - 8:
        raise Imprecise
    low, high = (_rounded(end, digits) for end in part)
    tie = arithmetic.snap is not None and iv.width(part) < iv.magnitude(part) - arithmetic.bits // 2
    if low != high and not tie:
        raise Imprecise
    if low != high and digits is None and -1020 < iv.magnitude(part) < 1023:
        return repr(float(low) / 2 + float(high) / 2)  # A tie goes to the even float.
    return low


def _rounded(end: Any, digits: int | None) -> str:
    scale = end[2] + end[3]
    if abs(scale) > 10**100:
        raise UndecidedError("too large to evaluate: the value's exponent has over 100 digits")
    if digits is None and -1021 <= scale <= 1023:
        return repr(mp.to_float(end, rnd="n"))
    return str(mp.to_str(end, digits or 17))
