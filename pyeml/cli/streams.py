"""Reading the user's text, and writing results and progress."""

from __future__ import annotations

import sys
from typing import Any

from pyeml.errors import InputError, PyemlError


def read_file(path: str) -> str:
    """Read a UTF-8 file, or standard input for "-"."""
    name = "standard input" if path == "-" else path
    try:
        if path == "-":
            return sys.stdin.buffer.read().decode("utf-8-sig")
        with open(path, "rb") as file:
            return file.read().decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{name} is not UTF-8 (see line {line}): save it as UTF-8") from None
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None


def read_argument(text: str) -> str:
    """Return an argument's text, or standard input for "-"."""
    return read_file(text) if text == "-" else text


def progress(message: str) -> None:
    """Tell the user something that is not the result."""
    print(message, file=sys.stderr, flush=True)


def print_json(value: Any) -> None:
    """Print a result for scripts."""
    import json

    print(json.dumps(value, ensure_ascii=False))


def report_error(error: PyemlError | OSError, *, as_json: bool) -> int:
    """Print an error, and return its exit status."""
    status = error.exit_status if isinstance(error, PyemlError) else 1
    progress(f"pyeml: {error}")
    if as_json:
        print_json({"error": str(error), "status": status})
    return status
