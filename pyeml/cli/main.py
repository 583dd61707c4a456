"""The command line's options, and the handling of errors."""

from __future__ import annotations

import argparse
import importlib
import io
import os
import sys
from typing import NoReturn

from pyeml import __version__
from pyeml.errors import InputError, PyemlError
from pyeml.trees.writing import LANGUAGES, PICTURES, SYNTAXES

_STATUS = "Exit status: 0 done or proved, 1 refuted or failed, 2 bad input, 3 undecided."
_EVAL = """Print a tree's value. The error is tracked, and the precision raised until every printed
digit is right. One thing is taken on trust: a node that cannot be told from 0, or from the branch
cut, at the cap is taken to be exactly there. --json counts such nodes."""


class Parser(argparse.ArgumentParser):
    """Reports in one line, and takes `-x` for a formula rather than for an unknown option."""

    def error(self, message: str) -> NoReturn:
        """Refuse the command line."""
        raise InputError(f"{message} (see {self.prog} --help)")

    def _parse_optional(self, arg_string: str) -> None:
        short = arg_string.startswith("-") and not arg_string.startswith("--")
        if arg_string.startswith("--") and not arg_string[2:].partition("=")[0][1:].islower():
            short = True  # A doubled minus sign, as in --x.
        if short and arg_string not in self._option_string_actions:
            return None
        return super()._parse_optional(arg_string)  # type: ignore[return-value]


def _add_problem_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--var", action="append", default=[], metavar="NAME", help="read NAME as a variable")
    add("--assume", action="append", default=[], metavar="CONDITION", help='such as "0<x<1"')


def _add_mode_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--finite", action="store_true", help="no node takes Log 0; leaves out branch points")
    add("--complex", action="store_true", help="complex variables, unless --assume orders them")


def _seconds(text: str) -> float:
    seconds = float(text) if text.replace(".", "", 1).isdecimal() else 0
    if not 0 < seconds < 1e6:
        raise argparse.ArgumentTypeError("expected a positive number of seconds")
    return seconds


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("expected a whole number, 0 or more")
    return int(text)


def _parser() -> Parser:
    parser = Parser(
        prog="pyeml",
        description="Small trees of eml(x, y) = exp(x) − ln(y) for formulas, proved in Lean.",
        epilog=_STATUS,
    )
    parser.add_argument("--version", action="version", version=f"pyeml {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, description: str = "") -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name, help=summary, description=description or summary, epilog=_STATUS
        )
        sub.add_argument("--json", action="store_true", help="print the result as JSON")
        return sub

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
    _add_problem_options(sub)
    _add_mode_options(sub)

    sub = command("prove", "compile a formula, and have Lean check its certificate")
    sub.add_argument("formula", nargs="?", help="the formula, or - for standard input")
    sub.add_argument("--file", metavar="LIST", help="prove a file of formulas, one a line")
    sub.add_argument("-o", "--output", metavar="FILE.lean", help="keep the certificate")
    _add_problem_options(sub)
    _add_mode_options(sub)

    sub = command("eval", "print a tree's value", _EVAL)
    sub.add_argument("tree", help="the tree, or - to read it from standard input")
    sub.add_argument("values", nargs="*", metavar="NAME=VALUE", help="such as x=1.5 or y=pi/4")
    sub.add_argument("--digits", type=int, metavar="N", help="default: the nearest float")
    sub.add_argument(
        "--cap", type=int, default=2048, metavar="BITS", help="beyond the digits (default: 2048)"
    )
    sub.add_argument("--trace", action="store_true", help="show every gate's value first")
    sub.add_argument("--csv", metavar="FILE", help="print a table of points with a result column")
    sub.add_argument("--gates", action="store_true", help="run gate by gate in complex doubles")

    sub = command("verify", "prove or refute that a tree computes a formula")
    sub.add_argument("tree", help="the tree, or - to read it from standard input")
    sub.add_argument("formula", help="the formula, or - to read it from standard input")
    sub.add_argument("-o", "--output", metavar="FILE.lean", help="keep the certificate")
    sub.add_argument("--time", type=_seconds, default=60, metavar="S", help="limit (default: 60)")
    _add_problem_options(sub)

    sub = command("decompile", "print the formula that a tree computes")
    sub.add_argument("tree", help="the tree, or - to read it from standard input")
    sub.add_argument("-f", "--format", choices=("text", "latex", "sympy"), default="text")
    sub.add_argument("--time", type=_seconds, default=10, metavar="S", help="limit (default: 10)")

    sub = command("crosscheck", "compare the trees that Lean proved with mpmath's functions")
    sub.add_argument("--seed", type=int, default=0, help="for the random points (default: 0)")
    sub.add_argument(
        "--points",
        type=int,
        choices=range(1, 1001),
        metavar="N",
        default=40,
        help="random points for each primitive",
    )

    sub = command("extract", "write every proof as a LeanDojo data set")
    sub.add_argument("-o", "--output", required=True, metavar="DIR", help="the folder to write")
    sub.add_argument("--synthetic", type=_count, default=0, metavar="N", help="add N new theorems")
    sub.add_argument("--seed", type=int, default=0, help="for those and the splits (default: 0)")
    sub.add_argument("--replay", action="store_true", help="run every recorded step again in Lean")
    sub.add_argument("--url", default="pyeml", help="what each theorem's `url` field says")

    sub = command("report", "write web pages on the chain, the primitives and the limits")
    sub.add_argument("-o", "--output", required=True, metavar="DIR", help="the folder to write")

    command("install-lean", "fetch Lean into the cache, unless it is already here")
    command("build", "check the whole Lean library, and print its folder")
    return parser


def main(argv: list[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = argparse.Namespace()
    try:
        _, extra = _parser().parse_known_args(argv, options)
        if options.command == "eval" and not any(word.startswith("--") for word in extra):
            options.values += extra  # Values may follow the options.
        elif extra:
            raise InputError(f"unexpected {extra[0]!r} (put quotes around a formula with spaces)")
        module = importlib.import_module(f"pyeml.cli.{options.command.replace('-', '_')}")
        status: int = module.run(options)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (PyemlError, OSError) as error:
        from pyeml.cli.streams import report_error

        return report_error(error, as_json=getattr(options, "json", False))
    except KeyboardInterrupt:
        print("pyeml: interrupted", file=sys.stderr)
        return 130
    return status
