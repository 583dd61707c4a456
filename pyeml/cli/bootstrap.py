"""`pyeml bootstrap`."""

from __future__ import annotations

from argparse import Namespace

from pyeml.chains.bootstrap import Chain, find_chain
from pyeml.chains.given import EML
from pyeml.cli.streams import print_json, progress
from pyeml.rules.primitives import PRIMITIVES


def run(options: Namespace) -> int:
    """Print the chain, and what it does not reach."""
    constants = ["1"] if options.constants is None else options.constants
    check = not options.no_check
    chain = find_chain(options.operator or [EML], constants, options.time, check, progress)
    if options.json:
        print_json({**vars(chain), "links": [link._asdict() for link in chain.links]})
    elif options.format == "dot":
        import networkx as nx

        print(nx.nx_agraph.to_agraph(chain.graph()).to_string(), end="")
    else:
        print("\n".join(_lines(chain)))
    reached = len(PRIMITIVES) - len(chain.missing)
    progress(f"Reached {reached} of the {len(PRIMITIVES)} primitives, with the leaves x and y.")
    if check:
        progress("Where a witness holds was tested at sample points, and is not proved.")
    return 1 if chain.missing else 0


def _lines(chain: Chain) -> list[str]:
    lines = [f"given {left}" + f" = {right}" * ("(" in left) for left, right in chain.given.items()]
    for link in chain.links:
        lines += [f"{link.left} = {link.witness}"]
        lines += [f"    from: {', '.join(link.uses)}", f"    holds: {link.holds}"]
    return lines + [f"not reached: {', '.join(chain.missing)}"] * bool(chain.missing)
