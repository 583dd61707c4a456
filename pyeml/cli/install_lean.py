"""`pyeml install-lean`."""

from __future__ import annotations

from argparse import Namespace

from pyeml.cli.streams import print_json, progress
from pyeml.lean import toolchain


def run(options: Namespace) -> int:
    """Print the folder that holds `lean` and `lake`, after fetching them if need be."""
    folder = toolchain.install(progress)
    if options.json:
        print_json({"folder": str(folder), "version": toolchain.VERSION})
    else:
        print(folder)
    return 0
