"""The primitives' trees, as Lean prints them, run gate by gate."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from pyeml.errors import PyemlError
from pyeml.formulas.parser import parse_formula
from pyeml.lean.runner import faults, run_lean
from pyeml.numerics.rounding import WIDTHS, expected_values, misses, sample_points
from pyeml.rules.primitives import PRIMITIVES
from pyeml.trees.tree import Tree

IMPORTS = ("EmlLean.Printing", "Generated.Trees")


class Outcome(NamedTuple):
    """One primitive's comparisons."""

    comparisons: int
    failures: list[str]


def lean_trees(root: Path, function: str = "tree") -> dict[str, Tree]:
    """Have Lean print the tree that its theorems speak of, for each primitive.

    `function` is "tree", "finiteTree" or "complexTree".
    """
    lines = [f"import {module}" for module in IMPORTS]
    lines += [
        f'#eval IO.print ((Eml.Primitive.{function} ({p.constructor})).rpn ["x", "y"])'
        for p in PRIMITIVES.values()
    ]
    messages = run_lean("\n".join(lines), root)
    if found := faults(messages):
        raise PyemlError(f"Lean could not print the trees: {found[0].text}")
    texts = [message.text for message in sorted(messages)]
    return {name: Tree.parse(text) for name, text in zip(PRIMITIVES, texts, strict=True)}


def check_gates(name: str, tree: Tree, count: int, seed: int) -> Outcome:
    """Compare a tree with a primitive, at every edge of its domain and at random points."""
    primitive = PRIMITIVES[name]
    points = sample_points(primitive.variables, count, seed)
    expected = expected_values(parse_formula(primitive.text), points)
    return Outcome(len(expected) * (len(WIDTHS) + 1), list(map(str, misses(tree, expected))))
