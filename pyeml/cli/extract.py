"""`pyeml extract`."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from pyeml.cli.streams import print_json, progress
from pyeml.extraction.dataset import extract


def run(options: Namespace) -> int:
    """Write the data set, and print its counts."""
    settings = {name: getattr(options, name) for name in ("synthetic", "seed", "replay", "url")}
    counts = extract(Path(options.output), **settings, progress=progress)
    if options.json:
        print_json(counts)
    else:
        print("\n".join(f"{name.replace('_', ' ')}: {count:,}" for name, count in counts.items()))
    return 0
