"""The command line's options, in a file for each group of commands."""

from __future__ import annotations

import argparse

from pyeml import __version__
from pyeml.cli.options import fitting, library, programs, searching, trees
from pyeml.cli.options.common import STATUS, Parser


def make_parser() -> Parser:
    """Return the parser of the whole command line."""
    parser = Parser(
        prog="pyeml",
        description="Small trees of eml(x, y) = exp(x) − ln(y) for formulas, proved in Lean.",
        epilog=STATUS,
    )
    parser.add_argument("--version", action="version", version=f"pyeml {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, description: str = "") -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name, help=summary, description=description or summary, epilog=STATUS
        )
        sub.add_argument("--json", action="store_true", help="print the result as JSON")
        return sub

    for group in (trees, searching, fitting, programs, library):
        group.add(command)
    return parser
