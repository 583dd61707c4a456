"""The certificate of a compilation."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pyeml.certificates.certificate import Frame, Theorem
from pyeml.certificates.complex import ComplexFrame
from pyeml.certificates.derivations import replay
from pyeml.compiler.compile import Compiled
from pyeml.compiler.witness import Point


def write_theorem(
    compiled: Compiled, variables: Sequence[str] | None = None
) -> tuple[Theorem, Point]:
    """State and prove what a compiled tree computes, and that its domain has a point."""
    problem, normaliser = compiled.problem, compiled.normaliser
    variables = problem.formula.variables() if variables is None else variables
    frame: Frame
    if compiled.complex:
        frame = ComplexFrame(compiled, variables)
    else:
        frame = Frame(
            compiled.tree, problem, variables, [h.condition for h in normaliser.hypotheses]
        )
    point = frame.some_point()
    prove = partial(replay, compiled.derivation, frame.types, problem.finite)
    return frame.correct(point, frame.block(normaliser, prove)), point
