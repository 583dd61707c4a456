"""The stack machine. `EmlLean/Program.lean` defines the same one."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from pyeml.errors import InputError

T = TypeVar("T")

ARITHMETIC = {"ADD": operator.add, "SUB": operator.sub, "MUL": operator.mul}
SHUFFLES = {
    "POP": ("a", ""),
    "DUP": ("a", "aa"),
    "SWAP": ("ab", "ba"),
    "OVER": ("ab", "aba"),
    "ROT": ("abc", "bca"),
    "NOP": ("", ""),
}
"""The top of the stack before and after, with the topmost value on the right."""
NAMES = ("PUSH", *SHUFFLES, *ARITHMETIC, "HALT")


class Instruction(NamedTuple):
    """One instruction, and where it stands in its file."""

    name: str
    line: int
    literal: Fraction = Fraction(0)
    """For a PUSH, its variable's test value."""

    def error(self, message: str) -> InputError:
        """Return an error that names this instruction's line."""
        return InputError(f"line {self.line}: {message}")


def calculate(instruction: Instruction, a: T, b: T) -> T:
    """Apply ADD, SUB or MUL with the values' own operators."""
    result: T = ARITHMETIC[instruction.name](a, b)
    return result


@dataclass(frozen=True)
class Program:
    """The instructions that run: those up to the first HALT. `read_program` makes one."""

    instructions: tuple[Instruction, ...]

    @property
    def test_values(self) -> dict[str, Fraction]:
        """Each PUSH's variable, named after the instruction's address, with its literal."""
        steps = enumerate(self.instructions)
        return {f"x{address}": step.literal for address, step in steps if step.name == "PUSH"}

    @property
    def variables(self) -> tuple[str, ...]:
        """The variables in the order of their PUSHes, whether or not the result holds them."""
        return tuple(self.test_values)

    @cached_property
    def polynomial(self) -> Any:
        """The result, expanded: an element of SymPy's sparse ring over the variables."""
        from pyeml.programs.polynomial import expand

        return expand(self)

    @cached_property
    def expression(self) -> Any:
        """The polynomial as a SymPy expression."""
        return self.polynomial.as_expr()

    def run(self, inputs: Iterable[T], apply: Callable[[Instruction, T, T], T] = calculate) -> T:
        """Return the final top of the stack, given one input for each variable."""
        given = list(inputs)[::-1]
        if len(given) != len(self.variables):
            raise InputError(f"the program takes {len(self.variables)} inputs, not {len(given)}")
        stack: list[T] = []
        for step in self.instructions:
            if step.name == "PUSH":
                stack.append(given.pop())
            elif step.name in ARITHMETIC:
                stack.append(apply(step, *_take(stack, 2, step)))
            elif step.name in SHUFFLES:
                before, after = SHUFFLES[step.name]
                taken = _take(stack, len(before), step)
                stack += [taken[before.index(letter)] for letter in after]
        if not stack:
            raise self.instructions[-1].error(
                "the stack is empty at the end, so there is no result"
            )
        return stack[-1]

    def __call__(self, /, **point: Any) -> Any:
        """Run in doubles on numbers or arrays, given by variable name, with broadcasting."""
        import numpy as np

        from pyeml.numerics.evaluate import bind

        arrays = [np.asarray(value, float) for value in bind(self.variables, point).values()]
        return np.array(self.run(np.broadcast_arrays(*arrays)))[()]


def _take(stack: list[T], count: int, step: Instruction) -> Sequence[T]:
    if len(stack) < count:
        raise step.error(f"stack underflow: {step.name} takes {count}, and finds {len(stack)}")
    return [stack.pop() for _ in range(count)][::-1]
