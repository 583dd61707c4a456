"""The bootstrapping chain: from eml and 1, through the rules, to the 36 primitives."""

from __future__ import annotations

from functools import cache

import networkx as nx

from pyeml.compiler.compile import Compiled, compile_problem
from pyeml.formulas.problem import read_problem
from pyeml.rules.primitives import PRIMITIVES
from pyeml.rules.table import TABLE
from pyeml.trees.tree import ONE, Tree

GATE, LEAF = "Term.eml", "Term.one"


@cache
def compiled_primitives(mode: str = "") -> dict[str, Compiled]:
    """Compile the 36 primitives: the default trees, or the "finite" or the "complex" ones."""
    finite, complex_ = mode == "finite", mode == "complex"
    return {
        name: compile_problem(read_problem(primitive.text, finite=finite, complex=complex_))
        for name, primitive in PRIMITIVES.items()
    }


def chain() -> nx.DiGraph[str]:
    """Return the graph with an edge from each construction to those that are built on it.

    Nodes have their Lean names: `Term.eml`, `Term.one`, `Rules.<name>` and `Primitives.<name>`.
    """
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from((GATE, LEAF), size=1)
    for name, rule in TABLE.items():
        graph.add_node(f"Rules.{name}", size=rule.tree.size)
        if isinstance(rule.body, Tree):
            used = [GATE] * bool(rule.body.children) + [LEAF] * (ONE in rule.body.nodes())
        else:
            used = [f"Rules.{earlier.name}" for earlier in rule.body.rules()]
        graph.add_edges_from((source, f"Rules.{name}") for source in used)
    for name, compiled in compiled_primitives().items():
        graph.add_node(f"Primitives.{name}", size=compiled.tree.size)
        used = [f"Rules.{rule.name}" for rule in compiled.derivation.rules()]
        graph.add_edges_from((source, f"Primitives.{name}") for source in used)
    return graph


def in_order(namespace: str) -> list[str]:
    """List the rules or the primitives, each after all that it is built on."""
    graph = chain()
    position = {node: index for index, node in enumerate(graph)}
    order = nx.lexicographical_topological_sort(graph, key=position.__getitem__)
    return [node.removeprefix(f"{namespace}.") for node in order if node.startswith(namespace)]
