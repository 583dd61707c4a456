"""`pyeml build`."""

from __future__ import annotations

from argparse import Namespace

from pyeml.cli.streams import print_json, progress
from pyeml.lean import library


def run(options: Namespace) -> int:
    """Run `lake build` on the whole library, and print the package's folder."""
    root = library.built((), progress)
    if options.json:
        print_json({"folder": str(root)})
    else:
        print(root)
    return 0
