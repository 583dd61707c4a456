"""The text of every generated file."""

from __future__ import annotations

from typing import Any, NamedTuple

from pyeml.certificates.compiled import write_theorem
from pyeml.certificates.files import imports_for, render
from pyeml.emit.chain import compiled_primitives, in_order
from pyeml.emit.records import records_lean, records_page
from pyeml.emit.rules import identity_theorems, rule_theorem
from pyeml.emit.sizes import size_table
from pyeml.rules.primitives import PRIMITIVES
from pyeml.rules.table import IDENTITIES, TABLE


class TreeSet(NamedTuple):
    """One of the three sets of 36 trees, with its Lean names."""

    mode: str
    prefix: str
    function: str
    claim: str
    imports: tuple[str, ...]
    """What its rules need."""


SETS = (
    TreeSet("", "", "tree", "ComputedBy", ("EmlLean.Rules",)),
    TreeSet(
        "finite",
        "Finite",
        "finiteTree",
        "FinitelyComputedBy",
        ("EmlLean.Rules.Finitely", "Generated.Rules"),
    ),
    TreeSet(
        "complex",
        "Complex",
        "complexTree",
        "ComplexComputedBy",
        ("EmlLean.Rules.Complex", "Generated.Rules"),
    ),
)


def generated_files() -> dict[str, str]:
    """Return each file's text by its path in the repository."""
    files = {}
    cases = {}
    for kind in SETS:
        cases[kind] = [_case(kind, name) for name in in_order("Primitives")]
        theorems = {f"Eml.{kind.prefix}Primitives.{c['name']}": c["theorem"] for c in cases[kind]}
        files[f"{kind.prefix}Rules"] = _rules(kind)
        files[f"{kind.prefix}Primitives"] = render(
            "Primitives", kind=kind, theorems=theorems, imports=imports_for(theorems.values())
        )
    files |= {name: render(name, sets=cases) for name in ("Trees", "Calculator")}
    files["Records"] = records_lean()
    lean = {f"generated/Generated/{name}.lean": text for name, text in files.items()}
    return {**lean, "docs/sizes.md": size_table(), "docs/records.md": records_page()}


def _mode_of(name: str) -> str:
    first = name.partition("_")[0]
    return first if first in ("finite", "complex") else ""


def _rules(kind: TreeSet) -> str:
    order = [TABLE[name] for name in in_order("Rules")]
    rules = [rule_theorem(rule) for rule in order if _mode_of(rule.name) == kind.mode]
    if kind.mode == "finite":
        rules += [rule_theorem(rule, finite=True) for rule in order if rule.finite is not None]
    identities = [IDENTITIES[name] for name in sorted(IDENTITIES) if _mode_of(name) == kind.mode]
    rewrites = [theorem for identity in identities for theorem in identity_theorems(identity)]
    return render("Rules", imports=kind.imports, rules=rules, rewrites=rewrites)


def _case(kind: TreeSet, name: str) -> dict[str, Any]:
    """Fit a primitive's theorem to its case of the specification."""
    primitive, compiled = PRIMITIVES[name], compiled_primitives(kind.mode)[name]
    proof = f"{kind.prefix}Primitives.{name}.correct"
    if primitive.kind in ("unary", "binary"):
        variables = " ".join(primitive.variables)
        count = len(compiled.domain())
        given = ["(by from_domain h)"] * count
        proof = f"fun {variables} {'h' if count else '_'} => {' '.join([proof, variables, *given])}"
    return {
        "name": name,
        "pattern": primitive.constructor,
        "size": compiled.tree.size,
        "theorem": write_theorem(compiled, primitive.variables)[0],
        "proof": proof,
    }
