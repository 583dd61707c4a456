"""Collapsing a program to a polynomial, by running it in SymPy's sparse ring."""

from __future__ import annotations

from typing import Any

import sympy

from pyeml import limits
from pyeml.programs.machine import Instruction, Program, calculate

_TOO_LONG = 10**limits.NUMBER_DIGITS


def degree(polynomial: Any) -> int:
    """Return the total degree, which is 0 for the zero polynomial."""
    return max(map(sum, polynomial), default=0)


def expand(program: Program) -> Any:
    """Return the program's polynomial, or refuse at the first instruction past a limit."""
    _, *generators = sympy.ring([sympy.Symbol(name) for name in program.variables], sympy.ZZ)
    work = 0

    def apply(step: Instruction, a: Any, b: Any) -> Any:
        nonlocal work
        work += len(a) * len(b) if step.name == "MUL" else len(a) + len(b)
        if work > limits.PROGRAM_WORK:
            raise step.error(f"expanding takes over {limits.PROGRAM_WORK:,} operations on terms")
        if step.name == "MUL" and degree(a) + degree(b) > limits.PROGRAM_DEGREE:
            raise step.error(f"the polynomial's degree is over {limits.PROGRAM_DEGREE}")
        result = calculate(step, a, b)
        if len(result) > limits.PROGRAM_TERMS:
            raise step.error(f"the polynomial has over {limits.PROGRAM_TERMS} terms")
        if max(map(abs, result.values()), default=0) >= _TOO_LONG:
            raise step.error(f"a coefficient has over {limits.NUMBER_DIGITS:,} digits")
        return result

    return program.run(generators, apply)
