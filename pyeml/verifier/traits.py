"""Two things that every verdict reports: whether the tree is finite, and whether it is fragile.

Python finds these, and Lean does not check them.
"""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import NamedTuple

from pyeml.certificates.certificate import Frame
from pyeml.compiler.compile import domain_of
from pyeml.compiler.nodes import Contradiction, spelled_out
from pyeml.compiler.witness import find_point
from pyeml.errors import PyemlError
from pyeml.formulas.formula import Formula, number, substitute
from pyeml.formulas.problem import Problem
from pyeml.numerics import rounding
from pyeml.numerics.boxes import Special
from pyeml.symbolic.cases import Case, Leaf, Named, explore
from pyeml.symbolic.evaluator import OutOfTime
from pyeml.symbolic.spelling import readable


class Trait(NamedTuple):
    """An answer, None if there is none, and the evidence."""

    holds: bool | None
    detail: str


def finiteness(frame: Frame, conditions: Sequence[Named], deadline: float) -> Trait:
    """Look, case by case, for a gate whose right input is 0."""
    inputs = dict.fromkeys(node.children[1] for node in frame.tree.nodes() if node.children)

    def takes_log_zero(case: Case) -> bool:
        for node in inputs:
            value = case.evaluator(node).value
            if isinstance(value, Special) or case.evaluator.numbers.zero_test(value)[0]:
                return True
        return False

    settled = True
    try:
        for result in explore(
            conditions, frame.variables, takes_log_zero, deadline, zero_first=True
        ):
            if not isinstance(result, Leaf) or isinstance(result.outcome, Contradiction):
                continue
            if result.outcome is True and (where := _some_point(result.case)) is not None:
                return Trait(False, f"a node takes Log 0{where}")
            settled &= result.outcome is False
    except OutOfTime:
        settled = False
    if settled:
        return Trait(True, "no node takes Log 0 on the domain")
    return Trait(None, "no node was seen to take Log 0, but not every case was settled")


def _some_point(case: Case) -> str | None:
    """Describe a point of a case, with its equations solved; None if none is found."""
    solved = {name: spelled_out(case.n(v)) for name, v in case.evaluator.point.items()}
    try:
        conditions = domain_of(
            Problem(number(0), [c.substitute(solved) for _, c in case.conditions], "")
        )
        point = {name: number(v) for name, v in find_point(conditions, case.variables).items()}
    except PyemlError:
        return None
    values: dict[str, Formula] = {name: substitute(f, point) for name, f in solved.items()}
    return "".join(
        f"{',' if k else ' at'} {name} = {readable(case.n(value))}"
        for k, (name, value) in enumerate(values.items())
    )


def robustness(frame: Frame, deadline: float) -> Trait:
    """Run the tree gate by gate, in NumPy and at each width, until a value is wrong."""
    points = rounding.sample_points(frame.variables, 10, 0)
    expected = rounding.expected_values(frame.problem.formula, points, frame.problem.assumptions)
    if not expected:
        return Trait(None, "no sample point lies in the domain")
    for done, sample in enumerate(expected):
        if time.monotonic() > deadline:
            return Trait(None, f"right at the {done} points that there was time for")
        for miss in rounding.misses(frame.tree, [sample]):
            return Trait(False, f"in {miss}")
    return Trait(True, f"at {len(expected)} points, in NumPy and at 64 to 75 bits")
