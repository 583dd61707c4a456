"""Tracing files with Lean's elaborator. A library file is traced again only after a change."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pyeml.errors import PyemlError, shorten
from pyeml.extraction.process import LeanProgram
from pyeml.extraction.sources import SYNTHETIC, WORKERS, Source, in_parallel, library_sources
from pyeml.graphs import postorder
from pyeml.lean import toolchain
from pyeml.output import write_atomically

Trace = dict[str, Any]
"""A reply of `tools/Trace.lean`."""

_REQUESTS = 16
"""A tracer is restarted after this many files, which keeps its memory bounded."""


class Tracer:
    """Traces files against the built package at `root`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.cache = toolchain.cache_directory() / "traces"
        self.fresh: list[str] = []
        """The files that were not in the cache."""
        self.requests: dict[LeanProgram, int] = {
            LeanProgram(root, "Trace"): 0 for _ in range(WORKERS)
        }
        self.texts = {s.module: s.path.read_text("utf-8") for s in library_sources(root)}
        programs = sorted((root / "tools").rglob("*.lean"))
        self.version = b"".join(path.read_bytes() for path in programs)

    def __call__(self, sources: Iterable[Source]) -> Iterator[tuple[Source, Trace]]:
        """Yield each file's trace, in order."""
        self.cache.mkdir(parents=True, exist_ok=True)
        try:
            yield from in_parallel(self._trace, sources, list(self.requests))
        finally:
            for program in self.requests:
                program.stop()

    def _key(self, source: Source) -> str:
        """Hash a file with all that it imports, on which its states and premises rest."""
        digest = hashlib.sha256(self.version)
        for module in postorder(source.module, self._imports):
            digest.update(self.texts[module].encode())
        return digest.hexdigest()

    def _imports(self, module: str) -> list[str]:
        names = re.findall(r"^(?:\w+ )*import (?:all )?(\S+)", self.texts[module], re.MULTILINE)
        return [name for name in names if name in self.texts]

    def _trace(self, program: LeanProgram, source: Source) -> Trace:
        kept = None if source.name.startswith(SYNTHETIC) else self.cache / f"{source.module}.json"
        key = kept and self._key(source)
        trace: Trace = json.loads(kept.read_bytes()) if kept and kept.is_file() else {}
        if kept and trace.get("key") == key:
            return trace
        trace = dict(program.ask({"path": str(source.path), "module": source.module}))
        self.fresh.append(source.name)
        self.requests[program] += 1
        if self.requests[program] % _REQUESTS == 0:
            program.stop()
        if fault := trace.get("error") or next(iter(trace["errors"]), None):
            raise PyemlError(f"Lean rejected {source.name}: {shorten(fault, 400)}")
        if trace["declared"] != len(trace["theorems"]):
            counts = f"{len(trace['theorems'])} of the {trace['declared']}"
            raise PyemlError(f"only {counts} theorems of {source.name} were traced")
        if kept:
            write_atomically(kept, json.dumps({**trace, "key": key}))
        return trace
