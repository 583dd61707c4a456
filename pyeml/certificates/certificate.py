"""Certificates: a tree, and the theorem that it has a formula's value on the whole domain."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from pyeml import limits
from pyeml.certificates.derivations import replay
from pyeml.certificates.facts import Facts
from pyeml.certificates.identifiers import identifier, keywords
from pyeml.certificates.notation import condition_text, real_text, tree_lines
from pyeml.certificates.scope import POINT, Scope, placeholder
from pyeml.certificates.terms import Proof, script
from pyeml.compiler.compile import Compiled
from pyeml.compiler.normaliser import Normaliser
from pyeml.compiler.witness import Point, confirm, find_point
from pyeml.errors import InputError, shorten
from pyeml.formulas import printing
from pyeml.formulas.formula import Condition, number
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
        self.hypotheses = [condition_text(condition, name) for condition in domain]
        self.subject = f"tree.eval {point_text(self.slots)}"
        kind = ".num" if problem.formula.op == "i" else ".real"
        self.value = f"{kind} {real_text(problem.formula, name, printing.ATOM)}"

    def block(self, normaliser: Normaliser, prove: Callable[[Facts], Proof]) -> list[str]:
        """Write the tactics for one proof, with the definitions of the nodes that it names."""
        normaliser.freeze()
        scope = Scope(self.variables)
        steps = script(prove(Facts(normaliser, scope)))
        return [*scope.definitions(), *steps]

    def there_is(self, point: Point, claims: Sequence[str] = ()) -> tuple[str, list[str]]:
        """State and prove that the domain has a point. Further claims are left as a goal."""
        binder = f"∃ {' '.join(self.slots)} : ℝ, " if self.slots else ""
        statement = binder + " ∧ ".join(
            [*[f"({h})" if "∨" in h else h for h in self.hypotheses], *claims]
        )
        confirmed = confirm(self.domain, point)
        assert confirmed, "the point was confirmed when it was found"
        normaliser, instances = confirmed

        def prove(facts: Facts) -> Proof:
            proofs = [*map(facts.condition, instances), *[Proof("?_") for _ in claims]]
            return reduce(lambda rest, first: Proof("And.intro", first, rest), reversed(proofs))

        values = [f"refine Exists.intro {Scope(())(number(point[v]))} ?_" for v in self.variables]
        *steps, last = self.block(normaliser, prove)
        return statement, [*values, *steps, last.replace("exact", "refine", 1) if claims else last]

    def correct(self, point: Point, proof: list[str], lemmas: Sequence[str] = ()) -> Theorem:
        """Return the theorem that the tree has the formula's value on the whole domain."""
        binders = [f"({' '.join(self.slots)} : ℝ)"] if self.slots else []
        binders += [f"(h{index} : {text})" for index, text in enumerate(self.hypotheses, 1)]
        statement = " ".join(["theorem correct", *binders, ":"])
        if self.domain:
            claim, lines = self.there_is(point)
            lemmas = [*lemmas, "\n  ".join([f"theorem inhabited : {claim} := by", *lines])]
        proof = [f"let {POINT} : List ℂ := {point_text(self.slots)}", *proof]
        return self.theorem(lemmas, f"{statement}\n    {self.subject} = {self.value}", proof)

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


def write_theorem(
    compiled: Compiled, variables: Sequence[str] | None = None
) -> tuple[Theorem, Point]:
    """State and prove what a compiled tree computes, and that its domain has a point."""
    problem, normaliser, derivation, tree = compiled
    variables = problem.formula.variables() if variables is None else variables
    frame = Frame(tree, problem, variables, [h.condition for h in normaliser.hypotheses])
    point = find_point(frame.domain, variables)
    proof = frame.block(
        normaliser, lambda facts: Proof("Yields.eval_eq", replay(derivation, facts))
    )
    return frame.correct(point, proof), point
