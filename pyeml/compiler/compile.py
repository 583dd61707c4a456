"""The compiler's entry point."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pyeml.compiler.claims import Denormalised
from pyeml.compiler.nodes import Contradiction, Node
from pyeml.compiler.normaliser import Normaliser, StepError
from pyeml.compiler.rewrites import find_rewrite
from pyeml.compiler.tiler import Tiler
from pyeml.errors import InputError, UndecidedError, shorten
from pyeml.formulas.formula import ZERO, Condition
from pyeml.formulas.problem import Problem
from pyeml.memory import collector_paused
from pyeml.rules import circle
from pyeml.rules.rule import Step
from pyeml.trees.tree import Tree


class Compiled(NamedTuple):
    """A tree, with all that its certificate is written from."""

    problem: Problem
    normaliser: Normaliser
    derivation: Step
    tree: Tree


@collector_paused()
def compile_problem(problem: Problem) -> Compiled:
    """Find a small tree that has the formula's value on its whole domain."""
    normaliser = Normaliser(find_rewrite)
    with _reported(problem):
        if problem.formula.op == "i":
            derivation = circle.i()
        else:
            root = _normalise(normaliser, problem)
            derivation = Tiler(normaliser).derive(root).because(Denormalised(problem.formula))
    return Compiled(problem, normaliser, derivation, derivation.tree())


def domain_of(problem: Problem) -> list[Condition]:
    """List the conditions of a formula's domain, less those that follow from earlier ones."""
    normaliser = Normaliser(find_rewrite)
    with _reported(problem):
        if problem.formula.op != "i":
            _normalise(normaliser, problem)
    return [hypothesis.condition for hypothesis in normaliser.hypotheses]


@contextmanager
def _reported(problem: Problem) -> Iterator[None]:
    try:
        yield
    except StepError as error:
        raise InputError(problem.locate(*error.args)) from None
    except Contradiction:
        raise InputError("the domain is empty: its conditions contradict each other") from None


def _normalise(normaliser: Normaliser, problem: Problem) -> Node:
    for assumption in problem.assumptions:
        normaliser(assumption.left, users=True)
        normaliser(assumption.right, users=True)
        normaliser.require(assumption, None)
    root = normaliser(problem.formula, users=True)
    for step in normaliser.normal:
        if step.op == "i":
            raise StepError("formulas are real, and i is only known alone (or use --var)", step)
    _check_constants(normaliser, problem)
    normaliser.nodes.refresh()
    return root


def _check_constants(normaliser: Normaliser, problem: Problem) -> None:
    """Refuse a constant that may be undefined, such as 1/(log(4) - 2*log(2))."""
    for (left, relation, right), step in normaliser.hypotheses:
        if relation != "<=" and normaliser(left).closed and normaliser(right).closed:
            message = f"cannot tell whether {shorten(str(Condition(left, relation, right)))}"
            raise UndecidedError(problem.locate(message, step or ZERO))
