"""The rule table as Lean statements."""

from __future__ import annotations

from functools import partial

from pyeml.certificates.notation import complex_pattern, pattern_condition, real_pattern
from pyeml.graphs import flatten
from pyeml.rules.identities import Identity
from pyeml.rules.patterns import PARAMETERS, condition, is_complex, parameters, pattern
from pyeml.rules.rule import FORM_NAMES, HOLES, Rule, Step
from pyeml.trees.tree import ONE, Tree

_TYPES = {"real": "ℝ", "complex": "ℂ", "integer": "Int"}
_SIDE = "(by finite_side)"


def _binders(names: list[str], brackets: str) -> list[str]:
    return [f"{brackets[0]}{name} : {_TYPES[PARAMETERS[name]]}{brackets[1]}" for name in names]


def _hypotheses(needs: tuple[str, ...]) -> list[str]:
    return [f"(h{k} : {pattern_condition(condition(text))})" for k, text in enumerate(needs, 1)]


def _yields(judgement: str, tree: str, form: int, subject: str) -> str:
    return f"{judgement} point {tree} .{FORM_NAMES[form]} {complex_pattern(pattern(subject))}"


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


def _step_proof(finite: bool, step: Step) -> list[Step | str]:
    if step.rule:
        lemmas = [f"({lemma})" if " " in lemma else lemma for lemma in step.note or ()]
        if finite:
            assert step.rule.finite is not None, f"{step.rule.name} is not finite"
            lemmas += [_SIDE] * len(step.rule.finite)
        theorem = f"{'FiniteRules' if finite else 'Rules'}.{step.rule.name}"
        return _applied(theorem, [*(step.premises or ["point"]), *lemmas])
    if step.premises:
        cast = f"{'Finitely' if finite else 'Yields'}.cast"
        return _applied(cast, [step.premises[0], f"({step.note})"])
    return [f"h{step.note}"]


def _finite_gates(tree: Tree) -> tuple[Tree | str, ...]:
    """Prove that bare gates are finite: a right input is 1, an exponential, or a hole."""
    if tree.name:
        return ("Term.Finite.one" if tree is ONE else f"h{tree.name}.2",)
    left, right = tree.children
    if right is ONE:
        return "(Term.Finite.exp ", left, ")"
    if right.name:
        return "(Finitely.gate ", left, f" h{right.name} {_SIDE})"
    return "(Term.Finite.eml_exp ", left, " ", right.children[0], ")"


def _bare(text: str) -> str:
    return text[1:-1] if text.startswith("(") else text


def rule_theorem(rule: Rule, *, finite: bool = False) -> dict[str, object]:
    """Return the parts of a rule's definition and theorem, or of its theorem for finite trees."""
    holes = list(HOLES[: len(rule.holes)])
    judgement = "Finitely" if finite else "Yields"
    needs = rule.needs + ((rule.finite or ()) if finite else ())
    names = parameters([rule.subject, *[subject for _, subject in rule.holes]], needs)
    premises = [
        f"(h{h} : {_yields(judgement, h, *kind)})"
        for h, kind in zip(holes, rule.holes, strict=True)
    ]
    conditions = [f"h{k}" for k in range(1, len(rule.needs) + 1)]
    if not isinstance(rule.body, Tree):
        tree, proof = (
            flatten(rule.body, _step_tree),
            flatten(rule.body, partial(_step_proof, finite)),
        )
    elif finite:
        value = " ".join(
            [f"Rules.{rule.name}", *([f"h{h}.1" for h in holes] or ["point"]), *conditions]
        )
        tree, proof = "", f"⟨{value}, {flatten(rule.body, _finite_gates)}⟩"
    else:
        tree = flatten(rule.body, _gates)
        proof = " ".join([f"Gates.{rule.name}", *[f"h{h}" for h in holes], *conditions])
    point = ["{point : List ℂ}", f"{{{' '.join(holes)} : Term}}"] if holes else ["(point : List ℂ)"]
    applied = f"({' '.join([f'Trees.{rule.name}', *holes])})" if holes else f"Trees.{rule.name}"
    return {
        "name": rule.name,
        "finite": finite,
        "size": f", of size {rule.tree.size}{' when each hole is a leaf' if holes else ''}",
        "holes": f" ({' '.join(holes)} : Term)" if holes else "",
        "tree": _bare(tree),
        "binders": " ".join(point + _binders(names, "{}")),
        "premises": premises + _hypotheses(needs),
        "conclusion": _yields(judgement, applied, rule.form, rule.subject),
        "proof": _bare(proof),
    }


def identity_theorems(identity: Identity) -> list[dict[str, str]]:
    """Return the parts of an identity's theorem, and of one for each condition that it gives."""
    binders = " ".join(_binders(identity.parameters(), "()") + _hypotheses(identity.needs))
    given = "".join(f" h{k}" for k in range(1, len(identity.needs) + 1))
    write = complex_pattern if is_complex(pattern(identity.left)) else real_pattern
    sides = (write(pattern(side)) for side in (identity.left, identity.right))
    claims = {identity.name: (" = ".join(sides), f"Identities.{identity.name}{given}")}
    for k, text in enumerate(identity.gives, 1):
        part = f".{k}" if len(identity.gives) > 1 else ""
        proof = f"(Identities.{identity.name}_gives{given}){part}"
        claims[f"{identity.name}_gives{k}"] = pattern_condition(condition(text)), proof
    return [
        {"name": name, "binders": binders, "conclusion": conclusion, "proof": proof}
        for name, (conclusion, proof) in claims.items()
    ]
