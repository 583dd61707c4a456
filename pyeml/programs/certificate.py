"""The certificate that a compiled tree computes a program.

It adds one step to the polynomial's certificate: Lean's kernel expands the program on its own.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pyeml.certificates.certificate import point_text
from pyeml.certificates.compiled import write_theorem
from pyeml.certificates.files import imports_for, render
from pyeml.certificates.reflection import BY_KERNEL, array_syntax
from pyeml.compiler.compile import Compiled
from pyeml.errors import PyemlError, shorten
from pyeml.formulas.formula import Formula
from pyeml.graphs import flatten
from pyeml.lean import library
from pyeml.lean.runner import faults, run_lean
from pyeml.lean.toolchain import Progress, silent
from pyeml.programs.machine import Program


class ProgramCertificate(NamedTuple):
    """A theorem about a program and a tree, and the Lean file that holds it."""

    statement: str
    source: str


def program_syntax(program: Program) -> str:
    """Write a program as an `Eml.Program`."""
    return f"[{', '.join(f'.{step.name.lower()}' for step in program.instructions)}]"


def _ring_syntax(formula: Formula, variables: Sequence[str]) -> str:
    """Write a polynomial as a `Lean.Grind.CommRing.Expr`."""

    def parts(step: Formula) -> Sequence[Formula | str]:
        if step.op == "num":
            return (f"(.num ({step.data}))",)
        if step.op == "var":
            return (f"(.var {variables.index(step.data)})",)
        if step.op == "ipow":
            return "(.pow ", step.args[0], f" {step.data})"
        return f"(.{step.op}", *[part for arg in step.args for part in (" ", arg)], ")"

    return flatten(formula, parts)


def prove_program(
    program: Program, compiled: Compiled, progress: Progress = silent
) -> ProgramCertificate:
    """Have Lean check that the compiled tree computes the program, at all real inputs."""
    names = program.variables
    polynomial, _ = write_theorem(compiled, names)
    statement = (
        f"theorem computes ({' '.join(names)} : ℝ) :\n"
        f"    ∃ v, program.run [{', '.join(names)}] = some v ∧ "
        f"tree.eval {point_text(names)} = .real v"
    )
    expression = _ring_syntax(compiled.problem.formula, names)
    theorem = polynomial._replace(
        lemmas=[
            *polynomial.lemmas,
            "\n  ".join([f"{polynomial.statement} := by", *polynomial.proof]),
            "/-- The program. Each `push` takes the next input. -/\n"
            f"def program : Program := {program_syntax(program)}",
        ],
        statement=statement,
        proof=[
            f"have ran := program.run_eq_denote {array_syntax(names)} {expression} {BY_KERNEL}",
            f"exact ⟨_, ran, correct {' '.join(names)}⟩",
        ],
    )
    imports = ("EmlLean.ProgramPolynomial", *imports_for([polynomial]))
    source = render("certificate", theorems={"Certificate": theorem}, imports=imports)
    if found := faults(run_lean(source, library.built(imports, progress))):
        raise PyemlError(f"Lean rejected the certificate: {shorten(found[0].text, 400)}")
    return ProgramCertificate(statement, source)
