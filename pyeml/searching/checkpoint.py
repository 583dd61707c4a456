"""The state of a search, and its file."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from pyeml import __version__
from pyeml.errors import InputError
from pyeml.output import write_atomically
from pyeml.searching.sweep import Position

FORMAT, VERSION = "pyeml-search", 1


@dataclass
class State:
    """All that a search needs to go on. Tables are not in it: they are quick to build again."""

    question: str
    """The formula, its assumptions and the kind of tree, as text."""
    probes: list[list[float]]
    most: int
    """The leaves that a tree may have, to be of interest."""
    trees: list[str] = field(default_factory=list)
    """The finds in RPN, each smaller than the one before."""
    doubt: int | None = None
    """The leaves of the smallest rejected match, behind which a right tree may be hidden."""
    pieces_done: bool = False
    position: Position = field(default_factory=Position)

    def save(self, path: Path) -> None:
        """Replace the file in one step."""
        record = {"format": FORMAT, "version": VERSION, "pyeml": __version__, **asdict(self)}
        write_atomically(path, json.dumps(record, ensure_ascii=False) + "\n")

    def resumed(self, path: Path) -> State:
        """Return the file's state, if it is of this question."""
        try:
            record = json.loads(path.read_text("utf-8-sig"))
            if record.pop("format") != FORMAT:
                raise ValueError
            version, release = record.pop("version"), record.pop("pyeml")
            state = self._checked(record) if version == VERSION else None
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise InputError(f"{path} is not a whole search checkpoint: name a new file") from None
        if state is None:
            raise InputError(f"{path} has format version {version!r}: upgrade pyeml")
        if state.question != self.question:
            raise InputError(f"{path} is the checkpoint of another search: {state.question}")
        if any(len(probe) != len(self.probes[0]) for probe in state.probes):
            raise InputError(f"{path} has probes of the wrong length: name a new file")
        if release != __version__:  # Another release may cut its jobs differently.
            state.position = Position(exhaustive=state.position.exhaustive)
        return state

    def _checked(self, record: dict[str, Any]) -> State:
        state = State(**{**record, "position": Position(**record["position"])})
        at = state.position
        numbers = [state.most, state.doubt or 0, at.entries, at.exhaustive, at.pairs]
        numbers += [part for parts in at.parts.values() for part in parts]
        texts = [state.question, *state.trees, *at.finished, *at.flawed]
        state.probes = [[float(x) for x in probe] for probe in state.probes]
        if not (
            all(isinstance(n, int) and n >= 0 for n in numbers)
            and all(isinstance(text, str) for text in texts)
            and state.probes
            and at.entries >= 100
        ):
            raise ValueError
        return state
