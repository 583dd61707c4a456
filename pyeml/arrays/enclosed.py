"""A fused program at one real point, in intervals: the exact evaluator's answer, much sooner.

It needs no JIT. It gives up at anything special, such as a zero, the cut or a heavy cancellation.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from functools import lru_cache

from mpmath import libmp as mp

from pyeml.arrays.operations import OFF_AXIS, Op
from pyeml.arrays.program import Case, program_for
from pyeml.formulas.formula import Rational
from pyeml.numerics import intervals as iv
from pyeml.numerics.boxes import Imprecise
from pyeml.numerics.intervals import Interval
from pyeml.trees.tree import Tree

_BITS = 128
_HIDDEN = 80
"""The exact evaluator does not show an imaginary part this many bits below the real one."""
_PI = iv.pi(_BITS)


def nearest_real(tree: Tree, row: Sequence[Rational]) -> float | None:
    """Return the nearest float, if the value is real and that is a normal double beyond doubt."""
    return _run(Case(tree, tuple((name, 1) for name in tree.variables)), row)


def _run(case: Case, row: Sequence[Rational]) -> float | None:
    program = program_for(case)
    if program is None:
        return None
    registers = {0: iv.ZERO}
    try:
        for (op, r, a, b), numbers in zip(
            program.code.tolist(), program.numbers.tolist(), strict=True
        ):
            if op == Op.INPUT:
                registers[r] = iv.exact(row[int(numbers[0])], _BITS)
            elif op == Op.CONSTANT:
                registers[r] = _constant(*numbers)
            elif op == Op.ZERO and numbers[0] == OFF_AXIS and registers[a] != iv.ZERO:
                return _run(case._replace(on_axis=False), row)
            elif op == Op.OUTPUT:
                return _rounded(registers[a], registers[b])
            else:
                registers[r] = _OPERATIONS[op](registers[a], registers[b])
    except (Imprecise, OverflowError):
        pass
    return None


@lru_cache(4096)
def _constant(value: float, low: float, error: float) -> Interval:
    _require(abs(value) + error <= sys.float_info.max)
    middle, radius = mp.mpf_add(mp.from_float(value), mp.from_float(low)), mp.from_float(error)
    return mp.mpf_sub(middle, radius, _BITS, "f"), mp.mpf_add(middle, radius, _BITS, "c")


def _rounded(re: Interval, im: Interval) -> float | None:
    if not -1021 < iv.magnitude(re) < 1023 or iv.magnitude(im) > iv.magnitude(re) - _HIDDEN:
        return None
    low, high = (float(mp.to_float(end, rnd="n")) for end in re)
    return low if low == high else None


def _require(condition: bool) -> Interval:
    if not condition:
        raise Imprecise
    return iv.ZERO


def _apart(a: Interval) -> Interval:
    _require(not iv.holds_zero(a))
    return a


def _wave(a: Interval) -> tuple[Interval, Interval]:
    """The cosine and the sine."""
    _require(iv.magnitude(a) < 1024)
    cos, sin = mp.mpi_cos_sin(a, _BITS)
    return cos, sin


def _exp(a: Interval) -> Interval:
    _require(iv.magnitude(a) < 64)
    return iv.exp(a, _BITS)


def _angle(a: Interval, b: Interval) -> Interval:
    if b == iv.ZERO:
        return iv.ONE if mp.mpf_sign(_apart(a)[0]) < 0 else iv.ZERO
    _require(mp.mpf_sign(a[0]) > 0 or not iv.holds_zero(b))
    turns: Interval = mp.mpi_div(iv.angle(b, a, _BITS), _PI, _BITS)
    return turns


def _wind(a: Interval) -> Interval:
    _require(iv.magnitude(a) < _BITS)
    halves = (mp.mpf_shift(end, -1) for end in mp.mpi_sub(iv.ONE, a, _BITS))
    low, high = (mp.to_int(end, "f") for end in halves)
    _require(low == high)
    return iv.exact(2 * int(low), _BITS)


_OPERATIONS: dict[int, Callable[[Interval, Interval], Interval]] = {
    Op.ADD: lambda a, b: mp.mpi_add(a, b, _BITS),
    Op.SUBTRACT: lambda a, b: mp.mpi_sub(a, b, _BITS),
    Op.MULTIPLY: lambda a, b: mp.mpi_mul(a, b, _BITS),
    Op.DIVIDE: lambda a, b: mp.mpi_div(a, _apart(b), _BITS),
    Op.EXP: lambda a, _: _exp(a),
    Op.LOG: lambda a, _: iv.log(mp.mpi_abs(_apart(a)), _BITS),
    Op.ROOT: lambda a, _: mp.mpi_sqrt(mp.mpi_abs(a), _BITS),
    Op.SIN: lambda a, _: _wave(a)[1],
    Op.COS: lambda a, _: _wave(a)[0],
    Op.SIN_TURNS: lambda a, _: _wave(mp.mpi_mul(a, _PI, _BITS))[1],
    Op.COS_TURNS: lambda a, _: _wave(mp.mpi_mul(a, _PI, _BITS))[0],
    Op.ANGLE: _angle,
    Op.WIND: lambda a, _: _wind(a),
    Op.NONZERO: lambda a, b: _require(not (iv.holds_zero(a) and iv.holds_zero(b))),
    Op.ZERO: lambda a, _: _require(a == iv.ZERO),
}
