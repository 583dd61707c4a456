"""`pyeml report`."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from pyeml.cli.streams import print_json, progress
from pyeml.errors import PyemlError


def run(options: Namespace) -> int:
    """Write the pages, and print the path of the first."""
    try:
        from pyeml.atlas.site import write_report
    except ModuleNotFoundError as error:
        raise PyemlError(
            f'report needs {error.name}: in a clone, run pip install ".[report]"'
        ) from None
    index = write_report(Path(options.output), progress)
    if options.json:
        print_json({"index": str(index)})
    else:
        print(index)
    return 0
