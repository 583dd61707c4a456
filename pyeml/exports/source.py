"""One straight-line form of a tree, which a template for each language spells out."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader, StrictUndefined

from pyeml.compiler.compile import Compiled
from pyeml.compiler.guard import guarded
from pyeml.exports.ranges import describe_range
from pyeml.trees.tree import ONE, leaf

_templates = Environment(
    loader=PackageLoader("pyeml.exports"), undefined=StrictUndefined, trim_blocks=True
)


def export(compiled: Compiled, language: str) -> str:
    """Write the function `eml_tree`, with a temporary for each distinct gate."""
    variables = compiled.problem.formula.variables()
    # A prefix keeps a user's name apart from every keyword. Other names appear in comments only.
    arguments = [f"in_{v}" if v.isascii() else f"in{k}" for k, v in enumerate(variables)]
    names = {ONE: "one", **dict(zip(map(leaf, variables), arguments, strict=True))}
    gates = [node for node in compiled.tree.nodes() if node.children]
    names |= {gate: f"t{k}" for k, gate in enumerate(gates)}
    header = [
        f"Formula: {compiled.problem.formula}",
        f"Arguments: {', '.join(variables) or 'none'}",
        f"Domain, which is not tested here: {'; '.join(compiled.domain()) or 'no condition'}",
        describe_range(guarded(compiled)),
        "The gates pass through infinities, so they need IEEE arithmetic. The result is complex.",
    ]
    return _templates.get_template(f"{language}.jinja").render(
        header=header,
        arguments=arguments,
        gates=[[names[node] for node in (gate, *gate.children)] for gate in gates],
        result=names[compiled.tree],
    )
