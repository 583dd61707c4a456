"""`pyeml crosscheck`."""

from __future__ import annotations

from argparse import Namespace
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from pyeml.cli.streams import print_json, progress
from pyeml.crosscheck import gatewise
from pyeml.lean import library


def run(options: Namespace) -> int:
    """Print a line for each primitive, and fail if any comparison does."""
    trees = gatewise.lean_trees(library.built(gatewise.IMPORTS, progress))
    check = partial(gatewise.check_gates, count=options.points, seed=options.seed)
    records = []
    with ProcessPoolExecutor() as pool:
        for name, outcome in zip(trees, pool.map(check, trees, trees.values()), strict=True):
            records.append({"primitive": name, "size": trees[name].size, **outcome._asdict()})
            verdict = f"FAILED in {outcome.failures[0]}" if outcome.failures else "ok"
            line = f"{name:8} {trees[name].size:4} nodes {outcome.comparisons:6} runs  {verdict}"
            (progress if options.json else print)(line)
    if options.json:
        print_json(records)
    good = sum(not record["failures"] for record in records)
    nodes = sum(tree.size for tree in trees.values())
    progress(f"{good} of {len(trees)} primitives agree with mpmath; {nodes:,} nodes in all.")
    return int(good < len(trees))
