"""Turning the compiler's and the evaluator's notes into proofs."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pyeml.certificates.facts import Facts
from pyeml.certificates.reflection import BY_KERNEL, enclosure_syntax, number_syntax
from pyeml.certificates.terms import Proof
from pyeml.compiler.claims import Apart, Because, Marked, Simplified, Whole
from pyeml.compiler.collect import KINDS
from pyeml.compiler.complex_points import PRECISIONS
from pyeml.formulas.formula import ZERO, Condition, Formula, apply
from pyeml.graphs import flatten, postorder


class Reasons:
    """Writes each reason once. `other` writes any argument of a kind that is not known here."""

    def __init__(self, facts: Facts, other: Callable[[Any], Proof | str] = str) -> None:
        self.facts = facts
        self.other = other
        self.proofs: dict[Because, Proof] = {}

    def __call__(self, root: Because) -> Proof:
        """Return the proof that a reason stands for."""
        for why in postorder(root, _premises, self.proofs):
            self.proofs[why] = Proof(why.lemma, *map(self._argument, why.arguments))
        return self.proofs[root]

    def _argument(self, given: Any) -> Proof | str:
        facts = self.facts
        match given:
            case str():
                return given
            case Because():
                return self.proofs[given]
            case Simplified(formula):
                return facts.equality.explicit(formula)
            case Whole(value):
                return Proof("Algebra.whole", number_syntax(value), f"({value})", BY_KERNEL)
            case Apart(condition):
                return apart(condition, facts)
            case Condition():
                return facts.condition(given)
            case Formula():
                return facts.scope(given)
            case Marked(formula):
                return facts.scope.complex(formula)
        return self.other(given)


def _premises(why: Because) -> list[Because]:
    return [argument for argument in why.arguments if isinstance(argument, Because)]


def apart(needed: Condition, facts: Facts) -> Proof:
    """Prove a condition on complex constants by intervals, with their real parts normalised."""
    left, relation, right = needed
    sides = [
        _enclosed(side, facts) for side in (left, apply("cast", ZERO) if relation == "^" else right)
    ]
    equations, syntaxes = zip(*sides, strict=True)
    check = Proof("Enclosure.ComplexExpr.ne", *syntaxes, str(list(PRECISIONS)), BY_KERNEL)
    proof = Proof("Congr.ne", *equations, check)
    return (
        Proof("Facts.power_of_ne", facts.scope.complex(right), proof) if relation == "^" else proof
    )


def _enclosed(formula: Formula, facts: Facts) -> tuple[Proof, str]:
    """Return the equation between a formula and an `Enclosure.ComplexExpr`, and the latter."""
    equations: dict[Formula, Proof] = {}
    parts: dict[Formula, list[Formula | str]] = {}
    for step in postorder(formula, lambda s: () if s.op == "cast" else s.args):
        op = "cpow" if step.op == "rpow" else step.op
        if op == "cast":
            (real,) = step.args
            equations[step] = Proof("congrArg", "Complex.ofReal", facts.equality.explicit(real))
            parts[step] = [f"(.real {enclosure_syntax(facts.normaliser(real))[0]})"]
            continue
        exponent = [f"({step.data})"] if op == "ipow" else []
        op = ("zpow" if step.data < 0 else "pow") if exponent else op
        if op in KINDS or exponent:
            lemma = [f"Congr.{op}"]
        else:
            lemma = [("Eq.refl", "Congr.unary", "Congr.binary")[len(step.args)]]
            lemma.append("Complex.I" if op == "i" else f"Complex.{op}")
        equations[step] = Proof(*lemma, *[equations[arg] for arg in step.args], *exponent)
        arguments: list[Formula | str] = [*step.args, *exponent]
        parts[step] = [f"(.{op}", *[part for arg in arguments for part in (" ", arg)], ")"]
    return equations[formula], flatten(formula, parts.__getitem__)
