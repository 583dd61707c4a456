"""Certificates: a tree, and the theorem that it has a formula's value on the whole domain."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from pyeml import limits
from pyeml.certificates.derivations import POINT, replay
from pyeml.certificates.facts import Facts
from pyeml.certificates.identifiers import identifier
from pyeml.certificates.notation import condition_text, real_text, tree_lines
from pyeml.certificates.scope import Scope, placeholder
from pyeml.certificates.terms import Proof, script
from pyeml.compiler.compile import Compiled
from pyeml.errors import InputError, shorten
from pyeml.formulas import printing


class Theorem(NamedTuple):
    """The parts of one certificate, as Lean text."""

    title: str
    """The formula, for a comment."""
    variables: list[str]
    tree: list[str]
    """The lines that define `tree`."""
    hypotheses: int
    statement: str
    proof: list[str]


def write_theorem(compiled: Compiled, variables: Sequence[str] | None = None) -> Theorem:
    """State and prove what a compiled tree computes. The variables are in order of appearance."""
    problem, normaliser, derivation, tree = compiled
    formula = problem.formula
    if len(formula.steps()) > limits.PROOF_STEPS:
        raise InputError(f"the formula is too long to prove: over {limits.PROOF_STEPS:,} steps")
    variables = formula.variables() if variables is None else variables
    normaliser.freeze()
    scope = Scope(variables)
    steps = script(Proof("Yields.eval_eq", replay(derivation, Facts(normaliser, scope))))
    slots = [placeholder(index) for index in range(len(variables))]
    point = f"[{', '.join(slots)}]"
    proof = "\n".join([f"let {POINT} : List ℂ := {point}", *scope.definitions(), *steps])

    binders = [f"({' '.join(slots)} : ℝ)"] if slots else []
    for index, hypothesis in enumerate(normaliser.hypotheses, 1):
        binders.append(f"(h{index} : {condition_text(hypothesis.condition, scope.name)})")
    value = real_text(formula, scope.name, printing.ATOM)
    claim = f"tree.eval {point} = {'.num' if formula.op == 'i' else '.real'} {value}"
    statement = " ".join(["theorem correct", *binders, ":"]) + f"\n    {claim}"

    # A variable must not hide a name that the theorem uses. Named arguments hide nothing.
    taken = set(re.findall(r"(?<![\w.'])[^\W\d][\w']*(?![\w']| :=)", f"{statement} {proof} "))
    names = [identifier(name, taken - {"theorem", "let", "have", "by"}) for name in variables]

    def named(text: str) -> str:
        return re.sub(r"\0(\d+)\0", lambda match: names[int(match[1])], text)

    leaves = {name: f"(var {index})" for index, name in enumerate(variables)}
    title = shorten(problem.text or str(formula), 400)
    lines = named(proof).split("\n")
    count = len(normaliser.hypotheses)
    return Theorem(title, names, tree_lines(tree, leaves), count, named(statement), lines)


@cache
def _templates() -> Any:
    import jinja2

    return jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def render(template: str, **values: Any) -> str:
    """Fill one of the Lean templates."""
    return str(_templates().get_template(f"{template}.lean.jinja").render(**values))


def certificate_file(theorems: dict[str, Theorem]) -> str:
    """Write a file that Lean checks on its own, with each theorem in the namespace of its key."""
    return render("certificate", theorems=theorems)
