"""The links of a chain: given operators and constants, and primitives with their witnesses."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from pyeml.chains.arithmetic import Arithmetic, doubles
from pyeml.chains.inverses import solved
from pyeml.formulas.formula import Formula
from pyeml.searching.distinct import GENERIC, Array
from pyeml.searching.table import Operator

PROBE = {"x": GENERIC[1], "y": GENERIC[0]}
"""The point at which expressions are told apart. Each primitive is real at x, or else at y."""


class Call(NamedTuple):
    """An expression: a function on its arguments, or a variable by its name."""

    head: Function | str
    arguments: tuple[Call, ...] = ()

    def parts(self) -> list[Call]:
        """List the expression and all that it is made of."""
        return [self, *(part for argument in self.arguments for part in argument.parts())]

    def variables(self) -> set[str]:
        """Return the names of the variables."""
        return {part.head for part in self.parts() if isinstance(part.head, str)}

    def renamed(self, old: str, new: str) -> Call:
        """Give a variable another name."""
        arguments = tuple(argument.renamed(old, new) for argument in self.arguments)
        return Call(new if self.head == old else self.head, arguments)

    @property
    def cost(self) -> int:
        """The uses of given operators, with every witness written out."""
        return sum(part.head.cost for part in self.parts() if isinstance(part.head, Function))

    def value(self, arithmetic: Arithmetic, point: Mapping[str, Any]) -> Any:
        """Evaluate through the witnesses, down to the given operators."""
        if isinstance(self.head, str):
            return point[self.head]
        return self.head.value(arithmetic, [a.value(arithmetic, point) for a in self.arguments])

    def __str__(self) -> str:
        name = self.head if isinstance(self.head, str) else self.head.name
        return f"{name}({', '.join(map(str, self.arguments))})" if self.arguments else name


@dataclass(eq=False)
class Function:
    """A function of up to three variables, or a constant."""

    name: str
    formula: Formula
    """What it is meant to be. A variable that is not among `variables` is one of `bound`."""
    variables: tuple[str, ...] = ()
    witness: Call | None = None
    """What it is, unless it was given."""
    bound: Mapping[str, float] = field(default_factory=dict)
    avoids: Sequence[tuple[int, float]] = ()
    """Positions with a value at which the witness fails."""
    _constant: dict[Arithmetic, Any] = field(default_factory=dict)

    @cached_property
    def cost(self) -> int:
        """The uses of given operators in one call."""
        return self.witness.cost if self.witness else int(bool(self.variables))

    def value(self, arithmetic: Arithmetic, arguments: Sequence[Any]) -> Any:
        """Evaluate the witness. A constant's witness may need a variable, and takes the probe's."""
        if arithmetic in self._constant:
            return self._constant[arithmetic]
        point = {**self.bound, **dict(zip(self.variables, arguments, strict=True))}
        if self.witness:
            value = self.witness.value(arithmetic, {**PROBE, **point})
        else:
            value = arithmetic(self.formula, point)
        if not self.variables:
            self._constant[arithmetic] = value
        return value

    def meant(self, *arguments: Array) -> Array:
        """Evaluate the formula, which is far quicker than the witness, and mostly agrees."""
        point = dict(zip(self.variables, arguments, strict=True))
        for position, value in self.avoids:
            name = self.variables[position]
            point[name] = np.where(abs(point[name] - value) < 1e-12, np.nan, point[name])
        return doubles(self.formula, {**self.bound, **point})

    @cached_property
    def operator(self) -> Operator:
        """The function, for the enumerator."""
        plain = all(arg.op == "var" for arg in self.formula.args)
        commutes = plain and self.formula.op in ("add", "mul", "avg", "hypot")
        return Operator(self.name, len(self.variables), self.meant, commutes)

    @cached_property
    def solutions(self) -> dict[int, Formula]:
        """The arguments that the value and the other arguments determine, by position."""
        names = self.variables[:1] if self.operator.commutes else self.variables
        return {k: found for k, name in enumerate(names) if (found := solved(self.formula, name))}
