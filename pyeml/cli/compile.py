"""`pyeml compile`."""

from __future__ import annotations

from argparse import Namespace

from pyeml.cli.streams import print_json, read_argument
from pyeml.compiler.compile import compile_problem
from pyeml.formulas.problem import read_problem


def run(options: Namespace) -> int:
    """Print the tree."""
    problem = read_problem(read_argument(options.formula), options.assume, options.var)
    compiled = compile_problem(problem)
    tree = compiled.tree
    text = tree.text(options.format)
    if not options.json:
        print(text)
        return 0
    print_json(
        {
            "tree": text,
            "size": tree.size,
            "depth": tree.depth,
            "variables": problem.formula.variables(),
            "domain": [str(h.condition) for h in compiled.normaliser.hypotheses],
        }
    )
    return 0
