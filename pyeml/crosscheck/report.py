"""Every cross-check, for every primitive."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from pyeml.crosscheck import enclosures, gatewise, variants
from pyeml.rules.primitives import PRIMITIVES

IMPORTS = tuple(dict.fromkeys(gatewise.IMPORTS + enclosures.IMPORTS))
_CHECKS = {
    "tree": gatewise.check_gates,
    "finiteTree": variants.check_finite,
    "complexTree": variants.check_complex,
}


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
    finite_runs: int
    """Comparisons with the finite tree, run under `cmath`."""
    complex_runs: int
    """Comparisons with the complex tree, on the cuts, beside them and away from them."""
    failures: list[str]


def crosscheck(root: Path, count: int, seed: int) -> Iterator[Row]:
    """Yield each primitive's row as it is ready."""
    trees = {function: gatewise.lean_trees(root, function) for function in _CHECKS}
    with ProcessPoolExecutor() as pool:
        jobs = {
            name: [
                pool.submit(check, name, trees[f][name], count, seed)
                for f, check in _CHECKS.items()
            ]
            for name in PRIMITIVES
        }
        points = {name: enclosures.enclosure_points(name, count, seed) for name in PRIMITIVES}
        boxes = enclosures.lean_enclosures(root, points)
        for name, primitive in PRIMITIVES.items():
            default, finite, complex_ = (job.result() for job in jobs[name])
            wrong = filter(None, (enclosures.compare(primitive.text, box) for box in boxes[name]))
            kinds = [box.kind for box in boxes[name]]
            yield Row(
                name,
                trees["tree"][name].size,
                default.comparisons,
                kinds.count("tree"),
                kinds.count("reference"),
                finite.comparisons,
                complex_.comparisons,
                [*default.failures, *wrong, *finite.failures, *complex_.failures],
            )
