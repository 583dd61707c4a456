"""Reading a stack program: one instruction a line, in any letter case, with `#` comments."""

from __future__ import annotations

import io
import re
from fractions import Fraction

from pyeml import limits
from pyeml.errors import InputError, shorten
from pyeml.programs.machine import NAMES, Instruction, Program

_LITERAL = re.compile(r"[+-]?(\d+/0*[1-9]\d*|(\d+\.?\d*|\.\d+)([eE][+-]?\d\d?)?)", re.ASCII)


def read_program(text: str) -> Program:
    """Read a program, and refuse one that underflows or leaves no result."""
    instructions: list[Instruction] = []
    for line, content in enumerate(io.StringIO(text, newline=None), 1):
        if words := content.partition("#")[0].split(maxsplit=1):
            instructions.append(_instruction(line, *words))
        if len(instructions) > limits.PROGRAM_INSTRUCTIONS:
            raise instructions[-1].error(f"over {limits.PROGRAM_INSTRUCTIONS:,} instructions")
    if not instructions:
        raise InputError("the program has no instruction")
    end = next((k + 1 for k, step in enumerate(instructions) if step.name == "HALT"), None)
    program = Program(tuple(instructions[:end]))
    pushes = [step for step in program.instructions if step.name == "PUSH"]
    if len(pushes) > limits.PROGRAM_VARIABLES:
        raise pushes[limits.PROGRAM_VARIABLES].error(f"over {limits.PROGRAM_VARIABLES} PUSHes")
    program.run(0 for _ in pushes)
    return program


def _instruction(line: int, word: str, rest: str = "") -> Instruction:
    step, rest = Instruction(word.upper(), line), rest.strip()
    if step.name not in NAMES:
        raise step.error(f"unknown instruction {shorten(word)!r}: use {', '.join(NAMES)}")
    if step.name != "PUSH":
        if rest:
            raise step.error(f"unexpected {shorten(rest)!r}: {step.name} stands alone on its line")
        return step
    if len(rest) > limits.PROGRAM_LITERAL:
        raise step.error(f"the literal has over {limits.PROGRAM_LITERAL} characters")
    literal = rest.replace("−", "-")
    if not _LITERAL.fullmatch(literal):
        found = f", not {rest!r}" if rest else ""
        raise step.error(f"PUSH takes one number, such as 3, -0.5 or 2/7{found}")
    return step._replace(literal=Fraction(literal))
