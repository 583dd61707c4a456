"""The commands on the Lean library."""

from __future__ import annotations

from pyeml.cli.options.common import Command, count


def add(command: Command) -> None:
    """Add the commands."""
    sub = command("crosscheck", "compare the trees that Lean proved with mpmath's functions")
    sub.add_argument("--seed", type=int, default=0, help="for the random points (default: 0)")
    sub.add_argument(
        "--points",
        type=int,
        choices=range(1, 1001),
        metavar="N",
        default=40,
        help="random points for each primitive",
    )

    sub = command("extract", "write every proof as a LeanDojo data set")
    sub.add_argument("-o", "--output", required=True, metavar="DIR", help="the folder to write")
    sub.add_argument("--synthetic", type=count, default=0, metavar="N", help="add N new theorems")
    sub.add_argument("--seed", type=int, default=0, help="for those and the splits (default: 0)")
    sub.add_argument("--replay", action="store_true", help="run every recorded step again in Lean")
    sub.add_argument("--url", default="pyeml", help="what each theorem's `url` field says")

    sub = command("report", "write web pages on the chain, the primitives and the limits")
    sub.add_argument("-o", "--output", required=True, metavar="DIR", help="the folder to write")

    command("install-lean", "fetch Lean into the cache, unless it is already here")
    command("build", "check the whole Lean library, and print its folder")
