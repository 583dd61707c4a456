"""The second kernel, which runs a program again on the points that cancel or overflow in doubles.

Numba renews its cached machine code only when this file changes: touch it after editing `scaled`,
`pairs`, `bounds` or `kernel`.
"""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numba import njit

from pyeml.arrays import bounds, kernel, pairs, scaled
from pyeml.arrays.operations import DONE, DOUBTFUL, Op
from pyeml.arrays.scaled import Scaled


@njit(cache=True, nogil=True, error_model="numpy")
def run(code: Any, numbers: Any, columns: Any, results: Any, status: Any) -> None:
    """Do what `kernel.run` does, a point at a time, in scaled pairs. No input is NaN."""
    registers = np.zeros((code[:, 1].max() + 1, 4))
    for i in range(len(status)):
        for k in range(len(code)):
            op, number = code[k, 0], numbers[k, 0]
            x, y = _load(registers, code[k, 2]), _load(registers, code[k, 3])
            if op == Op.INPUT:
                value = (columns[int(number), i], 0.0, 0.0), 0.0
                status[i] = DONE if math.isfinite(value[0][0]) else DOUBTFUL
            elif op == Op.CONSTANT:
                value = (number, numbers[k, 1], numbers[k, 2]), 0.0
            else:
                value = _apply(op, x, y)
            if op in (Op.NONZERO, Op.ZERO):
                (a, da), (b, db) = pairs.single(x[0]), pairs.single(y[0])
                status[i] = kernel.checked(op, a, da, b, db, int(number))
            elif op == Op.OUTPUT:
                (a, da), (b, db) = scaled.rounded(x), scaled.rounded(y)
                overflows = math.isinf(a) and da + abs(b) + db == 0
                results[0, i], results[1, i], accurate = kernel.judged(a, da, b, db)
                status[i] = DONE if accurate or overflows or number != 0 else DOUBTFUL
            if status[i] != DONE:
                break
            r = code[k, 1]
            (registers[r, 0], registers[r, 1], registers[r, 2]), registers[r, 3] = value


@pairs.compiled
def _load(registers: Any, r: int) -> Scaled:
    return (registers[r, 0], registers[r, 1], registers[r, 2]), registers[r, 3]


@pairs.compiled
def _apply(op: int, x: Scaled, y: Scaled) -> Scaled:
    if op in (Op.ADD, Op.SUBTRACT):
        return scaled.add(x, (pairs.signed(y[0], 1.0 if op == Op.ADD else -1.0), y[1]))
    if op in (Op.MULTIPLY, Op.DIVIDE):
        return scaled.multiply(x, y, op == Op.DIVIDE)
    if op == Op.EXP:
        return scaled.exp(x)
    if op == Op.LOG:
        return scaled.log(x), 0.0
    if op == Op.ROOT:
        return scaled.root(x)
    if op in (Op.SIN, Op.COS):
        return pairs.wave(scaled.plain(x), op == Op.COS), 0.0
    if op in (Op.SIN_TURNS, Op.COS_TURNS):
        value, error = pairs.single(scaled.plain(x))
        value, error = bounds.wave_in_turns(value, error, op == Op.COS_TURNS)
        return (value, 0.0, error), 0.0
    if op == Op.ANGLE:
        re, im, _ = scaled.aligned(x, y)
        return pairs.angle(re, im), 0.0
    if op == Op.WIND:
        return pairs.wind(scaled.plain(x)), 0.0
    return x
