"""The speed of calling a tree on arrays, beside emltree and plain NumPy in the same run.

Run with `python benchmarks/running.py` on Linux, after `pip install ".[bench]"`. It uses one core.
`--large` adds ten million points, for which emltree needs 10 GB at once, so it gets them in ten
calls.
"""

from __future__ import annotations

import os
import statistics
import sys
import time
import timeit
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

import emltree
import numpy as np
import sympy
from compiling import feynman

import pyeml
from pyeml.formulas.problem import read_problem
from pyeml.formulas.to_sympy import to_sympy

FORMULA = "sin(x)*y+x/2"


def seconds(job: Callable[[], Any], repeats: int = 3) -> float:
    """The best CPU time of a few runs."""
    return min(timeit.repeat(job, timer=time.process_time, number=1, repeat=repeats))


def points(names: Any, count: int) -> dict[str, Any]:
    """Uniform points between 1 and 3. A count of 0 gives plain numbers."""
    rng = np.random.default_rng(count)
    return {name: rng.uniform(1, 3, count or None) for name in names}


def in_calls(tree: Any, point: dict[str, Any], count: int) -> None:
    """Run emltree on a million points at a time. It keeps every node's values."""
    for start in range(0, count, 10**6):
        emltree.evaluate(tree, {name: c[start : start + 10**6] for name, c in point.items()})


def by_count(counts: list[int]) -> None:
    """One formula on few and many points: pyeml on both trees, emltree on its own, and NumPy."""
    theirs, ours = emltree.compile_formula(FORMULA, ["x", "y"]), pyeml.compile(FORMULA)
    same = pyeml.Tree.parse(theirs.to_nested())
    print("| Points | pyeml | pyeml on emltree's tree | emltree | NumPy |\n|--:|--:|--:|--:|--:|")
    for count in counts:
        p = points("xy", count)
        peer = partial(emltree.evaluate, theirs, p)
        peer = partial(in_calls, theirs, p, count) if count > 10**6 else peer
        jobs = [partial(ours, **p), partial(same, **p), peer]
        jobs.append(lambda p=p: np.sin(p["x"]) * p["y"] + p["x"] / 2)
        times = (
            seconds(job, 20 if count <= 100 else 2 if count <= 10**6 else 1) * 1e3 for job in jobs
        )
        print(f"| {count:,} |" if count else "| a number |", *(f"{ms:.3g} |" for ms in times))
    many = points("xy", 10**7)
    tracemalloc.start()
    result = ours(**many)
    extra = tracemalloc.get_traced_memory()[1] - result.nbytes
    tracemalloc.stop()
    print(f"\nTen million points take {extra / 1e6:.0f} MB beyond the inputs and the output.")


def over_feynman() -> None:
    """Each tool on its own tree, at those of 20,000 points that are in the domain."""
    ratios, limits = [], []
    for text, names in feynman():
        ours, theirs = pyeml.compile(text, var=names), emltree.compile_formula(text, names)
        p = points(names, 20_000)
        inside = ~np.isnan(ours(**p))
        p = {name: column[inside] for name, column in p.items()}
        symbols = {name: sympy.Symbol(name) for name in names}
        formula = read_problem(text, var=names).formula
        plain = sympy.lambdify([*symbols.values()], to_sympy(formula), "numpy", dummify=True)
        own = seconds(partial(ours, **p))
        ratios.append(seconds(partial(emltree.evaluate, theirs, p), 1) / own)
        limits.append(own / seconds(partial(plain, *p.values())))
    print(f"Feynman, pyeml / NumPy: {statistics.geometric_mean(limits):.1f} as a geometric mean")
    mean = statistics.geometric_mean(ratios)
    print(
        f"Feynman, emltree / pyeml: {mean:.0f} as a geometric mean, and at least {min(ratios):.1f}"
    )


if __name__ == "__main__":
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with np.errstate(all="ignore"):
        by_count([0, 1, 100, 10**6, *[10**7] * ("--large" in sys.argv)])
        over_feynman()
