"""Writing trees as text."""

from __future__ import annotations

from pyeml import limits
from pyeml.errors import InputError
from pyeml.graphs import flatten
from pyeml.trees.tree import Tree

SYNTAXES = {"eml": ("eml(", ", ", ")"), "rpn": ("", " ", " E"), "wolfram": ("EML[", ",", "]")}
"""What stands before, between and after the two inputs of a gate."""
PICTURES = ("svg", "dot", "tree", "latex")
"""The formats of `pyeml.drawing`, which are for people to look at."""
LANGUAGES = ("c", "numpy", "torch", "jax", "js", "json")
"""The formats that write each distinct sub-tree once."""

_RESERVED = {
    "eml": frozenset[str](),
    "rpn": frozenset({"E"}),
    "wolfram": frozenset({"E", "I", "Pi", "EML", "Infinity", "Degree", "True", "False", "Null"}),
}
_SHORT = 256
"""Sub-trees up to this size are spelled once and reused."""


def write_tree(tree: Tree, syntax: str) -> str:
    """Return the tree's text, which `read_tree` reads back as the same tree."""
    if syntax not in SYNTAXES:
        raise InputError(f"unknown tree syntax {syntax!r}: choose from {', '.join(SYNTAXES)}")
    if tree.size > limits.TREE_NODES:
        raise InputError(f"the tree is too large to write: over {limits.TREE_NODES:,} nodes")
    before, between, after = SYNTAXES[syntax]
    spelled: dict[Tree, str] = {}
    for node in tree.nodes():
        if node.name:
            spelled[node] = _spell_leaf(node.name, syntax)
        elif node.size <= _SHORT:
            left, right = node.children
            spelled[node] = f"{before}{spelled[left]}{between}{spelled[right]}{after}"
    if tree.name.endswith("E") and Tree.parse(spelled[tree]) is not tree:
        raise InputError(f"the variable {tree.name} alone would be read as packed RPN: rename it")

    def parts(node: Tree) -> tuple[Tree | str, ...]:
        if node in spelled:
            return (spelled[node],)
        return before, node.children[0], between, node.children[1], after

    return flatten(tree, parts)


def export_tree(tree: Tree, language: str) -> str:
    """Return the tree in one of `LANGUAGES`."""
    if language not in LANGUAGES:
        raise InputError(f"unknown language {language!r}: choose from {', '.join(LANGUAGES)}")
    if language == "json":
        from pyeml.trees.documents import write_document

        return write_document(tree)
    from pyeml.exports.source import write_source

    return write_source(tree, language)


def _spell_leaf(name: str, syntax: str) -> str:
    if name in _RESERVED[syntax]:
        raise InputError(
            f"the variable {name} clashes with what {name} means in the {syntax} syntax: "
            "rename it, or use the eml syntax"
        )
    # Wolfram reads an underscore as a pattern, and allows $ in names.
    return name.replace("_", "$") if syntax == "wolfram" else name
