"""`pyeml search`."""

from __future__ import annotations

import shlex
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from pyeml.cli.streams import print_json, progress, read_argument
from pyeml.cli.verify import record, trait_lines
from pyeml.errors import InputError
from pyeml.formulas.problem import read_problem
from pyeml.output import check_destination, write_atomically
from pyeml.searching.cluster import cluster
from pyeml.searching.search import Found, Settings, search_problem

_STATUS = {"proved": 0, "none": 1, "undecided": 3}
_ENDINGS = {
    "time": "The time ran out: --time allows more.",
    "memory": "The memory allows no larger step: --memory allows more.",
    "interrupted": "The search was interrupted.",
}


def run(options: Namespace) -> int:
    """Print the tree, and on standard error what is known of it."""
    if options.output:
        check_destination(Path(options.output))
        if (
            options.checkpoint
            and Path(options.checkpoint).resolve() == Path(options.output).resolve()
        ):
            raise InputError("the certificate and the checkpoint need a file each")
    text = read_argument(options.formula)
    problem = read_problem(text, options.assume, options.var, finite=options.finite)
    names = ("max_size", "time", "memory", "robust", "from_nothing", "checkpoint")
    settings = Settings(**{name: getattr(options, name) for name in names})
    with ExitStack() as stack:
        if options.scheduler:
            settings.executor = stack.enter_context(cluster(options.scheduler))
        found = search_problem(problem, settings, progress)
    if options.output and found.verdict.certificate:
        write_atomically(Path(options.output), found.verdict.certificate.source)
    tree = found.tree.text(options.format) if found.tree else None
    if options.json:
        verdict = record(found.verdict)
        print_json(
            {
                **{key: verdict[key] for key in ("certificate", "reason")},
                **{key: verdict[key] for key in ("finite", "right_under_rounding")},
                **{key: getattr(found, key) for key in ("status", "size", "source", "stopped")},
                "tree": tree,
                "exhaustive": found.exhaustive,
                "left_out_unless": found.left_out,
                "checkpoint": found.checkpoint and str(found.checkpoint),
            }
        )
    else:
        if tree:
            print(tree, flush=True)
        progress("\n".join(_summary(found)))
    return _STATUS[found.status]


def _summary(found: Found) -> list[str]:
    lines = ["No tree was found."]
    if found.tree:
        whose = {"compiler": ", the compiler's", "record": ", the record"}.get(found.source, "")
        reason = f" ({found.verdict.reason})" if found.verdict.reason else ""
        lines = [f"size: {found.size}{whose}", f"status: {found.status}{reason}"]
        lines += trait_lines(found.verdict)
        lines += [f"left out: the points where {kept} fails" for kept in found.left_out]
    lines.append(f"exhaustive: up to size {found.exhaustive} (numerical evidence, not a proof)")
    if found.stopped in _ENDINGS:
        lines.append(_ENDINGS[found.stopped])
        if found.checkpoint:
            lines.append(f"To go on, run it with --checkpoint {shlex.quote(str(found.checkpoint))}")
    return lines
