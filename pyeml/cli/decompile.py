"""`pyeml decompile`."""

from __future__ import annotations

from argparse import Namespace

from pyeml.cli.streams import print_json, progress, read_argument
from pyeml.formulas.functions import CONSTANTS, SPELLINGS
from pyeml.trees.tree import Tree
from pyeml.verifier.decompile import decompile_tree


def run(options: Namespace) -> int:
    """Print the formula, and on standard error where it holds."""
    tree = Tree.parse(read_argument(options.tree))
    result = decompile_tree(tree, options.time)
    text = result.latex() if options.format == "latex" else str(result)
    if options.format == "sympy":
        text = str(result.sympy())
    if options.json:
        print_json({"formula": text, "conditions": result.conditions, "literal": result.literal})
        return 0
    print(text)
    if result.literal:
        progress(
            "No simpler formula was found. This holds, with complex steps, where no log takes 0."
        )
    elif result.conditions:
        progress(f"This holds where {' and '.join(result.conditions)}.")
    elif tree.variables:
        progress("This holds for all real values of the variables.")
    if clashes := [name for name in tree.variables if name in CONSTANTS or name in SPELLINGS]:
        progress(f"To read it back, declare the variables: --var {','.join(clashes)}")
    return 0
