"""Why steps hold: the notes from which a certificate's proofs are written."""

from __future__ import annotations

from typing import Any, NamedTuple

from pyeml.formulas.formula import Condition, Formula
from pyeml.rules.rule import Step


class Rearranged(NamedTuple):
    """`subject` has the same terms ("sum") or factors ("product"), or is the same text ("")."""

    kind: str
    subject: Formula


class Denormalised(NamedTuple):
    """The derivation yields the normal form of `subject`."""

    subject: Formula


class Because:
    """A lemma and its arguments: text, real formulas and conditions, and the other notes here."""

    __slots__ = ("arguments", "lemma")

    def __init__(self, lemma: str, *arguments: Any) -> None:
        self.lemma = lemma
        self.arguments = arguments


class Cited(NamedTuple):
    """The reasons for a rule's conditions."""

    reasons: tuple[Because, ...]


class Simplified(NamedTuple):
    """The equation between a formula and its normal form."""

    formula: Formula


class Whole(NamedTuple):
    """The equation between a whole real number and the integer."""

    value: int


class Marked(NamedTuple):
    """A formula with complex steps."""

    formula: Formula


class Apart(NamedTuple):
    """A condition on complex constants, which intervals establish."""

    condition: Condition


def claimed(steps: list[Step], claim: Rearranged | Denormalised | Because) -> list[Step]:
    """Restate each derivation."""
    return [step.because(claim) for step in steps]
