"""The command on stack programs."""

from __future__ import annotations

from pyeml.cli.options.common import Command, seconds
from pyeml.trees.writing import SYNTAXES

_PROGRAM = """Collapse a stack program to a polynomial, compile that, check that all agree, and
print the tree. The file has one instruction a line: PUSH 3, POP, DUP, SWAP, OVER, ROT, ADD, SUB,
MUL, NOP or HALT. Each PUSH brings in a variable, and its literal is that variable's test value."""


def add(command: Command) -> None:
    """Add the commands."""
    sub = command("program", "print a stack program's tree, checked against it", _PROGRAM)
    sub.add_argument("file", help="the program, or - to read it from standard input")
    sub.add_argument(
        "-f",
        "--format",
        choices=[*SYNTAXES, "polynomial"],
        default="eml",
        help="the tree's syntax, or the polynomial instead",
    )
    sub.add_argument("--prove", action="store_true", help="have Lean check tree against program")
    sub.add_argument("-o", "--output", metavar="FILE.lean", help="prove, and keep the certificate")
    sub.add_argument("--fit", action="store_true", help="recover the polynomial from samples too")
    sub.add_argument("--time", type=seconds, default=10, metavar="S", help="limit for --fit")
