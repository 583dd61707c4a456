"""The page of tree sizes, written from the compiled primitives."""

from __future__ import annotations

from pyeml.emit.chain import compiled_primitives
from pyeml.rules.primitives import PRIMITIVES

_HEAD = """\
<!-- Written by `python -m pyeml.emit`. Do not edit. -->
# The sizes of the 36 primitives

Nodes in each proved tree. The theorems are `Primitives.NAME.correct`,
`FinitePrimitives.NAME.correct` and `ComplexPrimitives.NAME.correct`, in `generated/Generated/`.

| Name | Formula | Real domain | Default | `--finite` | `--finite` also needs | `--complex` |
|---|---|---|--:|--:|---|--:|
"""


def size_table() -> str:
    """Write the page."""
    sets = [compiled_primitives(mode) for mode in ("", "finite", "complex")]
    rows = []
    for name, primitive in PRIMITIVES.items():
        default, finite, complex_ = (compiled[name] for compiled in sets)
        sizes = [f"{compiled.tree.size:,}" for compiled in (default, finite, complex_)]
        domain, needs = ", ".join(default.domain()), ", ".join(map(str, finite.left_out))
        rows.append([name, f"`{primitive.text}`", domain, *sizes[:2], needs, sizes[2]])
    totals = [f"**{sum(c.tree.size for c in compiled.values()):,}**" for compiled in sets]
    rows.append(["**All**", "", "", *totals[:2], "", totals[2]])
    return _HEAD + "".join(f"| {' | '.join(row)} |\n" for row in rows)
