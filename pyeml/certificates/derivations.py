"""A derivation, replayed as applications of the rules' theorems."""

from __future__ import annotations

from collections.abc import Sequence

from pyeml.certificates.facts import Facts
from pyeml.certificates.reasons import Reasons
from pyeml.certificates.scope import POINT, placeholder
from pyeml.certificates.terms import Proof
from pyeml.compiler.claims import Because, Cited, Denormalised
from pyeml.formulas.formula import Formula
from pyeml.rules.patterns import condition, instantiate, is_complex, match
from pyeml.rules.rule import Rule, Step

_SHORT_POINT = 16
"""Lean finds the first variables by unfolding, which takes too long for later ones."""

Result = tuple[Formula, Proof]
"""What a step yields, where that is real, and the proof."""


def replay(derivation: Step, types: Sequence[str], finite: bool, facts: Facts) -> Proof:
    """Prove the value of the derivation's tree and, if asked, that it is finite."""
    replayer = _Replayer(facts, types, finite)
    results: dict[Step, Result] = {}
    for step in derivation.steps():
        premises = [results[premise] for premise in step.premises]
        if step.rule:
            results[step] = replayer.applied(step.rule, premises, step.note or {})
        else:
            results[step] = (
                replayer.restated(step, *premises[0]) if premises else replayer.variable(step.note)
            )
    return Proof(f"{replayer.judgement}.eval_eq", results[derivation][1])


class _Replayer:
    def __init__(self, facts: Facts, types: Sequence[str], finite: bool) -> None:
        self.facts = facts
        self.reasons = Reasons(facts)
        self.types = types
        self.finite = finite
        self.tails = [Proof("List.drop_zero", f"(l := {POINT})")]
        self.judgement, self.rules = ("Finitely", "FiniteRules") if finite else ("Yields", "Rules")

    def variable(self, name: str) -> Result:
        index = self.facts.scope.indices[name]
        lemma = "Yields.cvar" if self.types[index] == "ℂ" else f"{self.judgement}.var"
        lookup: Proof | str = "rfl"
        if index >= _SHORT_POINT:
            while len(self.tails) <= index:
                self.tails.append(Proof("drop_next", self.tails[-1], str(len(self.tails)), "rfl"))
            lookup = Proof("entry_of_drop", self.tails[index])
        return Formula("var", (), name), Proof(lemma, POINT, str(index), placeholder(index), lookup)

    def applied(
        self, rule: Rule, premises: list[Result], given: dict[str, Formula] | Cited
    ) -> Result:
        facts = self.facts
        values = {} if isinstance(given, Cited) else dict(given)
        named = [
            f"({name} := {facts.scope(value)})" for name, value in values.items() if name != "n"
        ]
        for (_, pattern), (subject, _) in zip(rule.holes, premises, strict=True):
            match(pattern, subject, values)
        if isinstance(given, Cited):
            conditions = list(map(self.reasons, given.reasons))
        else:
            assert rule.finite is not None or not self.finite, f"{rule.name} is not finite"
            texts = rule.needs + ((rule.finite or ()) if self.finite else ())
            # Where a rule for complex numbers is used on a real one, its conditions are real too.
            conditions = [
                Proof("Facts.ofReal_ne_ofReal", proof)
                if is_complex(condition(text).left)
                else proof
                for text, proof in zip(texts, facts.conditions(texts, values), strict=True)
            ]
        proofs: list[Proof | str] = [proof for _, proof in premises] or [POINT]
        proof = Proof(f"{self.rules}.{rule.name}", *named, *proofs, *conditions)
        return instantiate(rule.subject, values), proof

    def restated(self, step: Step, subject: Formula, proof: Proof) -> Result:
        claim = step.note
        if isinstance(claim, Because):
            return subject, Proof("Yields.cast", proof, self.reasons(claim))
        if isinstance(claim, Denormalised):
            normalising = self.facts.equality(claim.subject)
            equality = normalising and Proof("Eq.symm", normalising)
        else:
            equality = self.facts.equality.rearrangement(claim.kind, subject, claim.subject)
        return claim.subject, Proof(
            f"{self.judgement}.congr", proof, equality
        ) if equality else proof
