"""The claim that a tree computes a formula, and the cases in which it can be shown."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, partial

from pyeml.certificates.certificate import Frame
from pyeml.compiler.claims import Because
from pyeml.compiler.compile import Compiled
from pyeml.compiler.witness import Point
from pyeml.symbolic.agreement import agree, parts_of
from pyeml.symbolic.cases import Fork, Leaf, explore
from pyeml.trees.tree import Tree


class Claim:
    """It is made on the domain that compiling the formula gave."""

    def __init__(self, tree: Tree, compiled: Compiled) -> None:
        variables = list(dict.fromkeys([*compiled.problem.formula.variables(), *tree.variables]))
        domain = [hypothesis.condition for hypothesis in compiled.normaliser.hypotheses]
        self.frame = Frame(tree, compiled.problem, variables, domain)
        self.conditions = [(f"h{k}", condition) for k, condition in enumerate(domain, 1)]

    @cached_property
    def point(self) -> Point:
        """A point of the domain."""
        return self.frame.some_point()

    def cases(self, deadline: float) -> Iterator[Fork | Leaf[Because]]:
        """Yield the tree of cases, in preorder."""
        frame = self.frame
        job = partial(agree, tree=frame.tree, parts=parts_of(frame.problem.formula))
        return explore(self.conditions, frame.variables, job, deadline)
