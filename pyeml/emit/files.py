"""The text of every generated file."""

from __future__ import annotations

from pyeml.certificates.certificate import Theorem, write_theorem
from pyeml.certificates.files import render
from pyeml.emit.chain import compiled_primitives, in_order
from pyeml.emit.rules import identity_theorems, rule_theorem
from pyeml.rules import expansions  # noqa: F401  (enters its identities in the table)
from pyeml.rules.identities import IDENTITIES
from pyeml.rules.primitives import PRIMITIVES, Primitive
from pyeml.rules.rule import TABLE


def generated_files() -> dict[str, str]:
    """Return each file's text by its path in the repository."""
    compiled = compiled_primitives()
    theorems = {
        name: write_theorem(compiled[name], PRIMITIVES[name].variables)[0]
        for name in in_order("Primitives")
    }
    cases = [_case(PRIMITIVES[n], t) | {"size": compiled[n].tree.size} for n, t in theorems.items()]
    contents: dict[str, dict[str, object]] = {
        "Rules": {"rules": [rule_theorem(TABLE[name]) for name in in_order("Rules")]},
        "Rewrites": {"theorems": [t for i in IDENTITIES.values() for t in identity_theorems(i)]},
        "Primitives": {"theorems": {f"Eml.Primitives.{n}": t for n, t in theorems.items()}},
        "Trees": {"cases": cases},
        "Calculator": {"cases": cases},
    }
    return {f"generated/Generated/{n}.lean": render(n, **values) for n, values in contents.items()}


def _case(primitive: Primitive, theorem: Theorem) -> dict[str, object]:
    """Fit a primitive's theorem to its case of `Primitive.ComputedBy`."""
    name, kind = primitive.name, primitive.kind
    proof = f"Primitives.{name}.correct"
    if kind in ("unary", "binary"):
        variables = " ".join(primitive.variables)
        given = [f"h{k}" for k in range(len(compiled_primitives()[name].normaliser.hypotheses))]
        domain = f"⟨{', '.join(given)}⟩" if len(given) > 1 else "".join(given) or "_"
        proof = f"fun {variables} {domain} => {' '.join([proof, variables, *given])}"
    return {"name": name, "pattern": primitive.constructor, "theorem": theorem, "proof": proof}
