"""Proving formulas: compile each, write its certificate, and have Lean check them in batches."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

from pyeml.certificates.certificate import Theorem
from pyeml.certificates.compiled import write_theorem
from pyeml.certificates.files import certificate_file, imports_for
from pyeml.compiler.compile import compile_problem
from pyeml.compiler.guard import guarded
from pyeml.compiler.witness import Point
from pyeml.errors import PyemlError, shorten
from pyeml.formulas.problem import Problem
from pyeml.lean import library
from pyeml.lean.runner import faults, run_lean
from pyeml.lean.toolchain import Progress, silent
from pyeml.trees.tree import Tree

_BATCH = 12
"""Theorems for one Lean process: enough to repay its start, and few enough to show progress."""


@dataclass(frozen=True)
class Certificate:
    """A tree, with a theorem about it and a formula."""

    tree: Tree
    point: Point
    """A point of the domain: one that shows it is not empty, or the counterexample."""
    theorem: Theorem

    @property
    def statement(self) -> str:
        """The theorem, as Lean states it."""
        return self.theorem.statement

    @property
    def source(self) -> str:
        """A Lean file that holds the tree, the theorem and its proof."""
        return certificate_file({"Certificate": self.theorem})


def certify(problem: Problem) -> Certificate:
    """Compile a formula and write its certificate. Lean has not seen it yet."""
    compiled = compile_problem(problem)
    theorem, point = write_theorem(compiled)
    return Certificate(guarded(compiled), point, theorem)


def prove_problem(problem: Problem, progress: Progress = silent) -> Certificate:
    """Return a certificate that Lean has accepted."""
    certificate = certify(problem)
    ((_, fault),) = check([certificate.theorem], progress)
    if fault:
        raise fault
    return certificate


def check(
    theorems: Sequence[Theorem], progress: Progress = silent, timeout: float | None = None
) -> Iterator[tuple[int, PyemlError | None]]:
    """Yield each theorem's index as Lean finishes with it, with the fault if it was rejected."""
    if not theorems:
        return
    root = library.built(tuple(imports_for(theorems)), progress)
    workers = min(os.cpu_count() or 1, 8)
    size = min(_BATCH, -(-len(theorems) // workers))
    batches = [range(k, min(k + size, len(theorems))) for k in range(0, len(theorems), size)]
    pool = ThreadPoolExecutor(workers)
    try:
        jobs = {
            pool.submit(_check_batch, [theorems[k] for k in b], root, timeout): b for b in batches
        }
        for job in as_completed(jobs):
            yield from zip(jobs[job], job.result(), strict=True)
    finally:
        pool.shutdown(cancel_futures=True)


def _check_batch(
    theorems: list[Theorem], root: Path, timeout: float | None
) -> list[PyemlError | None]:
    """Accept a theorem only from a run with no fault at all. Halve a batch that has one."""
    names = [f"Certificate{k or ''}" for k in range(len(theorems))]
    found = faults(
        run_lean(certificate_file(dict(zip(names, theorems, strict=True))), root, timeout)
    )
    if not found:
        return [None] * len(theorems)
    if len(theorems) == 1:
        return [PyemlError(f"Lean rejected the certificate: {shorten(found[0].text, 400)}")]
    half = len(theorems) // 2
    return [
        fault
        for part in (theorems[:half], theorems[half:])
        for fault in _check_batch(part, root, timeout)
    ]
