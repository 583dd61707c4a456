"""`pyeml fit`."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from typing import Any

import numpy as np

from pyeml.cli.streams import print_json, progress, read_file
from pyeml.errors import InputError, shorten
from pyeml.output import check_destination, write_atomically
from pyeml.regression.data import read_data
from pyeml.regression.fitting import NOTHING, Settings, fit, require
from pyeml.regression.result import Fit
from pyeml.tables import read_table

_PICTURES = (".png", ".svg", ".pdf")
_SCOPE = "The proof covers tree = formula, not formula = nature."


def run(options: Namespace) -> int:
    """Print the formula."""
    settings = Settings(*(getattr(options, field) for field in Settings._fields)).checked()
    _check_outputs(options)
    name = "standard input" if options.data == "-" else options.data
    wanted = [options.target, *options.use, *options.ignore]
    table = read_table(read_file(options.data), name, wanted, options.decimal)
    data = read_data(table, options.target, options.use, options.ignore, options.skip_missing)
    for note in data.notes:
        progress(note)
    for title, variable in zip(data.titles, data.names, strict=True):
        if title != variable:
            progress(f"The column {shorten(title)!r} is the variable {variable}.")

    result = fit(data.x, data.y, data.names, settings)
    if not options.json and not options.format:
        print(result.best.formula, flush=True)
    progress("\n".join(_summary(result)))
    if options.plot:
        from pyeml.regression.plot import draw

        path = Path(options.plot)
        path.write_bytes(
            draw(result, data.x, data.y, data.titles, options.target, path.suffix[1:].lower())
        )
    tree, statement = result.tree, None
    if options.prove or options.output:
        certificate = result.prove(progress)
        tree, statement = certificate.tree, certificate.statement
        if options.output:
            write_atomically(Path(options.output), certificate.source)
        progress(f"{statement}\nProved in Lean, for a tree of {tree.size:,} nodes. {_SCOPE}")
    else:
        progress(f"Its tree has {tree.size:,} nodes: -f eml prints it, and --prove checks it.")
    if options.json:
        variables = dict(zip(data.names, data.titles, strict=True))
        rest = {"tree": tree.text(options.format or "eml"), "size": tree.size}
        rest |= {"statement": statement, "variables": variables, "notes": data.notes}
        print_json(_record(result) | rest)
    elif options.format:
        print(tree.text(options.format))
    return 0


def _check_outputs(options: Namespace) -> None:
    require("scipy", "sklearn", *["matplotlib"] * bool(options.plot))
    if options.plot and Path(options.plot).suffix.lower() not in _PICTURES:
        raise InputError(f"the plot's name must end in {', '.join(_PICTURES)}")
    for path in filter(None, (options.plot, options.output)):
        check_destination(Path(path), options.data)


def _summary(result: Fit) -> list[str]:
    best = result.best
    verdict = {
        "exact": f"Exact on all {result.rows:,} rows, to the precision of the data.",
        "approximate": f"Approximate, on {result.rows:,} rows.",
        NOTHING: f"Result: {NOTHING}. Nothing beats a constant by more than chance would.",
    }
    lines = [verdict[result.status]]
    if best.held_out_error is None:
        lines.append("The rows are too few to hold any out, so the fit is untested.")
    else:
        lines.append(f"Error on {result.held_out:,} held-out rows: {best.held_out_error:.2g}.")
    lines += ["Errors are RMSE over the target's standard deviation.", ""]
    lines.append("   size     error  held out  formula")
    for entry in result.front:
        unseen = "" if entry.held_out_error is None else f"{entry.held_out_error:.2g}"
        figures = f"{'*' if entry is best else ' '}{entry.size:6}{entry.error:10.2g}{unseen:>10}"
        lines.append(f"{figures}  {shorten(entry.formula, 110)}")
    if result.timed_out:
        return [*lines, "", "The time limit cut the work short, so another run may differ."]
    return [*lines, ""]


def _record(result: Fit) -> dict[str, Any]:
    def plain(entry: Any) -> dict[str, Any]:
        """JSON has no NaN."""
        items = entry._asdict().items()
        return {k: None if isinstance(v, float) and not np.isfinite(v) else v for k, v in items}

    best = plain(result.best)
    return {
        "status": result.status,
        "formula_size": best.pop("size"),
        **best,
        "front": list(map(plain, result.front)),
        "rows": result.rows,
        "held_out_rows": result.held_out,
        "timed_out": result.timed_out,
    }
