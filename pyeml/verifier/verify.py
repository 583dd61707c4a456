"""Proving or refuting that a tree has a formula's value on the formula's whole domain."""

from __future__ import annotations

import itertools
import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from pyeml.certificates.certificate import Theorem
from pyeml.certificates.compiled import write_theorem
from pyeml.compiler.claims import Because
from pyeml.compiler.compile import compile_problem
from pyeml.compiler.witness import Point, find_point
from pyeml.errors import InputError, PyemlError, shorten
from pyeml.formulas.formula import unit_sign
from pyeml.formulas.problem import Problem
from pyeml.lean import library
from pyeml.lean.toolchain import Progress, silent
from pyeml.numerics.evaluate import evaluate
from pyeml.proving import Certificate, check
from pyeml.symbolic.cases import Fork, Leaf
from pyeml.symbolic.evaluator import OutOfTime
from pyeml.symbolic.numbers import Stuck
from pyeml.symbolic.spelling import stated
from pyeml.trees.tree import Tree
from pyeml.verifier import refuting, traits
from pyeml.verifier.claim import Claim
from pyeml.verifier.theorems import proof_by_cases
from pyeml.verifier.traits import Trait

_IMPORTS = ("EmlLean.Enclosure.Expr", "EmlLean.Symbolic.Tower", "Generated.ComplexRules")
_TRAITS = 6.0
"""The most seconds that finiteness and rounding may take."""
_CLOSE_LOOKS = 6
"""How many points that looked equal are evaluated exactly, in search of a near miss."""


@dataclass
class Verdict:
    """What became of a claim. "proved" and "refuted" each come with a certificate from Lean."""

    status: str = "undecided"
    certificate: Certificate | None = None
    point: Point = field(default_factory=dict)
    """Where a refuted tree differs."""
    tree_value: str = ""
    formula_value: str = ""
    agreed: int = 0
    """The points at which the two agreed numerically. That is no proof."""
    reason: str = ""
    """Why an undecided proof stopped."""
    stopped_at: Tree | None = None
    finite: Trait = field(default_factory=lambda: Trait(None, ""))
    right_under_rounding: Trait = field(default_factory=lambda: Trait(None, ""))


def verify_tree(
    tree: Tree, problem: Problem, seconds: float, progress: Progress = silent
) -> Verdict:
    """Judge a tree within a time limit, which does not count building the library."""
    job = _Job(tree.bare, problem, progress)
    library.built(_IMPORTS, progress)
    start = time.monotonic()
    job.deadline = start + 0.85 * seconds
    verdict = job.verdict
    try:
        job.decide(scan_until=start + 0.25 * seconds)
    except OutOfTime:
        verdict.reason = verdict.reason or "the time limit passed"
    end = min(start + seconds, time.monotonic() + _TRAITS)
    third = (2 * time.monotonic() + end) / 3
    verdict.finite = traits.finiteness(job.frame, job.claim.conditions, third)
    verdict.right_under_rounding = traits.robustness(job.frame, end)
    return verdict


class _Job:
    def __init__(self, tree: Tree, problem: Problem, progress: Progress) -> None:
        if problem.mentions_i and not unit_sign(problem.formula):
            raise InputError("verify takes a real formula, or i or -i alone")
        self.compiled = compile_problem(problem)
        self.claim = Claim(tree, self.compiled)
        self.frame, self.point = self.claim.frame, self.claim.point
        self.progress = progress
        self.verdict = Verdict()
        self.deadline = 0.0

    def decide(self, scan_until: float) -> None:
        """Take the cheap ways first: our own tree, a plain counterexample, a proof, a near miss."""
        if self.compiled.tree is self.frame.tree:
            self.accept("proved", *write_theorem(self.compiled))
            return
        unrefuted = []
        for point in refuting.trial_points(self.frame, self.point):
            equal = refuting.looks_equal(self.frame.tree, self.frame.problem.formula, point)
            self.verdict.agreed += bool(equal)
            if equal is False and self.refute([point]):
                return
            unrefuted.append(point)
            if time.monotonic() > scan_until:
                break
        suspects = self.prove()
        if self.verdict.status == "undecided":
            spread = unrefuted[:: max(1, len(unrefuted) // _CLOSE_LOOKS)]
            self.refute([*suspects, *spread])

    def prove(self) -> list[Point]:
        """Try for a proof. Return points of the cases where it stopped."""
        frame = self.frame
        cases: list[Fork | Leaf[Because]] = []
        exploration = self.claim.cases(self.deadline)
        for case in exploration:
            if isinstance(case, Leaf) and isinstance(case.outcome, Stuck):
                where = " and ".join(
                    stated(c) for _, c in case.case.conditions[len(frame.domain) :]
                )
                self.verdict.reason = (
                    f"{case.outcome}{f', where {shorten(where, 120)}' if where else ''}"
                )
                self.verdict.stopped_at = case.at
                stuck = (c for c in itertools.chain([case], exploration) if isinstance(c, Leaf))
                return self.points_of(
                    c for c in itertools.islice(stuck, 20) if isinstance(c.outcome, Stuck)
                )
            cases.append(case)
        self.accept("proved", proof_by_cases(frame, self.point, cases), self.point)
        return []

    def points_of(self, leaves: Iterable[Leaf[Because]]) -> list[Point]:
        points = []
        for leaf in itertools.islice(leaves, 3):
            try:
                conditions = [condition for _, condition in leaf.case.conditions]
                points.append(find_point(conditions, self.frame.variables))
            except PyemlError:
                continue
        return points

    def refute(self, points: list[Point]) -> bool:
        for point in points:
            theorem = refuting.refute_at(self.frame, point, self.deadline)
            if theorem and self.accept("refuted", theorem, point):
                self.verdict.point = point
                self.verdict.tree_value, self.verdict.formula_value = self.values_at(point)
                return True
        return False

    def values_at(self, point: Point) -> tuple[str, str]:
        """Spell both values, with enough digits to tell them apart."""
        exact = {name: (value, 0) for name, value in point.items()}
        texts = ("?", "?")
        for digits in (None, 40, 160, 640):
            try:
                ours, theirs = (
                    evaluate(t, exact, digits).text for t in (self.frame.tree, self.compiled.tree)
                )
            except PyemlError:
                break
            texts = ours, theirs
            if ours != theirs:
                break
        return texts

    def accept(self, status: str, theorem: Theorem, point: Point) -> bool:
        """Have Lean check a theorem. Only then does the verdict change."""
        left = self.deadline - time.monotonic()
        if left <= 0:
            raise OutOfTime
        ((_, fault),) = check([theorem], self.progress, left)
        if fault:
            self.verdict.reason = str(fault)
            return False
        self.verdict.status, self.verdict.reason, self.verdict.stopped_at = status, "", None
        self.verdict.certificate = Certificate(self.frame.tree, point, theorem)
        return True
