"""The time and memory of `pyeml extract`, beside a clean `lake build` in the same run.

Run with `python benchmarks/extracting.py`, on Linux. It takes about ten minutes.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pyeml.extraction.process import TARGETS
from pyeml.lean import library, toolchain


def extract(folder: Path, label: str, *options: str) -> float:
    """Print the seconds of one run and the peak memory of its largest process."""
    command = [Path(sys.executable).with_name("pyeml"), "extract", "-o", folder / "data", *options]
    environment = toolchain.environment(PYEML_CACHE=str(folder / "cache"))
    start = time.perf_counter()
    process = subprocess.Popen(
        command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"{label} failed")
    print(f"| {label} | {seconds:.0f} | {usage.ru_maxrss / 2**20:.1f} |", flush=True)
    return seconds


def main() -> None:
    """Print the table."""
    library.built(TARGETS)
    print("| | Seconds | Largest process, GiB |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        library.copy_sources(folder / "package")
        start = time.perf_counter()
        library.lake_build(folder / "package", ())
        build = time.perf_counter() - start
        print(f"| A clean `lake build` | {build:.0f} | |", flush=True)
        first = extract(folder, "`extract`, the first time")
        extract(folder, "`extract` again")
        for count in ("250", "1000"):
            extract(folder, f"Again, with `--synthetic {count}`", "--synthetic", count)
    print(f"\nThe first extraction takes {first / build:.1f} times as long as the build.")


if __name__ == "__main__":
    main()
