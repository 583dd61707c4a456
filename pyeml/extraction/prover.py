"""Letting a prover open a theorem of a data set, and try tactics on it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pyeml.errors import InputError, PyemlError
from pyeml.extraction.process import TARGETS, LeanProgram
from pyeml.extraction.sources import SYNTHETIC, Source
from pyeml.lean import library


@dataclass(frozen=True)
class State:
    """The goals that are left after some tactics."""

    goals: str
    file_path: str = field(repr=False)
    theorem: str
    tactics: tuple[str, ...]


@dataclass(frozen=True)
class Proved:
    """No goal is left, and the kernel has accepted a proof that uses only the standard axioms."""

    tactics: tuple[str, ...]


@dataclass(frozen=True)
class Failure:
    """A tactic failed, left a `sorry`, or ran out of time."""

    message: str


class Prover:
    """One Lean process for the data set in a folder. Use it in a `with` block.

    A state stays valid for as long as the prover lives, so a search may go on from any of them.
    Tactics are Lean code, and run with your rights.
    """

    def __init__(self, dataset: str | Path) -> None:
        self.dataset = Path(dataset).absolute()
        if not self.dataset.is_dir():
            raise InputError(f"{dataset} is no folder: write a data set with `pyeml extract`")
        self.root = library.built(TARGETS)
        self._lean = LeanProgram(self.root, "Serve")
        self._loaded = ""
        self._numbers: dict[tuple[str, tuple[str, ...]], int] = {}

    def __enter__(self) -> Prover:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop Lean. It starts again if the prover is used again."""
        self._lean.stop()
        self._loaded = ""

    def theorems(self, split: str = "random/test") -> list[dict[str, Any]]:
        """List the records of a split that have a tactic proof, file by file."""
        path = self.dataset / f"{split}.json"
        if not path.is_file():
            raise InputError(f"{self.dataset} has no split {split!r}: name one like 'random/test'")
        records = json.loads(path.read_bytes())
        return [record for record in records if record["traced_tactics"]]

    def open(self, theorem: Mapping[str, Any]) -> State:
        """Return the first state of a theorem, given its `file_path` and `full_name`."""
        path, name = theorem["file_path"], theorem["full_name"]
        self._load(path)
        reply = self._lean.ask({"op": "open", "name": name})
        if "error" in reply:
            raise InputError(f"cannot open {name}: {reply['error']}")
        self._numbers[name, ()] = reply["state"]
        return State(reply["goals"], path, name, ())

    def run(self, state: State, tactic: str, timeout: float = 10) -> State | Proved | Failure:
        """Try a tactic, for at most `timeout` seconds."""
        if not timeout > 0:
            raise InputError("the time limit must be more than 0 seconds")
        request = {"op": "tactic", "state": self._number(state), "tactic": tactic}
        try:
            reply = self._lean.ask(request, timeout)
        except (TimeoutError, PyemlError) as error:
            self.close()
            return Failure(str(error) or f"the time limit of {timeout} s passed")
        if "error" in reply:
            return Failure(reply["error"])
        tactics = (*state.tactics, tactic)
        if reply.get("proved"):
            return Proved(tactics)
        self._numbers[state.theorem, tactics] = reply["state"]
        return State(reply["goals"], state.file_path, state.theorem, tactics)

    def _load(self, path: str) -> None:
        if path != self._loaded:
            self.close()
            self._numbers.clear()
            source = Source(
                (self.dataset if path.startswith(SYNTHETIC) else self.root) / path, path
            )
            reply = self._lean.ask(
                {"op": "load", "path": str(source.path), "module": source.module}
            )
            if "error" in reply:
                raise InputError(f"cannot load {path}: {reply['error']}")
            self._loaded = path

    def _number(self, state: State) -> int:
        """Lean's number for a state. After a restart, the state's tactics are run again."""
        self._load(state.file_path)
        name, tactics = state.theorem, state.tactics
        if (name, tactics) not in self._numbers:
            self.open({"file_path": state.file_path, "full_name": name})
            for k, tactic in enumerate(tactics):
                request = {
                    "op": "tactic",
                    "state": self._numbers[name, tactics[:k]],
                    "tactic": tactic,
                }
                self._numbers[name, tactics[: k + 1]] = self._lean.ask(request)["state"]
        return self._numbers[name, tactics]
