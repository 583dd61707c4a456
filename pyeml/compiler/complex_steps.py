"""Telling a formula's complex steps from its real parts, and gathering their domain."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from pyeml.compiler.claims import Apart, Because, Marked
from pyeml.compiler.complex_points import apart, plain_condition
from pyeml.compiler.normaliser import Normaliser, StepError
from pyeml.errors import shorten
from pyeml.formulas.domain import step_conditions
from pyeml.formulas.formula import ZERO, Condition, Formula, substitute
from pyeml.rules.complex import DOMAINS
from pyeml.rules.patterns import condition, is_complex, pattern

_ORDERED = ("abs", "relu", "min", "max")
_NEVER_ZERO = {
    "i": "Complex.I_ne_zero",
    "exp": "Complex.exp_ne_zero",
    "pow_or_one": "Facts.powOrOne_ne",
}
_KEEPS_NONZERO = {"mul": "mul_ne_zero", "div": "div_ne_zero", "neg": "Facts.neg_ne"}


class ComplexSteps:
    """The complex steps of one compilation. Equal steps are one object.

    A real part stands under a step with the op "cast", and is left to the real compiler.
    """

    def __init__(self, normaliser: Normaliser, variables: Collection[str]) -> None:
        self.normaliser = normaliser
        self.variables = variables
        """Those that are complex."""
        self.steps: dict[Any, Formula] = {}
        self.hypotheses: list[tuple[Condition, Formula | None]] = []
        self.known: dict[Condition, Because] = {}
        self.zero = self.cast(ZERO)

    def make(self, op: str, args: tuple[Formula, ...] = (), data: Any = None) -> Formula:
        """Return the step with these parts."""
        step = self.steps.get((op, args, data))
        if step is None:
            step = self.steps[op, args, data] = Formula(op, args, data)
            self._learn_nonzero(step)
        return step

    def cast(self, real: Formula) -> Formula:
        """Return a real formula, whose domain is known to hold, as a complex number."""
        return self.steps.setdefault(str(real), Formula("cast", (real,)))

    def read(self, formula: Formula) -> Formula:
        """Mark a user's formula. A part stays real if its complex value is sure to be the same."""
        marked: dict[Formula, Formula] = {}
        for step in formula.steps():
            leaf = step.op == "i" or (step.op == "var" and step.data in self.variables)
            if not leaf and marked.keys().isdisjoint(step.args) and self._stays_real(step):
                continue
            if step.op in _ORDERED:
                raise StepError(f"{step.op} takes real arguments only", step)
            args = tuple(marked.get(arg) or self._real_part(arg) for arg in step.args)
            for needed in self.conditions(step.op, args, step.data):
                self.require(needed, step)
            marked[step] = self.make(step.op, args, step.data)
        return marked.get(formula) or self._real_part(formula)

    def _real_part(self, real: Formula) -> Formula:
        self.normaliser(real, users=True)
        return self.cast(real)

    def _stays_real(self, step: Formula) -> bool:
        for needed in step_conditions(step):
            for arg in step.args:
                self.normaliser(arg, users=True)
            if needed.relation != "!=" and not self.normaliser.holds(needed):
                return False
        return True

    def fill(self, text: str | Formula, values: Mapping[str, Formula]) -> Formula:
        """Fill in a pattern. Complex parameters take marked steps, and real ones real formulas."""
        shape = pattern(text) if isinstance(text, str) else text
        if not is_complex(shape):
            return self.cast(substitute(shape, values))
        if shape.op == "var":
            return values[shape.data]
        return self.make(shape.op, tuple(self.fill(arg, values) for arg in shape.args), shape.data)

    def filled(self, text: str, values: Mapping[str, Formula]) -> Condition:
        """Fill in a condition."""
        left, relation, right = condition(text)
        return Condition(self.fill(left, values), relation, self.fill(right, values))

    def conditions(self, op: str, args: tuple[Formula, ...], data: Any) -> list[Condition]:
        """List what a complex step asks of its arguments."""
        texts = ("z != 0",) if op == "ipow" and data < 0 else DOMAINS.get(op, ())
        return [self.filled(text, dict(zip("zw", args, strict=False))) for text in texts]

    def require(self, needed: Condition, step: Formula | None) -> None:
        """Narrow the domain to where a condition holds."""
        left, relation, right = needed
        if relation == "^":  # Say it more simply, where the exponent's sign is known.
            if right.op == "cast" and self.normaliser.holds(Condition(ZERO, "<=", right.args[0])):
                return
            negative = right.op == "cast" and self.normaliser.holds(
                Condition(right.args[0], "<", ZERO)
            )
            if negative or right.op == "i" or self.nonzero(left):
                needed = Condition(left, "!=", self.zero)
        if self.why(needed):
            return
        if needed.left.variables() or needed.right.variables():
            self.hypotheses.append((needed, step))
            self.known[needed] = Because(f"g{len(self.hypotheses)}")
            return
        if not apart(needed, {}):
            message = (
                f"this step needs {shorten(plain_condition(needed))}, which does not seem to hold"
            )
            raise StepError(message, step or ZERO)
        self.known[needed] = Because("id", Apart(needed))

    def domain(self) -> list[str]:
        """Write the hypotheses for a user."""
        return [plain_condition(needed) for needed, _ in self.hypotheses]

    def why(self, needed: Condition) -> Because | None:
        """Return the reason why a condition holds, if one is known."""
        left, relation, right = needed
        if needed not in self.known and relation == "!=" and left.op == right.op == "cast":
            real = Condition(left.args[0], "!=", right.args[0])
            if self.normaliser.holds(real):
                self.known[needed] = Because("Facts.ofReal_ne_ofReal", real)
        return self.known.get(needed)

    def nonzero(self, step: Formula) -> Because | None:
        """Return the reason why a step is not 0, if one is known."""
        return self.why(Condition(step, "!=", self.zero))

    def _learn_nonzero(self, step: Formula) -> None:
        reason = None
        if step.op in _NEVER_ZERO:
            reason = Because(_NEVER_ZERO[step.op], *map(Marked, step.args))
        elif step.op in _KEEPS_NONZERO and all(reasons := list(map(self.nonzero, step.args))):
            reason = Because(_KEEPS_NONZERO[step.op], *reasons)
        if reason:
            self.known[Condition(step, "!=", self.zero)] = reason
