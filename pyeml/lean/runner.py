"""Running Lean on a source text."""

from __future__ import annotations

import json
import subprocess
from pathlib import Path
from typing import NamedTuple

from pyeml.lean import toolchain


class Message(NamedTuple):
    """One thing that Lean said."""

    line: int
    """Counted from 1; 0 if Lean stopped without naming a place."""
    severity: str
    text: str


def run_lean(source: str, root: Path, timeout: float | None = None) -> list[Message]:
    """Check a source text against the built package at `root`, and return Lean's messages.

    Lean accepted the text only if every message has the severity "information".
    """
    try:
        result = subprocess.run(
            [str(toolchain.require() / "lean"), "--json", "--stdin"],
            input=source,
            env=toolchain.environment(LEAN_PATH=str(root / ".lake" / "build" / "lib" / "lean")),
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return [Message(0, "error", "the time limit passed")]
    records = [json.loads(line) for line in result.stdout.split("\n") if line.startswith("{")]
    messages = [Message(r["pos"]["line"], r["severity"], r["data"]) for r in records]
    reported = result.returncode == 1 and any(m.severity == "error" for m in messages)
    if result.returncode and not reported:
        reason = result.stderr.strip()[:300] or f"exit status {result.returncode}"
        messages.append(Message(0, "error", f"Lean stopped: {reason}"))
    return messages


def faults(messages: list[Message]) -> list[Message]:
    """Keep the errors and the warnings. A `sorry` is a warning."""
    return [message for message in messages if message.severity != "information"]
