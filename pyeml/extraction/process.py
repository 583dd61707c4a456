"""A long-lived Lean program from `tools/`, spoken to in JSON lines."""

from __future__ import annotations

import json
import math
import subprocess
import threading
from pathlib import Path
from typing import Any

from pyeml.errors import PyemlError
from pyeml.lean import toolchain

TARGETS = ("EmlLean", "Generated", "Tracing")
"""What must be built before these programs run."""


class LeanProgram:
    """It starts with the first request, and again after it was stopped."""

    def __init__(self, root: Path, name: str) -> None:
        self.root = root
        self.name = name
        self.process: subprocess.Popen[str] | None = None

    def ask(self, request: dict[str, Any], timeout: float = math.inf) -> Any:
        """Return the reply. If the time runs out, stop the program and raise `TimeoutError`."""
        process = self.process = self.process or subprocess.Popen(
            [str(toolchain.require() / "lean"), "--run", f"tools/{self.name}.lean"],
            cwd=self.root,
            env=toolchain.environment(
                LEAN_PATH=str(self.root / ".lake" / "build" / "lib" / "lean")
            ),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
        )
        assert process.stdin
        assert process.stdout
        expired = threading.Event()

        def expire() -> None:
            expired.set()
            process.kill()

        timer = threading.Timer(min(timeout, threading.TIMEOUT_MAX), expire)
        timer.start()
        line = ""
        try:
            print(json.dumps(request), file=process.stdin, flush=True)
            line = process.stdout.readline()
        except BrokenPipeError:
            pass
        finally:
            timer.cancel()
            if not line or expired.is_set():
                self.stop()
        if expired.is_set():
            raise TimeoutError
        if not line:
            raise PyemlError(f"Lean stopped while running tools/{self.name}.lean")
        return json.loads(line)

    def stop(self) -> None:
        """End the program, if it is running."""
        process, self.process = self.process, None
        if process:
            process.kill()
            process.communicate()
