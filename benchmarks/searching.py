"""The time that `search` and `bootstrap` take, on every core, with no stored tree to start from.

Run with `python benchmarks/searching.py [table] [root] [chain]`.
"""

from __future__ import annotations

import argparse
import subprocess
import sys
import time

import pyeml
from pyeml.formulas.problem import read_problem
from pyeml.rules.records import PAPER, RECORDS
from pyeml.searching.search import Settings, search_problem


def table() -> None:
    """Search each entry of Table 4 but √x until no smaller size is left, and prove it."""
    total = 0.0
    for record in RECORDS:
        if PAPER in record.published and record.name != "sqrt":
            start = time.perf_counter()
            found = pyeml.search(
                record.formula, record.assume or None, finite=record.finite, from_nothing=True
            )
            total += (seconds := time.perf_counter() - start)
            print(
                f"{record.name:20} paper {record.published[PAPER]:3}  found {found.size:3}  "
                f"{found.status}  exhaustive to {found.exhaustive:3}  {seconds:5.1f} s",
                flush=True,
            )
    print(f"In all: {total:.0f} s")


def root() -> None:
    """√x for x > 0, with the time of each line of progress."""
    start = time.perf_counter()

    def report(message: str) -> None:
        print(f"{time.perf_counter() - start:5.1f} s  {message}", flush=True)

    settings = Settings(time=120, from_nothing=True)
    found = search_problem(read_problem("sqrt(x)", "x>0"), settings, report)
    report(f"size {found.size}, {found.status}, exhaustive to {found.exhaustive}")


def chain() -> None:
    """The chain from eml and 1: the best of three calls, and of three commands."""
    for check in (False, True):
        command = [sys.executable, "-m", "pyeml", "bootstrap", *["--no-check"] * (not check)]
        calls, commands = [], []
        for _ in range(3):
            start = time.perf_counter()
            assert not pyeml.bootstrap(check=check).missing
            calls.append(time.perf_counter() - start)
            subprocess.run(command, check=True, capture_output=True)
            commands.append(time.perf_counter() - start - calls[-1])
        print(f"check={check}: call {min(calls):.1f} s, command {min(commands):.1f} s", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (table, root, chain)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    pyeml.search("x-y")  # Compile the kernels and build the Lean library.
    for name in parser.parse_args().parts:
        parts[name]()
