"""`pyeml eval`."""

from __future__ import annotations

from argparse import Namespace

from pyeml.cli.points import read_point
from pyeml.cli.streams import print_json, progress, read_argument
from pyeml.numerics.evaluate import evaluate
from pyeml.numerics.trace import trace
from pyeml.trees.tree import Tree


def run(options: Namespace) -> int:
    """Print the tree's value."""
    tree = Tree.parse(read_argument(options.tree))
    point = read_point(options.values)
    result = evaluate(tree, point, options.digits, options.cap)
    lines = trace(tree, point, result, options.digits) if options.trace else []
    if options.json:
        print_json(
            {
                "value": result.text,
                "bits": result.bits,
                "cap_bits": result.cap,
                "nodes_taken_as_exact": result.snapped,
                "convention": "a node that cannot be told from 0, or from the branch cut, "
                "at cap_bits is taken to be exactly there",
                **({"trace": [line._asdict() for line in lines]} if options.trace else {}),
            }
        )
    else:
        for name, left, right, value, marks in lines:
            print(f"{name} = eml({left}, {right}) = {value}", *[f"[{mark}]" for mark in marks])
        print(result.text)
    if result.text == "nan":
        progress("pyeml: the tree is undefined here, as a gate takes ∞ − ∞")
    return int(result.text == "nan")
