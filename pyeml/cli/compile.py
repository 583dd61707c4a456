"""`pyeml compile`."""

from __future__ import annotations

from argparse import Namespace

from pyeml.cli.streams import print_json, progress, read_argument
from pyeml.compiler.compile import compile_problem
from pyeml.errors import shorten
from pyeml.formulas.problem import read_problem
from pyeml.trees.tree import Tree
from pyeml.trees.writing import LANGUAGES, PICTURES


def _distinct_gates(tree: Tree) -> int:
    return sum(not node.name for node in tree.nodes())


def run(options: Namespace) -> int:
    """Print the tree."""
    modes = {"finite": options.finite, "complex": options.complex}
    problem = read_problem(read_argument(options.formula), options.assume, options.var, **modes)
    compiled = compile_problem(problem)
    tree = compiled.tree
    if options.stats:
        text = f"size: {tree.size}\ndepth: {tree.depth}\ndistinct gates: {_distinct_gates(tree)}"
    elif options.format in LANGUAGES:
        from pyeml.compiler.guard import guarded

        text = guarded(compiled).export(options.format)
    else:
        text = (tree.draw if options.format in PICTURES else tree.text)(options.format)
    if not options.json:
        print(text)
        for kept in compiled.left_out:
            progress(
                f"Left out: the points where {shorten(str(kept))} fails, a kink or a branch point."
            )
        return 0
    print_json(
        {
            **({} if options.stats else {"tree": text}),
            "size": tree.size,
            "depth": tree.depth,
            "distinct_gates": _distinct_gates(tree),
            "variables": problem.formula.variables(),
            "domain": compiled.domain(),
            "left_out_unless": list(map(str, compiled.left_out)),
        }
    )
    return 0
