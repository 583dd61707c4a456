"""A derivation, replayed as applications of the rules' theorems."""

from __future__ import annotations

from pyeml.certificates.facts import Facts
from pyeml.certificates.scope import POINT
from pyeml.certificates.terms import Proof
from pyeml.compiler.claims import Denormalised
from pyeml.formulas.formula import Formula
from pyeml.rules.patterns import PARAMETERS, instantiate
from pyeml.rules.rule import Rule, Step


def replay(derivation: Step, facts: Facts) -> Proof:
    """Prove that the derivation's tree yields its subject."""
    results: dict[Step, tuple[Formula, Proof]] = {}
    for step in derivation.steps():
        premises = [results[premise] for premise in step.premises]
        if step.rule:
            results[step] = _applied(step.rule, premises, step.note or {}, facts)
        elif premises:
            results[step] = _restated(step, *premises[0], facts)
        else:
            variable = Formula("var", (), step.note)
            index = str(facts.scope.indices[step.note])
            results[step] = (
                variable,
                Proof("Yields.var", POINT, index, facts.scope(variable), "rfl"),
            )
    return results[derivation][1]


def _applied(
    rule: Rule, premises: list[tuple[Formula, Proof]], given: dict[str, Formula], facts: Facts
) -> tuple[Formula, Proof]:
    values = dict(given)
    for (_, pattern), (subject, _) in zip(rule.holes, premises, strict=True):
        if pattern in PARAMETERS:
            values.setdefault(pattern, subject)
    named = [f"({name} := {facts.scope(value)})" for name, value in given.items() if name != "n"]
    proofs: list[Proof | str] = [proof for _, proof in premises] or [POINT]
    conditions = facts.conditions(rule.needs, values)
    if rule.needs == ("z != 0",):  # The one complex condition that the compiler meets.
        conditions = [Proof("Facts.ofReal_ne", *conditions)]
    proof = Proof(f"Rules.{rule.name}", *named, *proofs, *conditions)
    return instantiate(rule.subject, values), proof


def _restated(step: Step, subject: Formula, proof: Proof, facts: Facts) -> tuple[Formula, Proof]:
    claim = step.note
    if isinstance(claim, Denormalised):
        normalising = facts.equality(claim.subject)
        equality = normalising and Proof("Eq.symm", normalising)
    else:
        equality = facts.equality.rearrangement(claim.kind, subject, claim.subject)
    return claim.subject, Proof("Yields.congr", proof, equality) if equality else proof
