"""`pyeml program`."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from typing import Any

from pyeml.cli.streams import print_json, progress, read_file
from pyeml.compiler.compile import compile_problem
from pyeml.errors import PyemlError, shorten
from pyeml.formulas.problem import read_problem
from pyeml.output import check_destination, write_atomically
from pyeml.programs import Program, read_program
from pyeml.programs.agreement import Comparison, compare

_FAULTS = ("missing", "spurious", "inexact")


def run(options: Namespace) -> int:
    """Print the tree, if program, polynomial and tree agree."""
    if options.output:
        check_destination(Path(options.output), options.file)
    program = read_program(read_file(options.file))
    polynomial = str(program.expression)
    compiled = compile_problem(read_problem(polynomial))
    tree = compiled.tree
    comparisons = []
    for comparison in compare(program, program.polynomial, tree):
        if not comparison.agree:
            raise _disagreement(comparison)
        comparisons.append(comparison)
    recovery = _recovery(program, options.time) if options.fit else None
    statement = None
    if options.prove or options.output:
        from pyeml.programs.certificate import prove_program

        statement, source = prove_program(program, compiled, progress)
        if options.output:
            write_atomically(Path(options.output), source)

    if options.json:
        print_json(
            {
                "variables": program.variables,
                "polynomial": polynomial,
                "tree": tree.text("eml" if options.format == "polynomial" else options.format),
                "size": tree.size,
                "checks": [*map(_record, comparisons)],
                "statement": statement,
                "fit": recovery,
            }
        )
    else:
        print(polynomial if options.format == "polynomial" else tree.text(options.format))
    if options.format != "polynomial":
        progress(f"Polynomial: {shorten(polynomial, 400)}")
    progress(f"At the test values: {shorten(str(comparisons[0].program), 400)}")
    progress(
        f"Program, polynomial and tree ({tree.size:,} nodes) agree at {len(comparisons)} points."
    )
    if statement:
        progress(f"Proved in Lean:\n{statement}")
    if recovery:
        progress(f"Fitted to samples: {shorten(recovery['formula'], 400)}")
        faults = [f"{kind}: {', '.join(recovery[kind])}" for kind in _FAULTS if recovery[kind]]
        verdict = shorten("; ".join(faults), 400) or "the same, with the same coefficients"
        progress(f"Its monomials, against the program's: {verdict}.")
    return int(recovery is not None and not recovery["agrees"])


def _recovery(program: Program, seconds: float) -> dict[str, Any]:
    from pyeml.regression.fitting import Settings
    from pyeml.regression.programs import recover

    found = recover(program, Settings(seconds))
    best = found.fit.best
    return {
        "formula": best.formula,
        "error": best.error,
        "agrees": found.agrees,
        **{kind: getattr(found, kind) for kind in _FAULTS},
    }


def _record(comparison: Comparison) -> dict[str, Any]:
    return {
        "point": {name: str(value) for name, value in comparison.point.items()},
        "program": str(comparison.program),
        "polynomial": str(comparison.polynomial),
        "tree": comparison.tree,
    }


def _disagreement(comparison: Comparison) -> PyemlError:
    record = _record(comparison)
    point = " ".join(f"{name}={value}" for name, value in record.pop("point").items())
    values = ", ".join(f"the {what} gives {shorten(value)}" for what, value in record.items())
    return PyemlError(f"disagreement at {point}: {values}")
