"""A folded tree as SVG, Graphviz text, an outline, or LaTeX. Shared sub-trees appear once."""

from __future__ import annotations

from collections import Counter
from typing import Any

from pyeml import limits
from pyeml.drawing.folding import Box, fold
from pyeml.errors import InputError
from pyeml.graphs import flatten
from pyeml.trees.tree import ONE, Tree
from pyeml.trees.writing import PICTURES

Boxes = dict[Tree, Box]
_LATEX = str.maketrans({"_": r"\_", "−": "-", " ": r"\ ", "π": r"{\pi}", "²": "^2"})


def draw(tree: Tree, style: str, *, open_root: bool = False) -> str:
    """Return the picture's text. With `open_root`, the whole tree is not folded into one box."""
    if style not in PICTURES:
        raise InputError(f"unknown picture {style!r}: choose from {', '.join(PICTURES)}")
    boxes = fold(tree, open_root=open_root)
    if len(boxes) > limits.PICTURE_BOXES:
        raise InputError(f"the tree is too large to draw: over {limits.PICTURE_BOXES:,} boxes")
    if style in ("tree", "latex"):
        return (_outline if style == "tree" else _latex)(tree, boxes)
    graph = _graph(boxes)
    return svg_of(graph) if style == "svg" else str(graph.string()).rstrip()


def new_graph(**attributes: Any) -> Any:
    """Return an empty Graphviz graph in the project's style."""
    import pygraphviz

    graph = pygraphviz.AGraph(directed=True, strict=False, bgcolor="white", **attributes)
    font = {"fontname": "sans-serif", "fontsize": 11}
    graph.node_attr.update(shape="box", style="rounded,filled", fillcolor="white", **font)
    graph.node_attr.update(height=0.28, width=0.3, margin="0.08,0.03", color="#57606a")
    graph.edge_attr.update(arrowsize=0.5, color="#8c959f", **font)
    return graph


def svg_of(graph: Any) -> str:
    """Lay a graph out with `dot`."""
    text: str = graph.draw(format="svg", prog="dot").decode()
    return text[text.index("<svg") :].rstrip()


def _graph(boxes: Boxes) -> Any:
    graph = new_graph(ordering="out", ranksep=0.22, nodesep=0.15)
    numbers = {node: number for number, node in enumerate(boxes)}
    for node, (label, inputs) in reversed(boxes.items()):
        variable = node.name and node is not ONE
        fill = (
            "#ffe8b3"
            if variable
            else "#eef1f4"
            if not inputs
            else "#d7e8ff"
            if label != "eml"
            else "white"
        )
        graph.add_node(numbers[node], label=label, fillcolor=fill, tooltip=f"{node.size:,} nodes")
        for position, child in enumerate(inputs):
            style = "dashed" if position else "solid"
            graph.add_edge(numbers[node], numbers[child], style=style, dir="back")
    return graph


def _shared(boxes: Boxes) -> dict[Tree, int]:
    """Number the compound boxes that are used more than once."""
    uses = Counter(child for box in boxes.values() for child in box.inputs)
    repeated = [node for node, box in boxes.items() if box.inputs and uses[node] > 1]
    return {node: number for number, node in enumerate(repeated, 1)}


def _outline(tree: Tree, boxes: Boxes) -> str:
    shared, shown, lines = _shared(boxes), set(), []
    stack = [(tree, "", "")]
    while stack:
        node, branch, indent = stack.pop()
        label, inputs = boxes[node]
        if node in shown:
            lines.append(f"{branch}#{shared[node]}")
            continue
        if node in shared:
            shown.add(node)
            label = f"#{shared[node]} = {label}"
        lines.append(branch + label)
        for k, child in reversed(list(enumerate(inputs, 1))):
            last = k == len(inputs)
            stack.append(
                (child, indent + ("└ " if last else "├ "), indent + ("  " if last else "│ "))
            )
    return "\n".join(lines)


def _latex(tree: Tree, boxes: Boxes) -> str:
    """Write one equation for each shared or deep sub-tree, then one for the whole."""
    names: dict[Tree, str] = {}
    lines: list[str] = []
    depths = dict.fromkeys(boxes, 0)
    shared = _shared(boxes)

    def parts(node: Tree) -> list[Tree | str]:
        if node in names:
            return [names[node]]
        label, inputs = boxes[node]
        text = label.translate(_LATEX)
        if not inputs:
            return [
                rf"\mathit{{{text}}}"
                if node.name[1:]
                else text
                if node.name
                else rf"\mathrm{{{text}}}"
            ]
        arguments = [part for child in inputs for part in (", ", child)][1:]
        return [rf"\operatorname{{{text}}}(", *arguments, ")"]

    for node, box in boxes.items():
        depths[node] = max((depths[child] + 1 for child in box.inputs), default=0)
        if node is not tree and (node in shared or depths[node] >= 4):
            name = rf"\tau_{{{len(lines) + 1}}}"
            lines.append(f"{name} &= {flatten(node, parts)}")
            names[node], depths[node] = name, 0
    if not lines:
        return flatten(tree, parts)
    rows = " \\\\\n".join([*lines, rf"\tau &= {flatten(tree, parts)}"])
    return f"\\begin{{aligned}}\n{rows}\n\\end{{aligned}}"
