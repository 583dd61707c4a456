"""The speed of calling a tree on arrays, beside emltree and plain NumPy in the same run.

Run with `python benchmarks/running.py` on Linux, after `pip install ".[bench]"`. It uses one core.
"""

from __future__ import annotations

import os
import statistics
import timeit
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

import emltree
import numpy as np
from compiling import feynman

import pyeml

FORMULA = "sin(x)*y+x/2"


def seconds(job: Callable[[], Any], repeats: int = 3) -> float:
    """The best time of a few runs."""
    return min(timeit.repeat(job, number=1, repeat=repeats))


def points(names: Any, count: int) -> dict[str, Any]:
    """Uniform points between 1 and 3."""
    rng = np.random.default_rng(count)
    return {name: rng.uniform(1, 3, count) for name in names}


def by_count() -> None:
    """One formula on few and many points: pyeml on both trees, emltree on its own, and NumPy."""
    theirs, ours = emltree.compile_formula(FORMULA, ["x", "y"]), pyeml.compile(FORMULA)
    same = pyeml.Tree.parse(theirs.to_nested())
    print("| Points | pyeml | pyeml on emltree's tree | emltree | NumPy |\n|--:|--:|--:|--:|--:|")
    for count in (1, 100, 10**6):
        p = points("xy", count)
        jobs = [partial(ours, **p), partial(same, **p), partial(emltree.evaluate, theirs, p)]
        jobs.append(lambda p=p: np.sin(p["x"]) * p["y"] + p["x"] / 2)
        times = (seconds(job, 2 if count > 100 else 20) * 1e3 for job in jobs)
        print(f"| {count:,} |", *(f"{time:.3g} |" for time in times))
    many = points("xy", 10**7)
    tracemalloc.start()
    result = ours(**many)
    extra = tracemalloc.get_traced_memory()[1] - result.nbytes
    tracemalloc.stop()
    print(f"\nTen million points take {extra / 1e6:.0f} MB beyond the inputs and the output.")


def over_feynman() -> None:
    """Each tool on its own tree, at those of 20,000 points that are in the domain."""
    ratios = []
    for text, names in feynman():
        ours, theirs = pyeml.compile(text, var=names), emltree.compile_formula(text, names)
        p = points(names, 20_000)
        inside = ~np.isnan(ours(**p))
        p = {name: column[inside] for name, column in p.items()}
        ratios.append(
            seconds(partial(emltree.evaluate, theirs, p), 1) / seconds(partial(ours, **p))
        )
    mean = statistics.geometric_mean(ratios)
    print(
        f"Feynman, emltree / pyeml: {mean:.0f} as a geometric mean, and at least {min(ratios):.1f}"
    )


if __name__ == "__main__":
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with np.errstate(all="ignore"):
        by_count()
        over_feynman()
