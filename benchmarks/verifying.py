"""The verdict of `pyeml.verify` on emltree's tree for each primitive, as a table.

Run with `python benchmarks/verifying.py`, after `pip install ".[bench]"`.
"""

from __future__ import annotations

import time

import emltree

import pyeml
from pyeml.rules.primitives import PRIMITIVES

SPELLINGS = {
    "e": "E",
    "i": "I",
    "avg": "(x+y)/2",
    "hypot": "sqrt(x**2+y**2)",
    "log": "log(y)/log(x)",
    **{f"arc{f}": f"a{f}(x)" for f in ("sin", "cos", "tan")},
    **{f"ar{f}": f"a{f}(x)" for f in ("sinh", "cosh", "tanh")},
}
"""How emltree is asked for the primitives that it knows by another name."""


def main() -> None:
    """Print one row for each primitive that is not proved, then the others."""
    proved, slowest = [], 0.0
    print("| Primitive | Verdict | Where | The tree's value |\n|---|---|---|---|")
    for name, primitive in PRIMITIVES.items():
        tree = emltree.compile_formula(SPELLINGS.get(name, primitive.text), ["x", "y"])
        start = time.perf_counter()
        verdict = pyeml.verify(tree.to_nested(), primitive.text)
        slowest = max(slowest, time.perf_counter() - start)
        if verdict.status == "proved":
            proved.append(f"`{primitive.text}`")
            continue
        where = ", ".join(f"{variable} = {value}" for variable, value in verdict.point.items())
        print(f"| `{primitive.text}` | {verdict.status} | {where} | {verdict.tree_value} |")
    print(f"\nThe other {len(proved)} are proved: {', '.join(proved)}.")
    print(f"The slowest verdict took {slowest:.1f} s.")


if __name__ == "__main__":
    main()
