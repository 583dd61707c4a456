"""Proofs that formulas equal their normal forms. None stands for one that holds by unfolding."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyeml.certificates.reflection import BY_KERNEL, Reifier, array_syntax
from pyeml.certificates.scope import Scope
from pyeml.certificates.terms import Later, Proof, chain
from pyeml.compiler import collect
from pyeml.compiler.nodes import Node
from pyeml.compiler.normaliser import Normaliser, Use
from pyeml.formulas.formula import Formula
from pyeml.graphs import postorder

if TYPE_CHECKING:
    from pyeml.certificates.facts import Facts


class Equalities:
    """Replays a normaliser's history. `facts` proves the conditions that it relied on."""

    def __init__(self, normaliser: Normaliser, scope: Scope, facts: Facts) -> None:
        self.normaliser = normaliser
        self.scope = scope
        self.facts = facts
        self.proved: dict[Formula, Proof | None] = {}

    def __call__(self, formula: Formula) -> Proof | None:
        """Prove that a formula equals its normal form."""
        self.normaliser(formula)
        for step in postorder(formula, self._prerequisites, self.proved):
            self.proved[step] = None if isinstance(step, Node) else self._step(step)
        return self.proved[formula]

    def explicit(self, formula: Formula) -> Proof:
        """Prove the same, with a term even where unfolding would do."""
        return self(formula) or Proof("Eq.refl", self.scope(self.normaliser(formula)))

    def _prerequisites(self, step: Formula) -> list[Formula]:
        if isinstance(step, Node):
            return []
        operands = collect.operands_of(collect.run_of(step))
        rewrite = self.normaliser.rewrites.get(step)
        return [*operands, rewrite] if rewrite else operands

    def _step(self, step: Formula) -> Proof | None:
        node = self.normaliser.collected[step]
        rewrite = self.normaliser.rewrites.get(step)
        settled = self.rewriting(node, rewrite) if rewrite else None
        if step.op == "by":
            return chain(Later(self.instance, step.data, ""), self.proved[step.args[0]], settled)
        if not step.args:
            return self.rearrangement("sum", step, node) if step.op == "decimal" else settled
        congruence, rebuilt = self._congruence(collect.run_of(step))
        collected = self.rearrangement(collect.KINDS.get(step.op, ""), rebuilt, node)
        return chain(congruence, collected, settled)

    def _congruence(self, run: list[Formula]) -> tuple[Proof | None, Formula]:
        """Replace the operands of a run by their normal forms."""
        operands = collect.operands_of(run)
        steps = collect.rebuilt(run, [self.normaliser.normal[operand] for operand in operands])
        proof = self.proved[operands[0]]
        for step, new in zip(run, steps[1:], strict=True):
            proofs = (proof, *[self.proved[arg] for arg in step.args[1:]])
            if any(proofs):
                pairs = zip(proofs, new.args, strict=True)
                proof = _congruent(step, [p or Proof("Eq.refl", self.scope(a)) for p, a in pairs])
        return proof, steps[-1]

    def rewriting(self, node: Node, rewrite: Formula) -> Proof | None:
        """Prove that a node equals the normal form of the formula that an identity gave."""
        kind = "" if rewrite.op == "by" else "sum" if rewrite.op == "add" else "product"
        return chain(self.rearrangement(kind, node, rewrite), self(rewrite))

    def instance(self, use: Use, suffix: str) -> Proof:
        """Apply an identity's theorem, or the one for a condition that it gives."""
        identity, values, needs = use
        arguments = [
            f"({values[name].data})" if name == "n" else self.scope(values[name])
            for name in identity.parameters()
        ]
        conditions = self.facts.conditions(identity.needs, values, needs)
        return Proof(f"Rewrites.{identity.name}{suffix}", *arguments, *conditions)

    def rearrangement(self, kind: str, left: Formula, right: Formula) -> Proof | None:
        """Prove that two sums, or two products, have the same parts."""
        if not kind:
            return None
        reify = Reifier(kind, self._atom)
        sides = reify(left), reify(right)
        if sides[0] == sides[1]:
            return None
        atoms = array_syntax([self.scope(atom) for atom in reify.atoms])
        ending = (BY_KERNEL, f": _ = {self.scope(right)}")
        if kind == "sum" or not reify.atoms:
            return Proof("Algebra.sum_eq", atoms, *sides, *ending)
        units = [reify.atoms[atom] for atom in reify.inverted]
        nonzero = Proof("True.intro")
        for atom in reversed(reify.inverted):
            nonzero = Proof("And.intro", self.facts.nonzero(atom), nonzero)
        return Proof("Algebra.product_eq", atoms, str(units), *sides, Proof(nonzero, ":"), *ending)

    def _atom(self, step: Formula) -> Node:
        self.normaliser(step)
        return step if isinstance(step, Node) else self.normaliser.collected[step]


def _congruent(step: Formula, given: list[Proof]) -> Proof:
    if step.op == "ipow":
        return Proof("Congr.zpow" if step.data < 0 else "Congr.pow", *given, f"({step.data})")
    if step.op in collect.KINDS:
        return Proof(f"Congr.{step.op}", *given)
    return Proof("Congr.binary" if len(given) == 2 else "Congr.unary", step.op, *given)
