"""What Lean has checked about each primitive."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from pyeml.crosscheck.gatewise import lean_trees
from pyeml.errors import PyemlError
from pyeml.lean.runner import faults, run_lean
from pyeml.rules.primitives import PRIMITIVES
from pyeml.trees.tree import Tree

_AXIOMS = """
run_cmd for name in [{names}] do
  IO.println (", ".intercalate ((← Lean.collectAxioms name).toList.map toString))
"""


class Checked(NamedTuple):
    """A primitive's trees as Lean prints them, and its theorem as Lean has accepted it."""

    tree: Tree
    finite_size: int
    complex_size: int
    statement: str
    proof: str
    axioms: str


def checked_primitives(root: Path) -> dict[str, Checked]:
    """Read the results from the package at `root`, which has been built."""
    trees, finite, complex_ = (lean_trees(root, f) for f in ("tree", "finiteTree", "complexTree"))
    names = ", ".join(f"``Eml.Primitives.{name}.correct" for name in PRIMITIVES)
    messages = run_lean(
        f"import Lean\nimport Generated.Primitives\n{_AXIOMS.format(names=names)}", root
    )
    if found := faults(messages):
        raise PyemlError(f"Lean could not list the axioms: {found[0].text}")
    source = (root / "generated" / "Generated" / "Primitives.lean").read_text("utf-8")
    results = {}
    for name, axioms in zip(PRIMITIVES, messages[0].text.splitlines(), strict=True):
        section = source.split(f" Eml.Primitives.{name}\n")[1].removesuffix("end")
        statement, _, proof = section[section.index("theorem correct") :].partition(" := by\n")
        sizes = finite[name].size, complex_[name].size
        results[name] = Checked(trees[name], *sizes, statement, proof.rstrip(), axioms)
    return results
