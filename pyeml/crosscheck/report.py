"""Both cross-checks, for every primitive."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pyeml.crosscheck import enclosures, gatewise
from pyeml.rules.primitives import PRIMITIVES

IMPORTS = tuple(dict.fromkeys(gatewise.IMPORTS + enclosures.IMPORTS))


class Row(NamedTuple):
    """One primitive's results."""

    primitive: str
    size: int
    gate_runs: int
    """Comparisons of mpmath's function with the tree, run gate by gate."""
    tree_enclosures: int
    """Comparisons of mpmath's function with Lean's interval for the tree."""
    reference_enclosures: int
    """The same with Lean's interval for the function, where the tree meets the cut or 0."""
    failures: list[str]


def crosscheck(root: Path, count: int, seed: int) -> Iterator[Row]:
    """Yield each primitive's row as it is ready."""
    trees = gatewise.lean_trees(root)
    with ProcessPoolExecutor() as pool:
        outcomes = pool.map(
            partial(gatewise.check_gates, count=count, seed=seed), trees, trees.values()
        )
        points = {name: enclosures.enclosure_points(name, count, seed) for name in trees}
        boxes = enclosures.lean_enclosures(root, points)
        for name, (runs, failures) in zip(trees, outcomes, strict=True):
            kinds = [box.kind for box in boxes[name]]
            failures += filter(
                None, (enclosures.compare(PRIMITIVES[name].text, b) for b in boxes[name])
            )
            yield Row(
                name,
                trees[name].size,
                runs,
                kinds.count("tree"),
                kinds.count("reference"),
                failures,
            )
