"""What the options of several commands share."""

from __future__ import annotations

import argparse
from typing import NoReturn, Protocol

from pyeml.errors import InputError

STATUS = "Exit status: 0 done or proved, 1 refuted or failed, 2 bad input, 3 undecided."


class Command(Protocol):
    """Adds a subcommand."""

    def __call__(self, name: str, summary: str, description: str = "") -> argparse.ArgumentParser:
        """Return the new subcommand's parser."""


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


def add_problem_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that go with a formula."""
    add = parser.add_argument
    add("--var", action="append", default=[], metavar="NAME", help="read NAME as a variable")
    add("--assume", action="append", default=[], metavar="CONDITION", help='such as "0<x<1"')


def add_mode_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that pick a set of rules."""
    add = parser.add_argument
    add("--finite", action="store_true", help="no node takes Log 0; leaves out branch points")
    add("--complex", action="store_true", help="complex variables, unless --assume orders them")


def seconds(text: str) -> float:
    """Read a time limit."""
    value = float(text) if text.replace(".", "", 1).isdecimal() else 0
    if not 0 < value < 1e6:
        raise argparse.ArgumentTypeError("expected a positive number of seconds")
    return value


def count(text: str) -> int:
    """Read a whole number."""
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("expected a whole number, 0 or more")
    return int(text)
