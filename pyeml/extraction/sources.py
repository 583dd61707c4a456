"""The files that are traced, and working through them on every core."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple, TypeVar

S = TypeVar("S")
T = TypeVar("T")
W = TypeVar("W")

SYNTHETIC = "synthetic"
"""The folder of a data set that holds its synthetic theorems' files."""
WORKERS = min(os.cpu_count() or 1, 8)


class Source(NamedTuple):
    """A Lean file."""

    path: Path
    name: str
    """Its `file_path` in the data set."""

    @property
    def module(self) -> str:
        """Its Lean module."""
        parts = self.name.removesuffix(".lean").split("/")
        return ".".join(parts if parts[0] == "EmlLean" else parts[1:])


def library_sources(root: Path) -> list[Source]:
    """List the files of `EmlLean/` and `generated/`."""
    paths = sorted(
        path for part in ("EmlLean", "generated") for path in (root / part).rglob("*.lean")
    )
    return [Source(path, path.relative_to(root).as_posix()) for path in paths]


def in_parallel(
    job: Callable[[W, S], T], sources: Iterable[S], workers: list[W]
) -> Iterator[tuple[S, T]]:
    """Yield each file's result in order. Only a few files are ever under way or held."""
    idle: SimpleQueue[W] = SimpleQueue()
    for worker in workers:
        idle.put(worker)

    def run(source: S) -> tuple[S, T]:
        worker = idle.get()
        try:
            return source, job(worker, source)
        finally:
            idle.put(worker)

    pool = ThreadPoolExecutor(len(workers))
    waiting: deque[Future[tuple[S, T]]] = deque()
    try:
        for source in sources:
            waiting.append(pool.submit(run, source))
            if len(waiting) > 6 * len(workers):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
