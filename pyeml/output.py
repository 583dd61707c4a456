"""Writing a file so that a failed run leaves the old one as it was."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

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
