"""Writing a data set in the layout of LeanDojo Benchmark 4."""

from __future__ import annotations

import json
import subprocess
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from pyeml import __version__
from pyeml.extraction import splits
from pyeml.extraction.process import TARGETS
from pyeml.extraction.replay import replay_all
from pyeml.extraction.sources import SYNTHETIC, Source, library_sources
from pyeml.extraction.splits import PARTS, Record
from pyeml.extraction.synthetic import write_synthetic
from pyeml.extraction.tracing import Trace, Tracer
from pyeml.lean import library, toolchain
from pyeml.lean.toolchain import Progress, silent
from pyeml.output import replaced_folder

MARK = "pyeml-dataset"
"""The file that marks a folder as one that `extract` wrote, and may replace."""


def extract(
    output: Path,
    *,
    synthetic: int = 0,
    seed: int = 0,
    replay: bool = False,
    url: str = "pyeml",
    progress: Progress = silent,
) -> dict[str, int]:
    """Write the data set, and return its counts. An earlier one is replaced only at the end."""
    with replaced_folder(output, MARK) as folder:
        root = library.built(TARGETS, progress)
        writer = _Writer(root, folder, url, progress)
        tracer = Tracer(root)
        sources = library_sources(root)
        writer.add(tracer(sources))
        counts = {"files": len(sources), "files_traced_now": len(tracer.fresh)}
        if synthetic:
            taken = {splits.statement_key(r["theorem_statement"]) for r in writer.records()}
            writer.add(tracer(write_synthetic(folder, synthetic, seed, taken)))
        counts |= writer.counts
        if replay:
            counts["replayed"] = replay_all(folder, writer.records(), progress)
        writer.split("random", splits.random_split(seed))
        writer.split("novel_premises", splits.novel_split(writer.records, seed))
        writer.spool.unlink()
        metadata = {
            "dataset_name": "pyeml",
            "from_repo": writer.origin,
            "leandojo_version": None,
            "pyeml_version": __version__,
            "lean_version": toolchain.VERSION,
            "seed": seed,
            "counts": dict(writer.counts),
        }
        (folder / "metadata.json").write_text(json.dumps(metadata, indent=2) + "\n", "utf-8")
    return counts


def _commit(root: Path) -> str:
    """The checkout's commit. An installed package has none, so its sources' hash stands in."""
    if (root / ".git").exists():
        return subprocess.check_output(["git", "-C", root, "rev-parse", "HEAD"], text=True).strip()
    return library.fingerprint()


class _Writer:
    """Streams theorems through a file, so that memory does not grow with their number."""

    def __init__(self, root: Path, folder: Path, url: str, progress: Progress) -> None:
        self.folder = folder
        self.spool = folder / "theorems.jsonl"
        self.origin = {"url": url, "commit": _commit(root)}
        self.progress = progress
        self.paths = {source.module: source.name for source in library_sources(root)}
        self.counts: Counter[str] = Counter()

    def add(self, traces: Iterator[tuple[Source, Trace]]) -> None:
        with (
            self.spool.open("a", encoding="utf-8") as spool,
            (self.folder / "corpus.jsonl").open("a", encoding="utf-8") as corpus,
        ):
            for source, trace in traces:
                fresh = source.name.startswith(SYNTHETIC)
                imports = [
                    self._path(module) for module in trace["imports"] if module in self.paths
                ]
                entry = {"path": source.name, "imports": imports, "premises": trace["premises"]}
                print(json.dumps(entry, ensure_ascii=False), file=corpus)
                for theorem in trace["theorems"]:
                    if fresh and not theorem["full_name"].endswith(".correct"):
                        continue
                    self.counts["synthetic" if fresh else "theorems"] += 1
                    self.counts["tactic_proofs"] += theorem["tactic_proof"]
                    self.counts["steps"] += len(theorem["steps"])
                    print(json.dumps(self._record(source, theorem), ensure_ascii=False), file=spool)
                self.progress(f"Traced {source.name}")

    def _path(self, module: str) -> str:
        """A module's file. Lean's own are named as LeanDojo names them."""
        return (
            self.paths.get(module)
            or f".lake/packages/lean4/src/lean/{module.replace('.', '/')}.lean"
        )

    def _record(self, source: Source, theorem: Any) -> Record:
        return {
            **self.origin,
            "file_path": source.name,
            "full_name": theorem["full_name"],
            "theorem_statement": theorem["statement"],
            "start": theorem["start"],
            "end": theorem["end"],
            "traced_tactics": [
                {
                    "tactic": step["tactic"],
                    "annotated_tactic": self._annotated(source, step),
                    "state_before": step["before"],
                    "state_after": step["after"],
                }
                for step in theorem["steps"]
            ],
        }

    def _annotated(self, source: Source, step: Any) -> list[Any]:
        """Mark each premise in a tactic's text, and say where it is defined."""
        text, pieces, provenances, done = step["tactic"], [], [], 0
        for premise in sorted(step["premises"], key=lambda premise: premise["from"]):
            if premise["from"] >= done:
                pieces += [
                    text[done : premise["from"]],
                    f"<a>{text[premise['from'] : premise['to']]}</a>",
                ]
                done = premise["to"]
                own = premise["module"] == source.module
                provenances.append(
                    {
                        "full_name": premise["full_name"],
                        "def_path": source.name if own else self._path(premise["module"]),
                        "def_pos": premise["def_pos"],
                        "def_end_pos": premise["def_end_pos"],
                    }
                )
        return ["".join(pieces) + text[done:], provenances]

    def records(self) -> Iterator[Record]:
        with self.spool.open(encoding="utf-8") as spool:
            yield from map(json.loads, spool)

    def split(self, name: str, place: Callable[[Record], str]) -> None:
        (self.folder / name).mkdir()
        with ExitStack() as stack:
            files = {
                part: stack.enter_context(
                    (self.folder / name / f"{part}.json").open("w", encoding="utf-8")
                )
                for part in PARTS
            }
            openers = dict.fromkeys(PARTS, "[")
            for record in self.records():
                part = place(record)
                files[part].write(f"{openers[part]}\n{json.dumps(record, ensure_ascii=False)}")
                openers[part] = ","
            for part, file in files.items():
                file.write("[]\n" if openers[part] == "[" else "\n]\n")
