"""One straight-line form of a tree, which a template for each language spells out."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader, StrictUndefined

from pyeml.exports.ranges import describe_range
from pyeml.trees.guarded import Guard
from pyeml.trees.tree import ONE, Tree, leaf

_templates = Environment(
    loader=PackageLoader("pyeml.exports"), undefined=StrictUndefined, trim_blocks=True
)


def write_source(tree: Tree, language: str) -> str:
    """Write the function `eml_tree`, with a temporary for each distinct gate."""
    guard = tree.guard or Guard(tree.variables, (), (), "not known", ("not known",))
    # A prefix keeps a user's name apart from every keyword. Other names appear in comments only.
    arguments = [f"in_{v}" if v.isascii() else f"in{k}" for k, v in enumerate(guard.variables)]
    names = {ONE: "one", **dict(zip(map(leaf, guard.variables), arguments, strict=True))}
    gates = [node for node in tree.nodes() if node.children]
    names |= {gate: f"t{k}" for k, gate in enumerate(gates)}
    domain = "; ".join(guard.domain) or "no condition"
    header = [
        f"Formula: {_inert(guard.formula)}",
        f"Arguments, in order: {', '.join(guard.variables) or 'none'}",
        f"Domain, which is not tested here: {_inert(domain)}",
        describe_range(tree.bare, guard),
        "The gates pass through infinities, so they need IEEE arithmetic. The result is complex.",
    ]
    return _templates.get_template(f"{language}.jinja").render(
        header=header,
        arguments=arguments,
        gates=[[names[node] for node in (gate, *gate.children)] for gate in gates],
        result=names[tree.bare],
    )


def _inert(text: str) -> str:
    """Keep text from a JSON file inside its comment.

    It must not end the line, continue it in C (`\\`, `??/`), or name an encoding in Python.
    """
    text = "".join(c if c.isprintable() and c not in "\\?:" else " " for c in text)
    return text.replace("coding=", "coding =")
