"""A fused tree as a list of instructions on a few registers."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from pyeml.arrays.fusion import Fusion
from pyeml.arrays.operations import Op
from pyeml.arrays.parts import Complexes, Parts
from pyeml.arrays.reals import Node
from pyeml.graphs import postorder
from pyeml.numerics.boxes import Imprecise, Special
from pyeml.trees.tree import Tree


class Case(NamedTuple):
    """The kind of point that a program is for."""

    tree: Tree
    widths: tuple[tuple[str, int], ...]
    """Each variable, with the columns that it takes: one if it is real, two if complex."""
    on_axis: bool = True
    zeros: frozenset[Tree] = frozenset()


class Program(NamedTuple):
    """What the kernel runs."""

    code: Any
    """A row for each instruction: its operation, and the registers of its result, a and b."""
    numbers: Any
    """A row for each instruction: its node's value, low part and error."""
    checked: list[Tree]


@lru_cache(256)
def program_for(case: Case) -> Program | None:
    """Fuse a tree, unless one of its constants is too large or too ill-conditioned to fold."""
    graph, inputs, column = Complexes(case.on_axis), {}, 0
    for name, width in case.widths:
        inputs[name] = Parts(*(graph.effect(Op.INPUT, value=column + k) for k in range(width)))
        column += width
    fusion = Fusion(graph, case.zeros)
    try:
        value = fusion.value(case.tree, inputs)
        if isinstance(value, Special):
            value = Parts(graph.reals.apply(Op.CONSTANT, value=float(value.value)))
            graph.effect(Op.OUTPUT, *graph.flat(value), value=True)
        else:
            graph.effect(Op.OUTPUT, *graph.flat(value))
    except (Imprecise, OverflowError):
        return None
    return Program(*_assemble(graph.reals.nodes, graph.effects), fusion.checked)


def _assemble(nodes: list[Node], effects: list[int]) -> tuple[Any, Any]:
    """Order the nodes that the effects need, and reuse a register after its last reader."""
    order = postorder(-1, lambda k: effects if k < 0 else nodes[k].inputs)[:-1]
    last_reader = {k: reader for reader in order for k in (reader, *nodes[reader].inputs)}
    registers: dict[int, int] = {}
    free: list[int] = []
    code = []
    for k in order:
        registers[k] = free.pop() if free else len(registers)
        a, b, *_ = (*(registers[j] for j in nodes[k].inputs), 0, 0)
        code.append((nodes[k].op, registers[k], a, b))
        free += [registers.pop(j) for j in {k, *nodes[k].inputs} if last_reader[j] == k]
    numbers = [(nodes[k].value, nodes[k].low, nodes[k].error) for k in order]
    return np.array(code, np.int64), np.array(numbers, np.float64)
