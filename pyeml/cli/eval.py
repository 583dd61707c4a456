"""`pyeml eval`."""

from __future__ import annotations

from argparse import Namespace

from pyeml.arrays.points import is_inside
from pyeml.cli.points import read_point
from pyeml.cli.streams import print_json, progress, read_argument
from pyeml.errors import InputError, shorten
from pyeml.numerics.evaluate import evaluate
from pyeml.numerics.trace import trace
from pyeml.trees.guarded import Guard
from pyeml.trees.tree import Tree, leaf


def run(options: Namespace) -> int:
    """Print the tree's value."""
    if (options.csv or options.gates) and (options.digits or options.trace):
        raise InputError("--csv and --gates work in doubles, without --digits or --trace")
    if options.csv and (options.values or options.json or options.csv == options.tree == "-"):
        raise InputError("--csv takes no values and no --json, and the tree from another place")
    if options.decimal and not options.csv:
        raise InputError("--decimal goes with --csv")
    tree = Tree.parse(read_argument(options.tree))
    if options.csv:
        from pyeml.cli.tables import add_results

        add_results(tree, options.csv, decimal=options.decimal, gates=options.gates)
        return 0
    point = read_point(options.values)
    if tree.guard and not is_inside(tree.guard, point):
        return _refuse(tree.guard, as_json=options.json)
    tree = tree.bare
    if options.gates:
        value = str(tree.gates(**{n: evaluate(leaf(n), point).number() for n in point}))
        if options.json:
            print_json({"value": value})
        else:
            print(value)
        return 0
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


def _refuse(guard: Guard, *, as_json: bool) -> int:
    if as_json:
        print_json({"value": "nan", "outside_domain": guard.domain})
    else:
        print("nan")
    kinds = ["finite values", *(f"{name} real" for name in guard.real)]
    domain = shorten("; ".join([*guard.domain, *kinds]), 200)
    progress(f"pyeml: the point is outside the tree's domain: {domain}")
    return 1
