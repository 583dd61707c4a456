"""Whole Lean files, from the templates."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Any

from pyeml.certificates.certificate import Theorem

IMPORTS = {
    "Enclosure.has": "EmlLean.Enclosure.Expr",
    "Enclosure.ComplexExpr": "EmlLean.Enclosure.ComplexExpr",
    "Tower.": "EmlLean.Symbolic.Tower",
    "Finitely.": "Generated.FiniteRules",
    "Complex.": "Generated.ComplexRules",
    ".complex_": "Generated.ComplexRules",
    "": "Generated.Rules",
}
"""The module that a certificate needs, if its text holds this."""


def imports_for(theorems: Iterable[Theorem]) -> list[str]:
    """List the modules that these theorems need, and no others."""
    text = "".join(line for t in theorems for line in (*t.lemmas, t.statement, *t.proof))
    return sorted({module for word, module in IMPORTS.items() if word in text})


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
    return render("certificate", theorems=theorems, imports=imports_for(theorems.values()))
