"""The plain formula that a tree computes, and where it does."""

from __future__ import annotations

import time
from dataclasses import dataclass
from functools import partial
from typing import Any

from pyeml import limits
from pyeml.compiler.compile import domain_of
from pyeml.errors import PyemlError, UndecidedError
from pyeml.formulas.formula import ZERO, Condition, Formula, apply, number
from pyeml.formulas.problem import Problem
from pyeml.numerics.boxes import Special
from pyeml.symbolic.agreement import agree, is_identically_zero
from pyeml.symbolic.cases import Case, Fork, Leaf, Named, attempt, explore
from pyeml.symbolic.evaluator import OutOfTime
from pyeml.symbolic.numbers import Stuck
from pyeml.symbolic.spelling import readable, stated
from pyeml.trees.tree import ONE, Tree


@dataclass(frozen=True)
class Decompiled:
    """A formula with the tree's value, wherever it is defined and the conditions hold."""

    formula: Formula
    conditions: list[str]
    literal: bool = False
    """Whether the formula just spells out the gates. Its steps are then complex."""

    def __str__(self) -> str:
        return str(self.formula)

    def sympy(self) -> Any:
        """Return the formula as a SymPy expression."""
        from pyeml.formulas.to_sympy import to_sympy

        return to_sympy(self.formula)

    def latex(self) -> str:
        """Write the formula in LaTeX."""
        from pyeml.formulas.to_sympy import to_latex

        return to_latex(self.formula)


def decompile_tree(tree: Tree, seconds: float) -> Decompiled:
    """Evaluate in the usual case, then see how few of that case's conditions are needed."""
    tree, start = tree.bare, time.monotonic()
    try:
        parts, path = _usual_value(tree, start + seconds / 2)
    except (Stuck, OutOfTime):
        return Decompiled(_literal(tree), [], literal=True)
    formula = _joined(*parts)
    _check_size(formula)
    own, needed = [], path
    try:
        own = [c for part in parts for c in domain_of(Problem(part, [], ""))]
        if holds_where(tree, parts, own, start + seconds):
            needed = []
        for condition in reversed(needed):
            fewer = [c for c in needed if c is not condition]
            if fewer and holds_where(tree, parts, [*own, *fewer], start + seconds):
                needed = fewer
    except (OutOfTime, PyemlError):
        pass  # The conditions so far are enough, if perhaps more than is needed.
    return Decompiled(formula, _strongest(list(map(stated, [*own, *needed]))))


def _strongest(conditions: list[str]) -> list[str]:
    """Drop repeats, and join 0 <= f and f != 0 into 0 < f."""
    for text in conditions[:]:
        f = text.removeprefix("0 < ").removeprefix("0 <= ")
        if text == f"0 < {f}" or (text == f"0 <= {f}" and f"{f} != 0" in conditions):
            joined = (f"0 <= {f}", f"{f} != 0")
            conditions = [f"0 < {f}" if other in joined else other for other in conditions]
    return list(dict.fromkeys(conditions))


def _usual_value(tree: Tree, deadline: float) -> tuple[tuple[Formula, Formula], list[Condition]]:
    """Follow the cases in which no node is 0 and logarithms are real."""

    def job(case: Case) -> tuple[Formula, Formula] | Special:
        value = case.evaluator(tree).value
        if isinstance(value, Special):
            return value
        re, im, _ = case.evaluator.numbers.parts(value)
        return readable(re), ZERO if is_identically_zero(im) else readable(im)

    path: list[Named] = []
    while isinstance(result := attempt(path, tree.variables, job, deadline, len(path)), Fork):
        path.append(result.branches()[not result.usual])
    if isinstance(result.outcome, Special):
        raise UndecidedError(f"the tree has no formula: its value is {result.outcome.value}")
    if isinstance(result.outcome, Exception):
        raise Stuck
    return result.outcome, [condition for _, condition in path]


def holds_where(
    tree: Tree, parts: tuple[Formula, Formula], conditions: list[Condition], deadline: float
) -> bool:
    """Tell whether the evaluator shows the tree to have these parts, under the conditions."""
    job = partial(agree, tree=tree, parts=parts)
    results = explore([("h", c) for c in conditions], tree.variables, job, deadline)
    return not any(isinstance(r, Leaf) and isinstance(r.outcome, Stuck) for r in results)


def _joined(re: Formula, im: Formula) -> Formula:
    if im.op == "num" and im.data == 0:
        return re
    imaginary = Formula("i") if im.op == "num" and im.data == 1 else apply("mul", im, Formula("i"))
    return imaginary if re.op == "num" and re.data == 0 else apply("add", re, imaginary)


def _literal(tree: Tree) -> Formula:
    formulas: dict[Tree, Formula] = {}
    for node in tree.nodes():
        if not node.children:
            formulas[node] = number(1) if node is ONE else Formula("var", (), node.name)
            continue
        left, right = node.children
        formulas[node] = apply("exp", formulas[left])
        if right is not ONE:
            formulas[node] = apply("sub", formulas[node], apply("log", formulas[right]))
    _check_size(formulas[tree])
    return formulas[tree]


def _check_size(formula: Formula) -> None:
    sizes: dict[Formula, int] = {}
    for step in formula.steps():
        sizes[step] = 1 + sum(sizes[arg] for arg in step.args)
        if sizes[step] > limits.FORMULA_LENGTH:
            raise UndecidedError("the tree's formula is too long to write")
