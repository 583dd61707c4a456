"""Compiling a formula's domain into trees that test it."""

from __future__ import annotations

from functools import partial

from pyeml.compiler.compile import Compiled, compile_problem
from pyeml.formulas.formula import ZERO, Condition, Formula
from pyeml.formulas.problem import Problem
from pyeml.trees.guarded import Guard, GuardedTree
from pyeml.trees.tree import Tree


def guarded(compiled: Compiled) -> GuardedTree:
    """Return the tree with its guard."""
    real = [hypothesis.condition for hypothesis in compiled.normaliser.hypotheses]
    steps = compiled.complex and compiled.complex[0]
    apart, free = ([c for c, _ in steps.hypotheses], set(steps.variables)) if steps else ([], set())
    texts = steps.domain() if steps else []
    return GuardedTree(compiled.tree, partial(_guard, compiled.problem, real, apart, texts, free))


def _trees(
    left: Formula, relation: str, right: Formula, context: list[Condition], complex: bool
) -> tuple[Tree, ...]:
    sides = (left, right) if relation == "^" else (Formula("sub", (right, left)),)
    return tuple(compile_problem(Problem(s, context, "", complex=complex)).tree for s in sides)


def _complex_tests(problem: Problem, apart: list[Condition]) -> list[tuple[str, tuple[Tree, ...]]]:
    from pyeml.compiler.complex_points import unmarked
    from pyeml.compiler.complex_tiler import orderings

    # Mentioning i keeps the complex meaning of a condition's steps, where it has no i of its own.
    context = [*orderings(problem), Condition(Formula("i"), "!=", ZERO)]
    tests = []
    for left, relation, right in apart:
        trees = _trees(unmarked(left), relation, unmarked(right), context, problem.complex)
        tests.append(("complex ^" if relation == "^" else relation, trees))
    return tests


def _guard(
    problem: Problem,
    real: list[Condition],
    apart: list[Condition],
    texts: list[str],
    free: set[str],
) -> Guard:
    tests = [(c.relation, _trees(*c, [], False)) for c in real]
    tests += _complex_tests(problem, apart) if apart else []
    variables = tuple(problem.formula.variables())
    reals = tuple(name for name in variables if name not in free)
    return Guard(variables, reals, tuple(tests), str(problem.formula), (*map(str, real), *texts))
