"""`pyeml prove`."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from typing import Any

from pyeml.certificates.files import certificate_file
from pyeml.cli.lists import lines_of, read_line
from pyeml.cli.streams import print_json, progress, read_argument, read_file
from pyeml.errors import InputError, PyemlError, shorten
from pyeml.formulas.problem import Problem, read_problem
from pyeml.output import check_destination, write_atomically
from pyeml.proving import Certificate, certify, check, prove_problem


def run(options: Namespace) -> int:
    """Prove one formula, or a list of them."""
    if (options.formula is None) == (options.file is None):
        raise InputError("give either a formula or --file LIST")
    if options.output:
        check_destination(Path(options.output), options.file)
    return _prove_list(options) if options.file else _prove_one(options)


def _in_mode(problem: Problem, options: Namespace) -> Problem:
    return problem._replace(finite=options.finite, complex=options.complex)


def _summary(certificate: Certificate) -> dict[str, Any]:
    return {
        "status": "proved",
        "size": certificate.tree.size,
        "tree": certificate.tree.text(),
        "statement": certificate.statement,
        "point": {name: str(value) for name, value in certificate.point.items()},
    }


def _prove_one(options: Namespace) -> int:
    problem = read_problem(read_argument(options.formula), options.assume, options.var)
    certificate = prove_problem(_in_mode(problem, options), progress)
    if options.output:
        write_atomically(Path(options.output), certificate.source)
    if options.json:
        print_json(_summary(certificate))
    else:
        print(certificate.statement)
    progress(f"Proved in Lean, for a tree of {certificate.tree.size:,} nodes.")
    return 0


def _prove_list(options: Namespace) -> int:
    lines = dict(lines_of(read_file(options.file)))
    if not lines:
        raise InputError(f"{options.file} holds no formula")
    certificates: dict[int, Certificate] = {}
    faults: dict[int, PyemlError] = {}

    def fail(number: int, error: PyemlError) -> None:
        faults[number] = error
        progress(f"pyeml: line {number}: {error}")

    for number, line in lines.items():
        try:
            certificates[number] = certify(
                _in_mode(read_line(line, options.assume, options.var), options)
            )
        except PyemlError as error:
            fail(number, error)
    numbers = list(certificates)
    results = check([certificate.theorem for certificate in certificates.values()], progress)
    for done, (index, fault) in enumerate(results, 1):
        if fault:
            fail(numbers[index], fault)
        if done % 12 == 0:
            progress(f"Checked {done} of {len(numbers)}")
    proved = {number: c for number, c in certificates.items() if number not in faults}

    if options.json:
        records = {n: _summary(c) for n, c in proved.items()}
        records |= {n: {"status": "not proved", "error": str(e)} for n, e in faults.items()}
        print_json([{"line": n, "formula": line, **records[n]} for n, line in lines.items()])
    else:
        for number, line in lines.items():
            verdict = (
                f"proved, {proved[number].tree.size:,} nodes" if number in proved else "FAILED"
            )
            print(f"line {number}: {verdict}: {shorten(line, 200)}")
    progress(f"Proved {len(proved)} of {len(lines)} formulas.")
    if options.output and faults and Path(options.output).exists():
        progress(f"{options.output} was left as it was, since not every line was proved.")
    elif options.output and proved:
        theorems = {f"Line{number}": c.theorem for number, c in proved.items()}
        write_atomically(Path(options.output), certificate_file(theorems))
    return min((error.exit_status for error in faults.values()), default=0)
