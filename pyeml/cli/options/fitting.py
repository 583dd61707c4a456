"""The command that finds a formula in data."""

from __future__ import annotations

from pyeml.cli.options.common import Command, count, seconds
from pyeml.trees.writing import SYNTAXES

_FIT = """Find a short formula for one column of a table, in terms of the other columns of numbers.
The formula goes to standard output, and how well it fits to standard error. A proof shows that the
tree equals the formula. It does not show that the formula is the law behind the data."""


def add(command: Command) -> None:
    """Add the commands."""
    add = command("fit", "find a formula in a table of data", _FIT).add_argument
    add("data", metavar="DATA.csv", help="a table with a header, or - for standard input")
    add("--target", required=True, metavar="COLUMN", help="the column to explain")
    add("--use", action="append", default=[], metavar="COLUMN", help="use only these; repeatable")
    add("--ignore", action="append", default=[], metavar="COLUMN", help="leave out; repeatable")
    add("--skip-missing", action="store_true", help="leave out rows with a missing value")
    add("--decimal", choices=(".", ","), metavar="MARK", help="the table's, if in doubt: . or ,")
    add("--time", type=seconds, default=10, metavar="S", help="limit (default: 10)")
    add("--seed", type=count, default=0, metavar="N", help="picks the held-out rows (default: 0)")
    add("-f", "--format", choices=SYNTAXES, help="print the tree instead, in this syntax")
    add("--plot", metavar="FILE", help="draw the fit and its residuals: .png, .svg or .pdf")
    add("--prove", action="store_true", help="have Lean check that the tree equals the formula")
    add("-o", "--output", metavar="FILE.lean", help="prove, and keep the certificate")
    add("--method", choices=("search", "gradient"), help="default: search")
    add("--depth", type=count, metavar="N", help="train a master formula of this depth")
    add("--teacher", choices=("kan", "mlp"), help="train on a smooth teacher first")
    add("--start", metavar="TREE", help="train from this tree")
