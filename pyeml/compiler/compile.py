"""The compiler's entry point."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from pyeml.compiler.nodes import Contradiction
from pyeml.compiler.normaliser import Normaliser, StepError
from pyeml.compiler.rewrites import find_rewrite
from pyeml.compiler.tiler import Tiler
from pyeml.errors import InputError, UndecidedError, shorten
from pyeml.formulas.formula import ZERO, Condition, Formula
from pyeml.formulas.problem import Problem
from pyeml.memory import collector_paused
from pyeml.rules import circle
from pyeml.rules.rule import VAL, Step
from pyeml.trees.tree import Tree

if TYPE_CHECKING:
    from pyeml.compiler.complex_steps import ComplexSteps


class Compiled(NamedTuple):
    """A tree, with all that its certificate is written from."""

    problem: Problem
    normaliser: Normaliser
    derivation: Step
    tree: Tree
    left_out: Sequence[Condition] = ()
    """For a finite tree, the conditions that keep it off kinks and branch points."""
    complex: tuple[ComplexSteps, Formula] | None = None
    """The complex steps, if there are any, and the formula with its real parts marked."""

    def domain(self) -> list[str]:
        """List the conditions under which the tree is right."""
        conditions = [str(hypothesis.condition) for hypothesis in self.normaliser.hypotheses]
        return conditions + (self.complex[0].domain() if self.complex else [])


@collector_paused()
def compile_problem(problem: Problem) -> Compiled:
    """Find a small tree that has the formula's value on its whole domain."""
    normaliser = Normaliser(find_rewrite)
    formula = problem.formula
    left_out: Sequence[Condition] = ()
    marked = None
    with _reported(problem):
        if formula.op == "i":
            derivation = circle.i()
        elif problem.complex or problem.mentions_i:
            from pyeml.compiler.complex_tiler import derive_complex

            if problem.finite:
                raise InputError("--finite takes real formulas only")
            derivation, marked = derive_complex(normaliser, problem)
            _check_constants(normaliser, problem)
        elif problem.finite:
            from pyeml.compiler.finite import FiniteTiler, leave_out_kinks

            _normalise(normaliser, problem)
            left_out = leave_out_kinks(normaliser, formula)
            _check_constants(normaliser, problem)
            derivation = FiniteTiler(normaliser).cover(formula)[VAL]
        else:
            _normalise(normaliser, problem)
            derivation = Tiler(normaliser).cover(formula)[VAL]
    return Compiled(problem, normaliser, derivation, derivation.tree(), left_out, marked)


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


def _normalise(normaliser: Normaliser, problem: Problem) -> None:
    for assumption in problem.assumptions:
        normaliser.suppose(assumption)
    normaliser(problem.formula, users=True)
    _check_constants(normaliser, problem)
    normaliser.nodes.refresh()


def _check_constants(normaliser: Normaliser, problem: Problem) -> None:
    """Refuse a constant that may be undefined, such as 1/(log(4) - 2*log(2))."""
    for (left, relation, right), step in normaliser.hypotheses:
        if relation != "<=" and normaliser(left).closed and normaliser(right).closed:
            message = f"cannot tell whether {shorten(str(Condition(left, relation, right)))}"
            raise UndecidedError(problem.locate(message, step or ZERO))
