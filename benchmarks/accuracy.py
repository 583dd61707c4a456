"""Each primitive's worst error on arrays, against mpmath, from 1e-100 to 1e100.

Run with `python benchmarks/accuracy.py`. It fails if a representable value is missed.
"""

from __future__ import annotations

import sys
import time
from typing import Any

import numpy as np

import pyeml
from pyeml.formulas.problem import read_problem
from pyeml.numerics.gatewise import context
from pyeml.numerics.reference import Reference, Undefined
from pyeml.rules.primitives import PRIMITIVES, Primitive

POINTS = 6000
TOLERANCE = 1e-10
SMALLEST, LARGEST = sys.float_info.min, sys.float_info.max


def sample(primitive: Primitive, rng: Any) -> Any:
    """A third each: sizes from the whole range, sizes from 1e-8 to 1e3, and sizes close to 1."""
    top, third = 6 if primitive.name in ("sin", "cos", "tan") else 100, POINTS // 3
    near = 1 + rng.choice([-1, 1], third) * 10 ** rng.uniform(-16, 0, third)
    sizes = [10 ** rng.uniform(-100, top, third), 10 ** rng.uniform(-8, 3, third), near]
    column = np.concatenate([*sizes, [1e-100, 1e-30, 1e-20, 1, 10.0**top] * 2])
    return rng.permutation(column * rng.choice([-1, 1], len(column)))


def measure(primitive: Primitive) -> tuple[int, float, float]:
    """Return the points with a normal double as value, the worst relative error, and µs a point."""
    rng, formula = np.random.default_rng(0), read_problem(primitive.text).formula
    point = {name: sample(primitive, rng) for name in primitive.variables}
    tree = pyeml.compile(primitive.text)
    tree(**point)
    start = time.process_time()
    found = tree(**point)
    micros = (time.process_time() - start) / len(found) * 1e6
    errors, mp = [], context(800)
    for k, value in enumerate(found.tolist()):
        row = {name: mp.mpf(column[k]) for name, column in point.items()}
        try:
            expected = Reference(mp, row)(formula)
        except OverflowError:  # The reference declines a large argument, which mpmath takes.
            expected = getattr(mp, primitive.name.replace("pow", "power"))(*row.values())
        except Undefined:
            assert np.isnan(value), (primitive.text, row)
            continue
        if SMALLEST <= abs(expected) <= LARGEST:
            errors.append(float(abs(value / expected - 1)))
        elif expected:
            assert abs(value) == np.inf if abs(expected) > 1 else abs(value) <= SMALLEST, row
        else:
            assert value == 0, row
    return len(errors), np.max(errors), micros


def main() -> int:
    """Print the table."""
    print("| Primitive | Points | Worst relative error | µs a point |\n|---|--:|--:|--:|")
    missed = False
    for primitive in PRIMITIVES.values():
        if primitive.kind in ("unary", "binary"):
            count, worst, micros = measure(primitive)
            print(f"| `{primitive.text}` | {count:,} | {worst:.1e} | {micros:.2f} |", flush=True)
            missed |= not worst <= TOLERANCE
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
