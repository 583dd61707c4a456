"""The certificates of `verify`: a proof case by case, or a counterexample."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pyeml.certificates.certificate import Frame, Theorem, point_text
from pyeml.certificates.facts import Facts
from pyeml.certificates.notation import real_text
from pyeml.certificates.reasons import Reasons
from pyeml.certificates.scope import POINT, Scope
from pyeml.certificates.terms import Proof
from pyeml.compiler.claims import Because
from pyeml.compiler.nodes import Contradiction, Node
from pyeml.compiler.normaliser import Normaliser
from pyeml.compiler.witness import Point
from pyeml.formulas.formula import Condition, Formula, apply, power
from pyeml.symbolic.agreement import arithmetic_parts
from pyeml.symbolic.cases import Fork, Leaf


def proof_by_cases(frame: Frame, point: Point, cases: Sequence[Fork | Leaf[Because]]) -> Theorem:
    """Write the tree of cases, given in preorder, as one tactic proof."""
    lemmas: list[str] = []
    lines = []
    for case in cases:
        if isinstance(case, Fork):
            lemma = "Compare.ne_or_zero" if case.relation == "!=" else "Compare.pos_or_nonpos"
            name = case.branches()[0][0]
            block = [f"obtain {name} | {name} := {lemma} {Scope(frame.variables)(case.formula)}"]
        else:
            block = frame.block(case.case.n, partial(_leaf_proof, case.outcome, lemmas))
        indent = "  " * case.depth
        lines.append(f"{indent[2:]}· {block[0]}" if case.depth else block[0])
        lines += [indent + line for line in block[1:]]
    return frame.correct(point, lines, lemmas)


def counterexample(frame: Frame, point: Point, normaliser: Normaliser, why: Because) -> Theorem:
    """Write the theorem that the tree and the formula differ at some point of the domain."""
    claim, proof = frame.there_is(point, [f"{frame.subject} ≠ {frame.value}"])
    lemmas: list[str] = []
    proof += [f"let {POINT} : List ℂ := {point_text(frame.witnesses(point))}"]
    proof += frame.block(normaliser, partial(_proof, why, lemmas))
    return frame.theorem(lemmas, f"theorem differs :\n    {claim}", proof)


def _leaf_proof(outcome: Because | Exception, lemmas: list[str], facts: Facts) -> Proof:
    if isinstance(outcome, Because):
        return _proof(outcome, lemmas, facts)
    assert isinstance(outcome, Contradiction)
    return Proof("Has.elim", facts.sign(outcome.args[0], 0))


def _proof(root: Because, lemmas: list[str], facts: Facts) -> Proof:
    return Reasons(facts, lambda given: _field_identity(given.equation, lemmas, facts))(root)


def _field_identity(equation: Condition, lemmas: list[str], facts: Facts) -> Proof:
    """Prove an equation by a lemma about any field, in which its atoms are variables."""
    subject, _ = facts.normaliser.signed(equation)
    difference = facts.normaliser(subject)
    parts = arithmetic_parts(difference)
    atoms = [part for part in parts if part.op not in ("sum", "product")]
    divisors = list({b: None for p in parts if p.op == "product" for b, k in p.factors() if k < 0})

    def namer(step: Formula) -> str | Formula | None:
        if isinstance(step, Node):
            return f"a'{atoms.index(step)}" if step in atoms else step.unfold()
        inverse = step.op == "ipow" and step.data < 0
        return apply("Inv.inv", power(step.args[0], -step.data)) if inverse else None

    name = f"field'{len(lemmas) + 1}"
    binders = [f"(a'{k} : ℝ)" for k in range(len(atoms))]
    binders += [f"(_ : {real_text(divisor, namer)} ≠ 0)" for divisor in divisors]
    lemmas.append(
        f"theorem {name} {' '.join(binders)} :\n    {real_text(difference, namer)} = 0 := by grind"
    )
    vanishes = Proof(name, *map(facts.scope, atoms), *map(facts.nonzero, divisors))
    proof = Proof("Eq.trans", facts.equality.explicit(subject), vanishes)
    if subject is equation.left:
        return proof
    sides = facts.scope(equation.left), facts.scope(equation.right)
    return Proof("Iff.mp", Proof("Compare.sub_eq", *sides), proof)
