"""Dividing a domain into cases, until the evaluator gets through each."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from pyeml.compiler.nodes import Contradiction, Node, spelled_out
from pyeml.compiler.normaliser import Normaliser, StepError
from pyeml.errors import InputError
from pyeml.formulas.domain import step_conditions
from pyeml.formulas.formula import ZERO, Condition, Formula, apply, number, substitute
from pyeml.graphs import postorder
from pyeml.rules import expansions as by
from pyeml.rules.identities import arc_root, rpow_of_zero
from pyeml.symbolic.evaluator import Evaluator
from pyeml.symbolic.expanding import find_expansion, terms_of
from pyeml.symbolic.numbers import Split, Stuck
from pyeml.trees.tree import Tree

T = TypeVar("T")
Named = tuple[str, Condition]
"""A condition, with the name by which a proof cites it."""

_INVERSES = {"log": "exp", "exp": "log"}
_DEPTH = 200


class Case:
    """What is known where some conditions hold."""

    def __init__(
        self, conditions: Sequence[Named], variables: Sequence[str], deadline: float
    ) -> None:
        self.conditions = conditions
        self.variables = variables
        self.n = Normaliser(find_expansion)
        self.solved: set[Node] = set()
        """The terms that an equation of the case replaces."""
        self.evaluator = Evaluator(self.n, {v: Formula("var", (), v) for v in variables}, deadline)

    def enter(self) -> None:
        """Learn the conditions. The second pass reads each in the light of all the others."""
        plain_first = sorted(self.conditions, key=lambda named: _has_domain(named[1]))
        for _ in range(2):
            for name, condition in plain_first:
                self._learn(name, condition)
            self.n.nodes.refresh()
            self.n.nodes.unsettle(self.solved)
        self._bound_squares()

    def _bound_squares(self) -> None:
        """Learn that 0 ≤ 1 − x², for each variable with |x| ≤ 1."""
        for variable in self.evaluator.point.values():
            self.n.use(arc_root, x=self.n(self.fresh(variable)))

    def fresh(self, formula: Formula) -> Formula:
        """Copy a formula, so that it is normalised anew."""
        return substitute(formula, {name: Formula("var", (), name) for name in self.variables})

    def defined(self, formula: Formula) -> Formula:
        """Return a fresh copy of a formula, having seen that it is defined in this case."""
        formula = self.fresh(formula)
        self.n(formula, users=True)
        if self.n.hypotheses:
            raise Stuck(f"it is not clear that {self.n.hypotheses[0].condition}")
        return formula

    def _learn(self, name: str, condition: Condition) -> None:
        left, relation, right = condition
        condition = Condition(self.fresh(left), relation, self.fresh(right))
        self.n.assume(condition, name)
        if relation == "^":  # Where the base is 0, this gives the exponent its sign.
            self.n.use(rpow_of_zero, x=self.n(condition.left), y=self.n(condition.right))
        elif relation == "=":
            self._bound_squares()
            self._solve(self.n(self.n.signed(condition)[0]))

    def _solve(self, k: Node) -> None:
        """Use k = 0 to replace one of its terms, a variable if possible, by the rest."""
        n = self.n
        monomial = k.split()[1]
        if monomial and monomial.op == "product" and len(monomial.args) == 1:
            return self._solve(monomial.args[0])
        terms = [(c, term) for c, term in terms_of(k) if term and not term.closed]
        for c, term in sorted(terms, key=lambda item: item[1].op != "var"):
            y = n(apply("sub", term, apply("div", k, number(c))))
            if term in postorder(y, lambda node: node.args):
                continue
            values = {"y": y, "k": k, "u": number(c)}
            inverse = {"log": by.solve_log, "exp": by.solve_exp}.get(term.op)
            peeled = inverse and n.use(inverse, x=term.args[0], **values)
            if found := peeled or n.use(by.solve, x=term, **values):
                n.redirect(term, found)
                self.solved.add(term)
                if peeled:
                    self._solve(n(apply("sub", term.args[0], apply(_INVERSES[term.op], y))))
                break
        return None


def _has_domain(condition: Condition) -> bool:
    return any(map(step_conditions, condition.left.steps() + condition.right.steps()))


class Fork(NamedTuple):
    """A case was divided on `formula`: by "!=" into ≠ 0 and = 0, by "<" into > 0 and ≤ 0."""

    depth: int
    formula: Formula
    relation: str
    usual: bool

    def branches(self) -> list[Named]:
        """List the two conditions, the one in which the relation holds first."""
        f = self.formula
        if self.relation == "!=":
            sides = Condition(f, "!=", ZERO), Condition(f, "=", ZERO)
        else:
            sides = Condition(ZERO, "<", f), Condition(f, "<=", ZERO)
        return [(f"c'{self.depth + 1}", side) for side in sides]


class Leaf(NamedTuple, Generic[T]):
    """A case that needs no dividing. Its outcome is the job's result, or why there is none."""

    depth: int
    case: Case
    outcome: T | Contradiction | Stuck

    @property
    def at(self) -> Tree:
        """The sub-tree that the evaluator last worked on."""
        return self.case.evaluator.at


def attempt(
    conditions: Sequence[Named],
    variables: Sequence[str],
    job: Callable[[Case], T],
    deadline: float,
    depth: int = 0,
) -> Fork | Leaf[T]:
    """Run a job in one case."""
    case = Case(conditions, variables, deadline)
    try:
        case.enter()
        return Leaf(depth, case, job(case))
    except Split as split:
        fork = Fork(depth, spelled_out(split.node), split.relation, split.usual)
        stated = {(c.relation, str(c.left), str(c.right)) for _, c in conditions[-1:]}
        repeats = any((c.relation, str(c.left), str(c.right)) in stated for _, c in fork.branches())
        if split.node.closed or repeats or depth >= _DEPTH:
            return Leaf(depth, case, Stuck("the sign of a logarithm's argument cannot be settled"))
        return fork
    except (Contradiction, Stuck) as outcome:
        return Leaf(depth, case, outcome)
    except (StepError, InputError, ZeroDivisionError, AssertionError, RecursionError):
        return Leaf(depth, case, Stuck("the conditions of a case cannot be worked with"))


def explore(
    conditions: Sequence[Named],
    variables: Sequence[str],
    job: Callable[[Case], T],
    deadline: float,
    *,
    zero_first: bool = False,
) -> Iterator[Fork | Leaf[T]]:
    """Yield the tree of cases in preorder, in the order of `Fork.branches` unless `zero_first`."""
    stack: list[list[Named]] = [[]]
    while stack:
        path = stack.pop()
        result = attempt([*conditions, *path], variables, job, deadline, len(path))
        yield result
        if isinstance(result, Fork):
            order = 1 if zero_first and result.relation == "!=" else -1
            stack += [[*path, branch] for branch in result.branches()[::order]]
