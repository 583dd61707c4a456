"""`pyeml verify`."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from pyeml.cli.streams import print_json, progress, read_argument
from pyeml.errors import InputError, shorten
from pyeml.formulas.problem import read_problem
from pyeml.output import check_destination, write_atomically
from pyeml.trees.tree import Tree
from pyeml.verifier.traits import Trait
from pyeml.verifier.verify import Verdict, verify_tree

_STATUS = {"proved": 0, "refuted": 1, "undecided": 3}


def run(options: Namespace) -> int:
    """Print the verdict."""
    if options.tree == options.formula == "-":
        raise InputError("only one of the tree and the formula can come from standard input")
    if options.output:
        check_destination(Path(options.output))
    tree = Tree.parse(read_argument(options.tree))
    names = [*options.var, *tree.variables]
    problem = read_problem(read_argument(options.formula), options.assume, names)
    verdict = verify_tree(tree, problem, options.time, progress)
    if options.output and verdict.certificate:
        write_atomically(Path(options.output), verdict.certificate.source)
    if options.json:
        print_json(record(verdict))
    else:
        print("\n".join(_lines(verdict)))
    return _STATUS[verdict.status]


def _lines(verdict: Verdict) -> list[str]:
    lines = [verdict.status]
    if verdict.status == "refuted":
        where = ", ".join(f"{name} = {value}" for name, value in verdict.point.items())
        lines += [f"at {where}"] * bool(where)
        lines += [f"tree:    {verdict.tree_value}", f"formula: {verdict.formula_value}"]
    if verdict.certificate:
        lines.append(verdict.certificate.statement)
    else:
        lines.append(f"They agree numerically at {verdict.agreed} points, which proves nothing.")
        lines.append(f"The proof stopped: {verdict.reason}")
        if verdict.stopped_at:
            lines.append(f"at the sub-tree {shorten(repr(verdict.stopped_at), 400)}")
    return lines + trait_lines(verdict)


def trait_lines(verdict: Verdict) -> list[str]:
    """Say whether the tree is finite, and whether it is fragile."""
    return [
        _trait("finite", verdict.finite, "yes", "no"),
        _trait("rounding", verdict.right_under_rounding, "right", "fragile"),
    ]


def _trait(name: str, trait: Trait, yes: str, no: str) -> str:
    answer = "unknown" if trait.holds is None else yes if trait.holds else no
    return f"{name}: {answer}" + f" ({trait.detail})" * bool(trait.detail)


def record(verdict: Verdict) -> dict[str, object]:
    """Return a verdict as plain data."""
    return {
        **vars(verdict),
        "certificate": verdict.certificate and verdict.certificate.statement,
        "point": {name: str(value) for name, value in verdict.point.items()},
        "stopped_at": verdict.stopped_at and verdict.stopped_at.rpn(),
        "finite": verdict.finite._asdict(),
        "right_under_rounding": verdict.right_under_rounding._asdict(),
    }
