"""The compiler's entry point."""

from __future__ import annotations

from typing import NamedTuple

from pyeml.compiler.claims import Denormalised
from pyeml.compiler.nodes import Contradiction
from pyeml.compiler.normaliser import Normaliser, StepError, empty_domain
from pyeml.compiler.rewrites import find_rewrite
from pyeml.compiler.tiler import Tiler
from pyeml.errors import InputError, UndecidedError, shorten
from pyeml.formulas.formula import Formula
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
    try:
        derivation = circle.i() if problem.formula.op == "i" else _derive(normaliser, problem)
    except StepError as error:
        raise InputError(problem.locate(*error.args)) from None
    except Contradiction:
        raise InputError("the domain is empty: its conditions contradict each other") from None
    return Compiled(problem, normaliser, derivation, derivation.tree())


def _derive(normaliser: Normaliser, problem: Problem) -> Step:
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
    return Tiler(normaliser).derive(root).because(Denormalised(problem.formula))


def _check_constants(normaliser: Normaliser, problem: Problem) -> None:
    """Refuse a constant outside its domain, such as asin(pi), where no sign showed it."""
    varying: set[Formula] = set()
    for node in normaliser.nodes.all.values() if normaliser.hypotheses else ():
        if node.op == "var" or not varying.isdisjoint(node.args):
            varying.add(node)
    for hypothesis in normaliser.hypotheses:
        left, relation, right = hypothesis.condition
        if normaliser(left) not in varying and normaliser(right) not in varying:
            from pyeml.compiler.enclosures import decide

            verdict = decide(normaliser, hypothesis.condition)
            step = hypothesis.step or Formula("")
            if verdict is False:
                raise StepError(empty_domain(hypothesis), step)
            if verdict is None and relation != "<=":
                message = f"cannot tell whether {shorten(str(hypothesis.condition))}"
                raise UndecidedError(problem.locate(message, step))
