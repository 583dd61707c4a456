"""The commands that search."""

from __future__ import annotations

from pyeml.cli.options.common import Command, add_problem_options, count, seconds
from pyeml.limits import SEARCH_MEMORY
from pyeml.trees.writing import SYNTAXES

_SEARCH = """Look for a formula's shortest tree, and prove it. Ctrl-C ends the search with the best
tree so far. The status is 0 for a proved tree, 3 for an undecided one, and 1 if there is none."""


def add(command: Command) -> None:
    """Add the commands."""
    sub = command("search", "look for a formula's shortest tree", _SEARCH)
    option = sub.add_argument
    option("formula", help="the formula, or - to read it from standard input")
    option("-f", "--format", choices=list(SYNTAXES), default="eml", help="the tree's syntax")
    option("-o", "--output", metavar="FILE.lean", help="keep the certificate")
    add_problem_options(sub)
    option("--finite", action="store_true", help="only trees in which no node takes Log 0")
    option("--robust", action="store_true", help="only trees that are right under rounding")
    option("--max-size", type=count, metavar="K", help="only trees of at most K nodes")
    option("--from-nothing", action="store_true", help="do not start from the compiled tree")
    option("--time", type=seconds, default=60, metavar="S", help="before the proof (default: 60)")
    option(
        "--memory",
        type=count,
        default=SEARCH_MEMORY,
        metavar="MB",
        help="for tables (default: %(default)s)",
    )
    option("--checkpoint", metavar="FILE", help="save progress here, and resume from it")
    option("--scheduler", metavar="ADDRESS", help="run the join on this Dask cluster")

    sub = command("bootstrap", "find a chain from some operators to the 36 primitives")
    option = sub.add_argument
    option("--operator", action="append", metavar="FORMULA", help="repeatable (default: eml)")
    option(
        "--constants",
        action="extend",
        nargs="*",
        metavar="VALUE",
        help="such as e, -inf or none (default: 1)",
    )
    option("-f", "--format", choices=("text", "dot"), default="text", help="dot draws the DAG")
    option("--time", type=seconds, default=60, metavar="S", help="for the search (default: 60)")
    option("--no-check", action="store_true", help="do not test each witness on its domain")
