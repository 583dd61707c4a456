"""The fast Numba kernel, which runs any program over blocks that fit the cache.

Numba renews its cached machine code only when this file changes: touch it after editing `bounds`.
"""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numba import njit

from pyeml.arrays import bounds
from pyeml.arrays.operations import DONE, DOUBTFUL, TINY, TOLERANCE, Op

_BLOCK = 512
_MISSING = -1


@njit(cache=True, nogil=True, error_model="numpy")
def run(code: Any, numbers: Any, columns: Any, results: Any, status: Any) -> None:
    """Fill in `results`, a row of real and one of imaginary parts, where `status` stays `DONE`."""
    values = np.empty((code[:, 1].max() + 1, min(_BLOCK, len(status))))
    errors = np.empty_like(values)
    for start in range(0, len(status), _BLOCK):
        flags = status[start : start + _BLOCK]
        n = len(flags)
        for k in range(len(code)):
            op, number = code[k, 0], numbers[k, 0]
            r, a, b = values[code[k, 1]], values[code[k, 2]], values[code[k, 3]]
            dr, da, db = errors[code[k, 1]], errors[code[k, 2]], errors[code[k, 3]]
            if op == Op.INPUT:
                column = columns[int(number), start : start + n]
                for i in range(n):
                    r[i], dr[i] = column[i], 0.0
                    if not math.isfinite(r[i]) and flags[i] != _MISSING:
                        flags[i] = _MISSING if math.isnan(r[i]) else DOUBTFUL
            elif op == Op.CONSTANT:
                r[:], dr[:] = number, abs(numbers[k, 1]) + numbers[k, 2]
            elif op in (Op.ADD, Op.SUBTRACT):
                sign = 1.0 if op == Op.ADD else -1.0
                for i in range(n):
                    r[i], dr[i] = bounds.add(a[i], da[i], sign * b[i], db[i])
            elif op == Op.MULTIPLY:
                for i in range(n):
                    r[i], dr[i] = bounds.multiply(a[i], da[i], b[i], db[i])
            elif op == Op.DIVIDE:
                for i in range(n):
                    r[i], dr[i] = bounds.divide(a[i], da[i], b[i], db[i])
            elif op == Op.EXP:
                for i in range(n):
                    r[i], dr[i] = bounds.exp(a[i], da[i])
            elif op == Op.LOG:
                for i in range(n):
                    r[i], dr[i] = bounds.log(a[i], da[i])
            elif op == Op.ROOT:
                for i in range(n):
                    r[i], dr[i] = bounds.root(a[i], da[i])
            elif op in (Op.SIN, Op.COS):
                for i in range(n):
                    r[i], dr[i] = bounds.wave(a[i], da[i], op == Op.COS)
            elif op in (Op.SIN_TURNS, Op.COS_TURNS):
                for i in range(n):
                    r[i], dr[i] = bounds.wave_in_turns(a[i], da[i], op == Op.COS_TURNS)
            elif op == Op.ANGLE:
                for i in range(n):
                    r[i], dr[i] = bounds.angle(a[i], da[i], b[i], db[i])
            elif op == Op.WIND:
                for i in range(n):
                    r[i], dr[i] = bounds.wind(a[i], da[i])
            elif op in (Op.NONZERO, Op.ZERO):
                for i in range(n):
                    verdict = checked(op, a[i], da[i], b[i], db[i], int(number))
                    flags[i] = verdict if flags[i] == DONE else flags[i]
            else:
                re, im = results[0, start : start + n], results[1, start : start + n]
                _finish(a, da, b, db, number != 0, flags, re, im)


@njit(inline="always")
def checked(op: int, a: float, da: float, b: float, db: float, failure: int) -> int:
    """Return the status that a check gives a point."""
    if op == Op.ZERO:
        return DONE if abs(a) + da == 0 else failure
    zero = abs(a) + da + abs(b) + db == 0
    return DONE if (abs(a) > da) | (abs(b) > db) else failure if zero else DOUBTFUL


@njit(inline="always")
def judged(a: float, da: float, b: float, db: float) -> tuple[float, float, bool]:
    """Return a result's parts, with 0 for one that may be 0, and whether it is accurate enough."""
    size = abs(a) + abs(b)
    accurate = (size < math.inf) & (3 * (da + db) <= TOLERANCE * size + 1000 * TINY)
    return 0.0 if abs(a) <= da else a, 0.0 if abs(b) <= db else b, accurate


@njit(error_model="numpy")
def _finish(a: Any, da: Any, b: Any, db: Any, special: bool, flags: Any, re: Any, im: Any) -> None:
    for i in range(len(flags)):
        real, imaginary, accurate = judged(a[i], da[i], b[i], db[i])
        missing = flags[i] == _MISSING
        re[i], im[i] = math.nan if missing else real, 0.0 if missing else imaginary
        doubtful = (flags[i] == DONE) & ~(accurate | special)
        flags[i] = DONE if missing else DOUBTFUL if doubtful else flags[i]
