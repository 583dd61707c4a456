"""Running a data set's recorded steps again in Lean."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from pyeml.errors import PyemlError, shorten
from pyeml.extraction.prover import Failure, Proved, Prover, State
from pyeml.extraction.sources import WORKERS, in_parallel
from pyeml.extraction.splits import Record
from pyeml.lean.toolchain import Progress

_STEP_SECONDS = 300


def replay(prover: Prover, record: Record) -> str | None:
    """Say what went wrong, unless each step gives its recorded state and the last one a proof."""
    result: State | Proved | Failure = prover.open(record)
    for step in record["traced_tactics"]:
        if not isinstance(result, State) or result.goals != step["state_before"]:
            return f"the state before `{shorten(step['tactic'])}` is not the recorded one"
        result = prover.run(result, step["tactic"], _STEP_SECONDS)
        if isinstance(result, Failure):
            return f"`{shorten(step['tactic'])}` failed: {shorten(result.message, 200)}"
        if step["state_after"] != (result.goals if isinstance(result, State) else "no goals"):
            return f"the state after `{shorten(step['tactic'])}` is not the recorded one"
    return None if isinstance(result, Proved) else "goals are left"


def replay_all(dataset: Path, records: Iterable[Record], progress: Progress) -> int:
    """Replay every tactic proof, and return their number."""

    def files() -> Iterator[list[Record]]:
        proofs = (record for record in records if record["traced_tactics"])
        return (list(group) for _, group in groupby(proofs, lambda record: record["file_path"]))

    def replay_file(prover: Prover, group: list[Record]) -> int:
        for record in group:
            if fault := replay(prover, record):
                raise PyemlError(f"{record['full_name']} does not replay: {fault}")
        return len(group)

    provers = [Prover(dataset) for _ in range(WORKERS)]
    total = 0
    try:
        for group, count in in_parallel(replay_file, files(), provers):
            progress(f"Replayed {group[0]['file_path']}")
            total += count
    finally:
        for prover in provers:
            prover.close()
    return total
