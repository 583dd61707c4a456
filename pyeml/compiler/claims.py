"""Why a derivation that yields one formula also yields another, equal one."""

from __future__ import annotations

from typing import NamedTuple

from pyeml.formulas.formula import Formula
from pyeml.rules.rule import Step


class Rearranged(NamedTuple):
    """`subject` has the same terms ("sum") or factors ("product"), or is the same text ("")."""

    kind: str
    subject: Formula


class Denormalised(NamedTuple):
    """The derivation yields the normal form of `subject`."""

    subject: Formula


def claimed(steps: list[Step], claim: Rearranged | Denormalised) -> list[Step]:
    """Restate each derivation."""
    return [step.because(claim) for step in steps]
