"""How many theorems of a test split does one tactic prove?

pyeml extract -o data
python examples/baseline.py data --tactic grind
"""

from __future__ import annotations

import argparse

from pyeml.extraction import Proved, Prover


def main() -> None:
    """Try the tactic once on each theorem."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset")
    parser.add_argument("--tactic", default="grind")
    parser.add_argument("--split", default="random/test")
    parser.add_argument("--limit", type=int, help="try only this many theorems")
    options = parser.parse_args()
    with Prover(options.dataset) as prover:
        theorems = prover.theorems(options.split)[: options.limit]
        results = [prover.run(prover.open(theorem), options.tactic, 5) for theorem in theorems]
    proved = sum(isinstance(result, Proved) for result in results)
    print(f"{options.tactic} proves {proved} of {len(theorems)}")


if __name__ == "__main__":
    main()
