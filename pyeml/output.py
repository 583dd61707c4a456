"""Writing a file or a folder so that a failed run leaves the old one as it was."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pyeml.errors import InputError


def write_atomically(path: Path, text: str) -> None:
    """Replace a file's text in one step."""
    if path.exists() and not path.is_file():  # A device or a pipe cannot be replaced.
        path.write_bytes(text.encode())
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        draft.write_bytes(text.encode())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def check_destination(path: Path, source: str | None = None) -> None:
    """Refuse, before any long work, a place where the result cannot or must not go."""
    if path.is_dir() or not path.parent.is_dir():
        raise InputError(f"cannot write {path}: name a file in a folder that exists")
    if source and path.exists() and os.path.exists(source) and path.samefile(source):
        raise InputError(f"{path} is the input: name another file for the output")


@contextmanager
def replaced_folder(path: Path, mark: str) -> Iterator[Path]:
    """Yield a draft folder, which takes the place of `path` only if all goes well.

    An existing folder must be empty, or hold the file `mark` from an earlier run. Whatever else a
    user has put at its top level is kept.
    """
    path = path.resolve()
    if path.exists() and (
        not path.is_dir() or (any(path.iterdir()) and not (path / mark).is_file())
    ):
        raise InputError(f"{path} exists, and this command did not write it: name a new folder")
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(".draft", f".{path.name}.", path.parent) as scratch:
        draft, earlier = Path(scratch, "new"), Path(scratch, "old")
        draft.mkdir()
        yield draft
        written = sorted(entry.name for entry in draft.iterdir())
        (draft / mark).write_text("".join(f"{name}\n" for name in written), "utf-8")
        if (path / mark).is_file():
            ours = {mark, *written, *(path / mark).read_text("utf-8").splitlines()}
            shutil.copytree(
                path,
                draft,
                symlinks=True,
                dirs_exist_ok=True,
                ignore=lambda folder, _: ours if Path(folder) == path else (),
            )
        try:
            if path.exists():
                path.rename(earlier)
            draft.rename(path)
        finally:
            if earlier.exists() and not path.exists():
                earlier.rename(path)
