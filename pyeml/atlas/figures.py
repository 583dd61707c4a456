"""The chain as a graph, and each primitive's error as a plot."""

from __future__ import annotations

import io

import networkx as nx
import numpy as np
from matplotlib.figure import Figure

from pyeml.drawing.pictures import new_graph, svg_of
from pyeml.emit.chain import GATE, LEAF, chain
from pyeml.formulas.parser import parse_formula
from pyeml.numerics.gatewise import numpy_nodes
from pyeml.numerics.rounding import TOLERANCE, Point, expected_values
from pyeml.rules.primitives import PRIMITIVES, Primitive
from pyeml.rules.table import TABLE
from pyeml.trees.tree import Tree

_FLOOR = 1e-18


def primitive_chain() -> nx.DiGraph[str]:
    """Return what the 36 primitives rest on, directly or not, without the minor rules."""
    graph = nx.transitive_closure_dag(chain())
    ends = [f"Primitives.{name}" for name in PRIMITIVES]
    needed = {node for end in ends for node in (end, *graph.predecessors(end))}
    graph.remove_nodes_from([node for node in list(graph) if node not in needed or _is_minor(node)])
    return graph


def _is_minor(node: str) -> bool:
    """A minor rule only changes a number's form, or is the complex twin of a real rule."""
    kind, _, name = node.partition(".")
    if kind != "Rules":
        return False
    rule = TABLE[name]
    subjects = [subject for _, subject in rule.holes]
    return rule.tree.size <= (1 if len(subjects) > 1 else 5) or not {"z", "w"}.isdisjoint(subjects)


def label_of(node: str) -> str:
    """Name a node of the chain for a reader."""
    kind, _, name = node.partition(".")
    return (
        PRIMITIVES[name].text if kind == "Primitives" else {GATE: "eml", LEAF: "1"}.get(node, name)
    )


def chain_svg(graph: nx.DiGraph[str]) -> str:
    """Draw the chain from left to right, without the edges that longer paths imply."""
    picture = new_graph(rankdir="LR", ranksep=0.3, nodesep=0.08)
    fills = {"Term": "#ffe8b3", "Rules": "white", "Primitives": "#d7e8ff"}
    for node in graph:
        fill, tooltip = fills[node.partition(".")[0]], f"{graph.nodes[node]['size']} nodes"
        picture.add_node(node, id=node, label=label_of(node), fillcolor=fill, tooltip=tooltip)
    picture.add_subgraph([GATE, LEAF], rank="min")
    for source, target in sorted(nx.transitive_reduction(graph).edges):
        picture.add_edge(source, target, id=f"{source}/{target}")
    return svg_of(picture)


def errors(primitive: Primitive, tree: Tree, points: list[Point]) -> list[tuple[Point, float]]:
    """Run the tree in complex128, and measure each error as a share of max(1, |value|)."""
    return [
        (point, float(abs(value - complex(numpy_nodes(tree, point)[tree])) / max(1, abs(value))))
        for point, value in expected_values(parse_formula(primitive.text), points)
    ]


def error_plot(primitive: Primitive, tree: Tree) -> tuple[str, float]:
    """Return the plot as SVG, and the largest error in it."""
    figure = Figure((6.4, 2.8), layout="constrained")
    plot = figure.subplots()
    worst = 0.0
    for label, points in _curves(primitive).items():
        found = errors(primitive, tree, points)
        worst = max([worst, *[error for _, error in found]])
        xs = [point.get("x", 0.0) for point, _ in found]
        style = "." if points[1:] else "o"
        plot.semilogy(
            xs,
            [max(error, _FLOOR) for _, error in found],
            style,
            ms=3 if points[1:] else 8,
            label=label,
        )
    plot.axhline(TOLERANCE, color="gray", ls="--", lw=1, label="allowed")
    plot.set(ylim=(_FLOOR / 3, 1e-3), ylabel="error", xlabel="x" if primitive.variables else "")
    if not primitive.variables:
        plot.set_xticks([])
    plot.legend(ncols=4, loc="upper center", frameon=False)
    text = io.StringIO()
    figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue(), worst


def _curves(primitive: Primitive) -> dict[str, list[Point]]:
    reach = 10 if primitive.variables[1:] else 20
    xs = np.union1d(np.linspace(-reach, reach, 161), np.linspace(-1, 1, 41)).tolist()
    if primitive.variables[1:]:
        return {f"y = {y}": [{"x": x, "y": y} for x in xs] for y in (0.5, 7.0)}
    return {"measured": [{"x": x} for x in xs] if primitive.variables else [{}]}
