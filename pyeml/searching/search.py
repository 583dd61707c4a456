"""`search`: hunt for a short tree until the time is up, then have `verify` judge the best."""

from __future__ import annotations

import hashlib
import os
import time
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

from pyeml import limits
from pyeml.compiler.compile import Compiled, compile_problem
from pyeml.errors import InputError
from pyeml.formulas.formula import unit_sign
from pyeml.formulas.parser import parse_formula
from pyeml.formulas.problem import Problem
from pyeml.lean.toolchain import Progress, cache_directory, silent
from pyeml.output import check_destination
from pyeml.proving import prove_problem
from pyeml.rules.records import RECORDS
from pyeml.searching.checkpoint import State
from pyeml.searching.hunt import Hunt
from pyeml.searching.judge import Judge, Objection
from pyeml.searching.sweep import warm_up
from pyeml.trees.tree import Tree
from pyeml.verifier.traits import Trait
from pyeml.verifier.verify import Verdict, verify_tree

_REPORTS = 5.0
"""Seconds between lines of progress, and between saves."""
_PROOF = 60.0
_NO_LIMIT = 10**6


@dataclass
class Settings:
    """How to search. `pyeml.search` explains each."""

    max_size: int | None = None
    time: float = 60
    memory: int = limits.SEARCH_MEMORY
    robust: bool = False
    from_nothing: bool = False
    checkpoint: str | Path | None = None
    executor: Executor | None = None


@dataclass
class Found:
    """What a search came to."""

    tree: Tree | None
    """The smallest tree that passed every test, or None."""
    exhaustive: int
    """No other tree of at most this size matched. That is numerical evidence, not a theorem."""
    stopped: str
    """Why the search ended: "exhausted", "time", "memory" or "interrupted"."""
    source: str = "search"
    """It is "compiler" or "record" if nothing smaller than that tree was found."""
    verdict: Verdict = field(default_factory=Verdict)
    checkpoint: Path | None = None
    left_out: list[str] = field(default_factory=list)
    """For a finite tree, the conditions that keep it off kinks and branch points."""

    @property
    def size(self) -> int | None:
        """The tree's size."""
        return self.tree.size if self.tree else None

    @property
    def status(self) -> str:
        """One of "proved", "undecided", or "none" if there is no tree."""
        return self.verdict.status if self.tree else "none"


def search_problem(problem: Problem, settings: Settings, progress: Progress = silent) -> Found:
    """Search, and return the best tree. An interrupt ends the search, and loses nothing."""
    _check(problem, settings)
    compiled = compile_problem(problem)
    judge = Judge(compiled, settings.robust)
    most = (settings.max_size + 1) // 2 if settings.max_size else _NO_LIMIT
    state = State(_question(problem, settings), [list(p) for p in judge.probes], most)
    path = Path(settings.checkpoint) if settings.checkpoint else None
    if path:
        check_destination(path)
        state = state.resumed(path) if path.exists() else state
    with ExitStack() as stack:
        executor = settings.executor or stack.enter_context(ThreadPoolExecutor(os.cpu_count()))
        start = None if settings.from_nothing else _known(compiled, judge)
        hunt = Hunt(judge, state, start, most, settings.memory, executor)
        return _Run(hunt, compiled, path, progress).result(settings.time)


def _known(compiled: Compiled, judge: Judge) -> Tree:
    """Return the tree to beat: the compiled one, or a record for the same formula."""
    text = str(compiled.problem.formula)
    records = [
        Tree.parse(r.rpn) for r in RECORDS if r.rpn and str(parse_formula(r.formula)) == text
    ]
    trees = [compiled.tree, *(tree for tree in records if not judge.objection(tree))]
    return min(trees, key=lambda tree: tree.size)


def _check(problem: Problem, settings: Settings) -> None:
    if len(problem.formula.variables()) > limits.SEARCH_VARIABLES:
        raise InputError(f"search takes at most {limits.SEARCH_VARIABLES} variables")
    if len(problem.formula.steps()) > limits.SEARCH_STEPS:
        raise InputError(f"search takes a formula of at most {limits.SEARCH_STEPS} steps")
    if settings.max_size is not None and settings.max_size < 1:
        raise InputError("the largest size must be at least 1")
    if not settings.time > 0:
        raise InputError("the time must be a positive number of seconds")
    if not 16 <= settings.memory <= 2**17:
        raise InputError("the memory must be between 16 and 131,072 megabytes")


def _question(problem: Problem, settings: Settings) -> str:
    kinds = {"finite": problem.finite, "robust": settings.robust}
    marks = [*map(str, problem.assumptions), *(name for name, on in kinds.items() if on)]
    names = ", ".join(problem.formula.variables())
    return "; ".join([f"{problem.formula}{f' of {names}' if names else ''}", *marks])


class _Run:
    def __init__(self, hunt: Hunt, compiled: Compiled, path: Path | None, say: Progress) -> None:
        self.hunt, self.compiled, self.path, self.say = hunt, compiled, path, say

    def result(self, seconds: float) -> Found:
        hunt = self.hunt
        warm_up()
        deadline = time.monotonic() + seconds
        stopped = ""
        while True:
            if stopped != "interrupted":
                stopped = self._search(deadline)
            tree = hunt.best
            found = Found(None, hunt.exhaustive, stopped, checkpoint=self._save(stopped))
            if tree is None or tree.size >= 2 * hunt.limit:
                return found
            found.tree, found.left_out = tree, list(map(str, self.compiled.left_out))
            if tree is hunt.start:
                found.source = "compiler" if tree is self.compiled.tree else "record"
            found.verdict.reason = "the proof was interrupted"
            with suppress(KeyboardInterrupt):
                if (objection := self._examine(tree, found)) and tree is not hunt.start:
                    hunt.withdraw(objection)
                    continue
            return found

    def _search(self, deadline: float) -> str:
        hunt = self.hunt
        best, due = hunt.best, time.monotonic() + _REPORTS
        try:
            for _ in hunt.steps(deadline):
                now = time.monotonic()
                if now > due or hunt.best is not best:
                    best, due = hunt.best, now + _REPORTS
                    self._save("")
                    self.say(
                        f"best {best.size if best else 'none'}, exhaustive to {hunt.exhaustive}, "
                        f"{max(0, deadline - now):.0f} s left"
                    )
                if now > deadline:
                    return "time"
        except KeyboardInterrupt:
            return "interrupted"
        if hunt.state.position.exhaustive >= hunt.state.most:
            return "exhausted"
        return "memory" if hunt.at_memory_cap else "time"

    def _save(self, stopped: str) -> Path | None:
        """An interrupted search is saved even if no file was named."""
        if not self.path and stopped == "interrupted":
            name = hashlib.sha256(self.hunt.state.question.encode()).hexdigest()[:8]
            self.path = cache_directory() / "searches" / f"{name}-{time.time_ns():x}.json"
            self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path:
            self.hunt.state.save(self.path)
        return self.path

    def _examine(self, tree: Tree, found: Found) -> Objection | None:
        """Give the find its verdict, or say why it is wrong after all."""
        judge, problem = self.hunt.judge, self.compiled.problem
        ours = tree is self.compiled.tree
        if not ours and (objection := judge.holds_everywhere(tree, time.monotonic() + _PROOF)):
            return objection
        self.say(f"Proving the tree of {tree.size} nodes")
        if ours and (problem.finite or self.compiled.complex):
            found.verdict = Verdict("proved", prove_problem(problem, self.say))
        elif not problem.mentions_i or unit_sign(problem.formula):
            # A finite search is for the domain less its kinks, and `verify` reports finiteness.
            plain = problem._replace(assumptions=[*problem.assumptions, *self.compiled.left_out])
            found.verdict = verify_tree(tree, plain._replace(finite=False), _PROOF, self.say)
        else:
            found.verdict.reason = "verify takes no complex formula but i and -i"
        if problem.finite and found.verdict.finite.holds is None:
            found.verdict.finite = Trait(True, "no node takes Log 0 on the domain")
        if found.verdict.right_under_rounding.holds is None:
            found.verdict.right_under_rounding = Trait(not judge.fragile(tree), "at sample points")
        if found.verdict.status == "refuted":
            return Objection(tuple(float(found.verdict.point[name]) for name in judge.names))
        return None
