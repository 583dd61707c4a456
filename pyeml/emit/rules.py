"""The rule table as Lean statements."""

from __future__ import annotations

from pyeml.certificates.notation import complex_pattern, pattern_condition, real_pattern
from pyeml.graphs import flatten
from pyeml.rules.identities import Identity
from pyeml.rules.patterns import PARAMETERS, condition, parameters, pattern
from pyeml.rules.rule import FORM_NAMES, HOLES, Rule, Step
from pyeml.trees.tree import ONE, Tree

_TYPES = {"real": "ℝ", "complex": "ℂ", "integer": "Int"}


def _binders(names: list[str], brackets: str) -> list[str]:
    return [f"{brackets[0]}{name} : {_TYPES[PARAMETERS[name]]}{brackets[1]}" for name in names]


def _hypotheses(needs: tuple[str, ...]) -> list[str]:
    return [f"(h{k} : {pattern_condition(condition(text))})" for k, text in enumerate(needs, 1)]


def _yields(tree: str, form: int, subject: str) -> str:
    return f"Yields point {tree} .{FORM_NAMES[form]} {complex_pattern(pattern(subject))}"


def _gates(tree: Tree) -> tuple[Tree | str, ...]:
    if tree.name:
        return (".one" if tree is ONE else tree.name,)
    return "(.eml ", tree.children[0], " ", tree.children[1], ")"


def _applied(head: str, arguments: list[Step | str]) -> list[Step | str]:
    return ["(", head, *[p for a in arguments for p in (" ", a)], ")"] if arguments else [head]


def _step_tree(step: Step) -> list[Step | str]:
    if step.rule:
        return _applied(f"Trees.{step.rule.name}", list(step.premises))
    return [step.premises[0] if step.premises else step.note]


def _step_proof(step: Step) -> list[Step | str]:
    if step.rule:
        lemmas = [f"({lemma})" if " " in lemma else lemma for lemma in step.note or ()]
        return _applied(f"Rules.{step.rule.name}", [*(step.premises or ["point"]), *lemmas])
    if step.premises:
        return _applied("Yields.cast", [step.premises[0], f"({step.note})"])
    return [f"h{step.note}"]


def _bare(text: str) -> str:
    return text[1:-1] if text[0] == "(" else text


def rule_theorem(rule: Rule) -> dict[str, object]:
    """Return the parts of a rule's definition and theorem."""
    holes = list(HOLES[: len(rule.holes)])
    names = parameters([rule.subject, *[subject for _, subject in rule.holes]], rule.needs)
    premises = [f"(h{h} : {_yields(h, *kind)})" for h, kind in zip(holes, rule.holes, strict=True)]
    if isinstance(rule.body, Tree):
        given = [f"h{h}" for h in holes] + [f"h{k}" for k in range(1, len(rule.needs) + 1)]
        tree, proof = flatten(rule.body, _gates), " ".join([f"Gates.{rule.name}", *given])
    else:
        tree, proof = flatten(rule.body, _step_tree), flatten(rule.body, _step_proof)
    point = ["{point : List ℂ}", f"{{{' '.join(holes)} : Term}}"] if holes else ["(point : List ℂ)"]
    applied = f"({' '.join([f'Trees.{rule.name}', *holes])})" if holes else f"Trees.{rule.name}"
    return {
        "name": rule.name,
        "size": f", of size {rule.tree.size}{' when each hole is a leaf' if holes else ''}",
        "holes": f" ({' '.join(holes)} : Term)" if holes else "",
        "tree": _bare(tree),
        "binders": " ".join(point + _binders(names, "{}")),
        "premises": premises + _hypotheses(rule.needs),
        "conclusion": _yields(applied, rule.form, rule.subject),
        "proof": _bare(proof),
    }


def identity_theorems(identity: Identity) -> list[dict[str, str]]:
    """Return the parts of an identity's theorem, and of one for each condition that it gives."""
    binders = " ".join(_binders(identity.parameters(), "()") + _hypotheses(identity.needs))
    given = "".join(f" h{k}" for k in range(1, len(identity.needs) + 1))
    sides = (real_pattern(pattern(side)) for side in (identity.left, identity.right))
    claims = {identity.name: (" = ".join(sides), f"Identities.{identity.name}{given}")}
    for k, text in enumerate(identity.gives, 1):
        part = f".{k}" if len(identity.gives) > 1 else ""
        proof = f"(Identities.{identity.name}_gives{given}){part}"
        claims[f"{identity.name}_gives{k}"] = pattern_condition(condition(text)), proof
    return [
        {"name": name, "binders": binders, "conclusion": conclusion, "proof": proof}
        for name, (conclusion, proof) in claims.items()
    ]
