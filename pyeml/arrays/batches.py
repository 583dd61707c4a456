"""Evaluating a tree on arrays: in doubles on every core, then exactly wherever doubles fail."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from pyeml.arrays import careful, kernel
from pyeml.arrays.operations import DONE, DOUBTFUL, FIRST_ZERO, OFF_AXIS
from pyeml.arrays.program import Case, program_for
from pyeml.trees.tree import Tree

_CELLS = 2**17
"""About how many input numbers a batch holds."""
_FEW = 4
"""Fewer points are evaluated exactly sooner than a program is fused for them."""


def evaluate_arrays(tree: Tree, arrays: Mapping[str, Any], exactly: Callable[..., Any]) -> Any:
    """Return the results for flat numeric arrays of one length, one for each variable."""
    widths = tuple((name, 1 + (array.dtype.kind == "c")) for name, array in arrays.items())
    real = np.empty(next(iter(arrays.values())).size)
    step = max(_CELLS // len(arrays), 512)

    def batch(start: int) -> tuple[Any, Any]:
        pieces = [array[start : start + step] for array in arrays.values()]
        rows = [
            row for p, (_, n) in zip(pieces, widths, strict=True) for row in (p.real, p.imag)[:n]
        ]
        (re, im), doubtful = _run(Case(tree, widths), np.array(rows, np.float64))
        real[start : start + step] = re
        return im.copy() if im.any() else None, doubtful + start

    starts = range(0, len(real), step)
    if len(starts) > 1:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            outcomes = list(pool.map(batch, starts))
    else:
        outcomes = list(map(batch, starts))
    result: Any = real
    for start, (im, doubtful) in zip(starts, outcomes, strict=True):
        values = np.array([exactly(*(a[k] for a in arrays.values())) for k in doubtful])
        if im is not None or values.dtype.kind == "c":
            result = result.astype(np.complex128, copy=False)
            result.imag[start : start + step] = 0 if im is None else im
        result[doubtful] = values
    return result


def _run(first: Case, columns: Any) -> tuple[Any, Any]:
    """Return both parts of the results, and the points that neither kernel could deliver."""
    results, doubtful = np.zeros((2, columns.shape[1])), [np.arange(0)]
    waiting = [(first, np.arange(columns.shape[1]), kernel.run)]
    while waiting:
        case, points, run = waiting.pop()
        whole = case is first and run is kernel.run
        program = program_for(case) if whole or len(points) >= _FEW else None
        if program is None:
            doubtful.append(points)
            continue
        status = np.full(len(points), DONE, np.int64)
        if whole:
            run(program.code, program.numbers, columns, results, status)
        else:
            found = np.empty((2, len(points)))
            run(program.code, program.numbers, columns.take(points, 1), found, status)
            results[:, points] = found
        for fate in np.unique(status[status != DONE]) if status.any() else ():
            left = points[status == fate]
            if fate == DOUBTFUL and run is kernel.run:
                waiting.append((case, left, careful.run))
            elif fate == DOUBTFUL:
                doubtful.append(left)
            elif fate == OFF_AXIS:
                waiting.append((case._replace(on_axis=False), left, run))
            else:
                zeros = case.zeros | {program.checked[fate - FIRST_ZERO]}
                waiting.append((case._replace(zeros=zeros), left, run))
    unsolved = np.concatenate(doubtful)
    results[:, unsolved] = 0
    return results, unsolved
