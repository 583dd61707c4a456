"""`pyeml eval`."""

from __future__ import annotations

from argparse import Namespace

from pyeml.cli.points import read_point
from pyeml.cli.streams import print_json, progress, read_argument
from pyeml.numerics.evaluate import evaluate
from pyeml.trees.tree import Tree


def run(options: Namespace) -> int:
    """Print the tree's value."""
    tree = Tree.parse(read_argument(options.tree))
    result = evaluate(tree, read_point(options.values), options.digits, options.cap)
    if options.json:
        print_json(
            {
                "value": result.text,
                "bits": result.bits,
                "cap_bits": result.cap,
                "nodes_taken_as_exact": result.snapped,
                "convention": "a node that cannot be told from 0, or from the branch cut, "
                "at cap_bits is taken to be exactly there",
            }
        )
    else:
        print(result.text)
    if result.text == "nan":
        progress("pyeml: the tree is undefined here, as a gate takes ∞ − ∞")
    return int(result.text == "nan")
