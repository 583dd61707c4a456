"""What a fit found: the formula, how good it is, its tree, and the proof that these two agree."""

from __future__ import annotations

import time
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from pyeml.errors import PyemlError
from pyeml.formulas.formula import ZERO, Formula
from pyeml.formulas.problem import Problem, read_problem
from pyeml.lean.toolchain import Progress, silent
from pyeml.trees.tree import Tree

if TYPE_CHECKING:
    from pyeml.proving import Certificate

_CHECKING_SECONDS, _PROVING_SECONDS = 2, 60


class Entry(NamedTuple):
    """A formula. Its errors are root mean squares, over the target's standard deviation."""

    formula: str
    size: int
    """Its numbers, variables and operations."""
    error: float
    held_out_error: float | None
    """None if the rows were too few to hold any out."""


@dataclass(frozen=True)
class Fit:
    """`status` is "exact", "approximate" or "no formula found"."""

    status: str
    best: Entry
    front: list[Entry]
    """Formulas by size, each with less error than the smaller ones."""
    names: list[str]
    rows: int
    held_out: int
    timed_out: bool
    """Whether the clock cut the work short, so that another run may differ."""
    found_tree: Tree | None = None
    """A tree that was found directly, and agrees with the formula on the data."""

    @property
    def problem(self) -> Problem:
        """The formula as the compiler reads it."""
        return read_problem(self.best.formula)

    @property
    def formula(self) -> Formula:
        """The formula's structure."""
        return self.problem.formula

    @cached_property
    def tree(self) -> Tree:
        """The found tree, if it is smaller and equal on the whole domain; else the compiled one."""
        from pyeml.compiler.compile import compile_problem
        from pyeml.compiler.guard import guarded
        from pyeml.trees.guarded import GuardedTree

        tree, found = guarded(compile_problem(self.problem)), self.found_tree
        if found and found.size < tree.size and _is_equal(found, self.problem):
            return GuardedTree(found, tree.guard)
        return tree

    def prove(self, progress: Progress = silent) -> Certificate:
        """Have Lean check that the tree equals the formula. That says nothing about the data."""
        from pyeml.compiler.compile import compile_problem
        from pyeml.proving import prove_problem
        from pyeml.verifier.verify import verify_tree

        if self.tree != compile_problem(self.problem).tree:
            verdict = verify_tree(self.tree.bare, self.problem, _PROVING_SECONDS, progress)
            if verdict.status == "proved" and verdict.certificate:
                return verdict.certificate
        return prove_problem(self.problem, progress)


def _is_equal(tree: Tree, problem: Problem) -> bool:
    """Run the verifier's symbolic argument, without Lean."""
    from pyeml.compiler.compile import domain_of
    from pyeml.symbolic.evaluator import OutOfTime
    from pyeml.verifier.decompile import holds_where

    if set(tree.variables) != set(problem.formula.variables()):
        return False
    deadline = time.monotonic() + _CHECKING_SECONDS
    try:
        return holds_where(tree, (problem.formula, ZERO), domain_of(problem), deadline)
    except (OutOfTime, PyemlError):
        return False
