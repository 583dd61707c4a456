"""Finding and replacing parts of trees."""

from __future__ import annotations

from pyeml.trees.tree import ONE, Tree, eml


def match_shape(shape: Tree, node: Tree) -> dict[str, Tree] | None:
    """Return what stands for each variable of the shape, if the tree has that shape."""
    holes: dict[str, Tree] = {}
    pairs = [(shape, node)]
    while pairs:
        wanted, found = pairs.pop()
        if wanted.name and wanted is not ONE:
            if holes.setdefault(wanted.name, found) is not found:
                return None
        elif wanted.name != found.name:
            return None
        else:
            pairs += zip(wanted.children, found.children, strict=True)
    return holes


def replaced(tree: Tree, old: Tree, new: Tree) -> dict[Tree, Tree]:
    """Map each sub-tree to itself with one tree put for another."""
    result: dict[Tree, Tree] = {}
    for node in tree.nodes():
        parts = [result[child] for child in node.children]
        result[node] = new if node is old else eml(*parts) if parts else node
    return result
