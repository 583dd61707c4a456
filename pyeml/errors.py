"""The errors that users see. Each knows its exit status and reads as one line."""

from __future__ import annotations


class PyemlError(Exception):
    """A job failed."""

    exit_status = 1


class InputError(PyemlError, ValueError):
    """The input is malformed, outside its domain, or past a limit."""

    exit_status = 2


class UndecidedError(PyemlError):
    """A question about the input could not be settled either way."""

    exit_status = 3


def locate(message: str, text: str, offset: int) -> str:
    """Add the place `offset` of `text` to a message, with ▸ in front of the fault."""
    line = text.count("\n", 0, offset) + 1
    column = offset - text.rfind("\n", 0, offset)
    place = f"line {line}, column {column}" if "\n" in text.strip() else f"column {column}"
    before = ("…" if offset > 24 else "") + text[max(0, offset - 24) : offset]
    after = text[offset : offset + 24] + ("…" if offset + 24 < len(text) else "")
    excerpt = "".join(c if c.isprintable() else " " for c in f"{before}▸{after}")
    return f"{message}, at {place}: {excerpt.strip()}"


def shorten(text: str, width: int = 60) -> str:
    """Fit a user's text into a one-line message."""
    text = " ".join(text.split())
    return text if len(text) <= width else text[: width - 1] + "…"
