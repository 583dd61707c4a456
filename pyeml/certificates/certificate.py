"""The frame of a certificate: its statement, its variables, and a point of its domain."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from pyeml import limits
from pyeml.certificates.facts import Facts
from pyeml.certificates.identifiers import identifier, keywords
from pyeml.certificates.notation import condition_text, real_text, tree_lines
from pyeml.certificates.reasons import Reasons
from pyeml.certificates.scope import POINT, Scope, placeholder
from pyeml.certificates.terms import Proof, script
from pyeml.compiler.claims import Because
from pyeml.compiler.normaliser import Normaliser
from pyeml.compiler.witness import Point, confirm, find_point
from pyeml.errors import InputError, shorten
from pyeml.formulas import printing
from pyeml.formulas.formula import Condition, number, unit_sign
from pyeml.formulas.problem import Problem
from pyeml.trees.tree import Tree


class Theorem(NamedTuple):
    """The parts of one certificate, as Lean text."""

    title: str
    """The formula, for a comment."""
    tree: list[str]
    """The lines that define `tree`."""
    lemmas: list[str]
    """The declarations that come before the closing theorem."""
    statement: str
    proof: list[str]


class Frame:
    """What a theorem speaks of: a tree, a formula, its variables and its domain."""

    def __init__(
        self, tree: Tree, problem: Problem, variables: Sequence[str], domain: Sequence[Condition]
    ) -> None:
        if len(problem.formula.steps()) > limits.PROOF_STEPS:
            raise InputError(f"the formula is too long to prove: over {limits.PROOF_STEPS:,} steps")
        self.tree, self.problem, self.variables, self.domain = tree, problem, variables, domain
        name = Scope(variables).name
        self.slots = [placeholder(index) for index in range(len(variables))]
        self.types = ["ℝ"] * len(variables)
        self.hypotheses = {f"h{k}": condition_text(c, name) for k, c in enumerate(domain, 1)}
        self.subject = f"tree.eval {point_text(self.slots)}"
        self.value = f".real {real_text(problem.formula, name, printing.ATOM)}"
        if sign := unit_sign(problem.formula):
            self.value = ".num Complex.I" if sign > 0 else ".num ⟨0, -1⟩"

    def binders(self) -> list[str]:
        """Declare the variables, with neighbours of one type together."""
        runs = groupby(zip(self.types, self.slots, strict=True), key=lambda pair: pair[0])
        return [f"({' '.join(slot for _, slot in run)} : {kind})" for kind, run in runs]

    def some_point(self) -> Point:
        """Find a point of the domain."""
        return find_point(self.domain, self.variables)

    def witnesses(self, point: Point) -> list[str]:
        """Write the variables' values."""
        return [Scope(())(number(point[name])) for name in self.variables]

    def further_claims(self, point: Point, normaliser: Normaliser) -> list[Because]:
        """Give the reasons for any hypotheses beyond `domain`, at the point."""
        return []

    def block(self, normaliser: Normaliser, prove: Callable[[Facts], Proof]) -> list[str]:
        """Write the tactics for one proof, with the definitions of the nodes that it names."""
        normaliser.freeze()
        scope = Scope(self.variables)
        steps = script(prove(Facts(normaliser, scope)))
        return [*scope.definitions(), *steps]

    def there_is(self, point: Point, claims: Sequence[str] = ()) -> tuple[str, list[str]]:
        """State and prove that the domain has a point. Further claims are left as a goal."""
        binders = " ".join(self.binders())
        binder = f"∃ {binders[1:-1] if binders.count('(') == 1 else binders}, " if binders else ""
        conjuncts = [f"({h})" if "∨" in h else h for h in self.hypotheses.values()]
        statement = binder + " ∧ ".join([*conjuncts, *claims])
        confirmed = confirm(self.domain, point)
        assert confirmed, "the point was confirmed when it was found"
        normaliser, instances = confirmed
        further = self.further_claims(point, normaliser)

        def prove(facts: Facts) -> Proof:
            proofs = [*map(facts.condition, instances), *map(Reasons(facts), further)]
            proofs += [Proof("?_") for _ in claims]
            return reduce(lambda rest, first: Proof("And.intro", first, rest), reversed(proofs))

        values = [f"refine Exists.intro {value} ?_" for value in self.witnesses(point)]
        *steps, last = self.block(normaliser, prove)
        return statement, [*values, *steps, last.replace("exact", "refine", 1) if claims else last]

    def correct(self, point: Point, proof: list[str], lemmas: Sequence[str] = ()) -> Theorem:
        """Return the theorem that the tree has the formula's value on the whole domain."""
        hypotheses = [f"({name} : {text})" for name, text in self.hypotheses.items()]
        statement = " ".join(["theorem correct", *self.binders(), *hypotheses, ":"])
        statement += f"\n    {self.subject} = {self.value}"
        if self.problem.finite:
            statement += f" ∧ tree.Finite {point_text(self.slots)}"
        if hypotheses:
            claim, lines = self.there_is(point)
            lemmas = [*lemmas, "\n  ".join([f"theorem inhabited : {claim} := by", *lines])]
        proof = [f"let {POINT} : List ℂ := {point_text(self.slots)}", *proof]
        return self.theorem(lemmas, statement, proof)

    def theorem(self, lemmas: Sequence[str], statement: str, proof: list[str]) -> Theorem:
        """Give the variables their names. None may hide another name that the text uses."""
        text = " ".join([*lemmas, statement, *proof])
        taken = set(re.findall(r"(?<![\w.'])[^\W\d][\w']*(?![\w']| :=)", text)) - keywords()
        names = [identifier(name, taken) for name in self.variables]

        def named(text: str) -> str:
            return re.sub(r"\0(\d+)\0", lambda match: names[int(match[1])], text)

        leaves = {name: f"(var {index})" for index, name in enumerate(self.variables)}
        title = shorten(self.problem.text or str(self.problem.formula), 400)
        tree = tree_lines(self.tree, leaves)
        return Theorem(title, tree, [*map(named, lemmas)], named(statement), [*map(named, proof)])


def point_text(entries: Sequence[str]) -> str:
    """Write real numbers as a point. Lean reads a long list in pieces, which need their type."""
    return f"[{', '.join(entries if len(entries) < 32 else [f'({e} : ℂ)' for e in entries])}]"
