"""The commands on one formula or tree."""

from __future__ import annotations

from pyeml.cli.options.common import Command, add_mode_options, add_problem_options, seconds
from pyeml.trees.writing import LANGUAGES, PICTURES, SYNTAXES

_EVAL = """Print a tree's value. The error is tracked, and the precision raised until every printed
digit is right. One thing is taken on trust: a node that cannot be told from 0, or from the branch
cut, at the cap is taken to be exactly there. --json counts such nodes."""


def add(command: Command) -> None:
    """Add the commands."""
    sub = command("compile", "print a formula's tree")
    sub.add_argument("formula", help="the formula, or - to read it from standard input")
    sub.add_argument(
        "-f",
        "--format",
        choices=[*SYNTAXES, *PICTURES, *LANGUAGES],
        default="eml",
        help="a syntax, a picture, or a function in another language",
    )
    sub.add_argument("--stats", action="store_true", help="print the tree's cost instead")
    add_problem_options(sub)
    add_mode_options(sub)

    sub = command("prove", "compile a formula, and have Lean check its certificate")
    sub.add_argument("formula", nargs="?", help="the formula, or - for standard input")
    sub.add_argument("--file", metavar="LIST", help="prove a file of formulas, one a line")
    sub.add_argument("-o", "--output", metavar="FILE.lean", help="keep the certificate")
    add_problem_options(sub)
    add_mode_options(sub)

    sub = command("eval", "print a tree's value", _EVAL)
    sub.add_argument("tree", help="the tree, or - to read it from standard input")
    sub.add_argument("values", nargs="*", metavar="NAME=VALUE", help="such as x=1.5 or y=pi/4")
    sub.add_argument("--digits", type=int, metavar="N", help="default: the nearest float")
    sub.add_argument(
        "--cap", type=int, default=2048, metavar="BITS", help="beyond the digits (default: 2048)"
    )
    sub.add_argument("--trace", action="store_true", help="show every gate's value first")
    sub.add_argument("--csv", metavar="FILE", help="print a table of points with a result column")
    sub.add_argument(
        "--decimal", choices=(".", ","), metavar="MARK", help="the table's, if in doubt: . or ,"
    )
    sub.add_argument("--gates", action="store_true", help="run gate by gate in complex doubles")

    sub = command("verify", "prove or refute that a tree computes a formula")
    sub.add_argument("tree", help="the tree, or - to read it from standard input")
    sub.add_argument("formula", help="the formula, or - to read it from standard input")
    sub.add_argument("-o", "--output", metavar="FILE.lean", help="keep the certificate")
    sub.add_argument("--time", type=seconds, default=60, metavar="S", help="limit (default: 60)")
    add_problem_options(sub)

    sub = command("decompile", "print the formula that a tree computes")
    sub.add_argument("tree", help="the tree, or - to read it from standard input")
    sub.add_argument("-f", "--format", choices=("text", "latex", "sympy"), default="text")
    sub.add_argument("--time", type=seconds, default=10, metavar="S", help="limit (default: 10)")
