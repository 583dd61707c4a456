"""`pyeml crosscheck`."""

from __future__ import annotations

from argparse import Namespace

from pyeml.cli.streams import print_json, progress
from pyeml.crosscheck.enclosures import DIGITS
from pyeml.crosscheck.report import IMPORTS, crosscheck
from pyeml.lean import library


def run(options: Namespace) -> int:
    """Print a line for each primitive, and fail if any comparison does."""
    root = library.built(IMPORTS, progress)
    show = progress if options.json else print
    show("primitive  nodes  gate runs  tree intervals  reference intervals  finite  complex")
    rows = []
    for row in crosscheck(root, options.points, options.seed):
        rows.append(row)
        verdict = f"FAILED {row.failures[0]}" if row.failures else "ok"
        show("{:9} {:6} {:10} {:15} {:20} {:7} {:8}  ".format(*row) + verdict)
    if options.json:
        print_json([row._asdict() for row in rows])
    nodes, runs, trees, references = (
        sum(column) for column in zip(*[r[1:5] for r in rows], strict=True)
    )
    good = sum(not row.failures for row in rows)
    progress(
        f"{good} of {len(rows)} primitives agree with mpmath. They have {nodes:,} nodes in all."
    )
    progress(f"{runs:,} runs gate by gate; {trees + references:,} intervals, to {DIGITS} digits.")
    progress(
        f"In {references:,} of those the tree passes exactly through the cut or through 0, so Lean "
        "enclosed the reference function that its theorem equates it with."
    )
    return int(good < len(rows))
