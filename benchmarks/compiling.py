"""Tree sizes and compile times, beside emltree in the same run.

Run with `python benchmarks/compiling.py`, after `pip install ".[bench]"`. Add `--prove` to time
Lean as well.
"""

from __future__ import annotations

import argparse
import json
import random
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

import pyeml
from pyeml.cli.lists import lines_of, read_line

FEYNMAN = Path(__file__).with_name("feynman.txt")
SHAPES = [
    *("{}+{}", "{}-{}", "{}*{}", "{}/{}") * 3,
    *("{}**2", "{}**3", "-{}", "exp({})", "log({})", "sqrt({})"),
    *("sin({})", "cos({})", "tanh({})", "atan({})"),
]
Job = tuple[str, list[str]]


def feynman() -> list[Job]:
    """The 100 equations, each with its variables."""
    problems = [read_line(line, [], []) for _, line in lines_of(FEYNMAN.read_text())]
    # emltree knows arcsin only as asin.
    return [(p.text.replace("arcsin", "asin"), p.formula.variables()) for p in problems]


def random_formulas(seed: int) -> list[Job]:
    """300 formulas, up to four operations deep, that nothing was tuned to."""
    rng = random.Random(seed)

    def draw(depth: int) -> str:
        if depth == 0 or rng.random() < 0.1:
            return rng.choice([*"abcxyzabcxyz", "1", "2", "3", "10", "0.5", "pi"])
        return f"({rng.choice(SHAPES).format(draw(depth - 1), draw(depth - 1))})"

    return [(draw(rng.randint(2, 4)), list("abcxyz")) for _ in range(300)]


def measure(tool: str, suite: str, seed: int) -> list[tuple[int, float] | None]:
    """Compile each formula once in this process: its size and seconds, or None if refused."""
    compiler: Callable[[str, list[str]], int]
    if tool == "emltree":
        import emltree

        compiler = lambda text, names: emltree.compile_formula(text, names)  # noqa: E731
    else:
        compiler = lambda text, names: pyeml.compile(text, var=names)  # noqa: E731
    compiler("q+r", [])  # Imports are not compile time.
    results: list[tuple[int, float] | None] = []
    for text, names in feynman() if suite == "feynman" else random_formulas(seed):
        start = time.perf_counter()
        try:
            tree = compiler(text, names)
        except (ValueError, pyeml.PyemlError):
            results.append(None)
            continue
        seconds = time.perf_counter() - start
        results.append((tree.size if tool == "pyeml" else tree.node_count(), seconds))
    return results


def compare(suite: str, seed: int) -> None:
    """Measure each tool in five fresh processes, so that every formula is new to it."""
    runs: dict[str, list[list[list[float] | None]]] = {"pyeml": [], "emltree": []}
    for _ in range(5):
        for tool, found in runs.items():
            command = [sys.executable, __file__, "--seed", str(seed), "--one", tool, suite]
            found.append(json.loads(subprocess.check_output(command)))
    both = [
        k for k, (a, b) in enumerate(zip(*[r[0] for r in runs.values()], strict=True)) if a and b
    ]

    def total(tool: str, column: int) -> float:
        return statistics.median(sum(run[k][column] for k in both) for run in runs[tool])

    row(f"Nodes, {suite} ({len(both)} formulas)", total("pyeml", 0), total("emltree", 0), ",.0f")
    ours, theirs = (statistics.median(runs[tool][0][k][0] for k in both) for tool in runs)
    row(f"Median nodes, {suite}", ours, theirs, ",.0f")
    row(f"ms a formula, {suite}", *[total(tool, 1) / len(both) * 1e3 for tool in runs], ".2f")


def row(label: str, ours: float, theirs: float, style: str) -> None:
    """Print one comparison."""
    print(f"| {label} | {ours:{style}} | {theirs:{style}} | {theirs / ours:.1f} |")


def wall_time(tool: str, *arguments: str, repeats: int = 7) -> float:
    """The median seconds of a command, start to end."""
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        subprocess.run(
            [Path(sys.executable).with_name(tool), *arguments], check=True, capture_output=True
        )
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def long_sum(terms: int) -> tuple[float, float]:
    """The seconds and the peak bytes of compiling a long sum."""
    text = "+".join(f"x{k}*y{k}" if k % 2 else f"x{k}" for k in range(terms))
    seconds = []
    for _ in range(5):
        start = time.perf_counter()
        pyeml.compile(text)
        seconds.append(time.perf_counter() - start)
    tracemalloc.start()
    pyeml.compile(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return statistics.median(seconds), peak


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="for the random formulas")
    parser.add_argument("--prove", action="store_true", help="time Lean as well")
    parser.add_argument("--one", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.one:
        print(json.dumps(measure(*options.one, options.seed)))
        return
    print("| | pyeml | emltree | emltree / pyeml |\n|---|---|---|---|")
    compare("feynman", options.seed)
    compare("random", options.seed)
    ours, theirs = wall_time("pyeml", "compile", "sin(x)*y"), wall_time("emltree", "sin(x)*y")
    row("Seconds for the command, `sin(x)*y`", ours, theirs, ".3f")
    short, long = long_sum(1_000), long_sum(10_000)
    print(f"\nA sum of 1,000 terms: {short[0]:.3f} s, {short[1] / 1e6:.1f} MB")
    print(
        f"Of 10,000: {long[0] / short[0]:.1f} times the time, {long[1] / short[1]:.1f} the memory"
    )
    if options.prove:
        print(f"One proof: {wall_time('pyeml', 'prove', 'sin(x)*y', repeats=3):.1f} s")
        print(f"100 proofs: {wall_time('pyeml', 'prove', '--file', str(FEYNMAN), repeats=1):.1f} s")


if __name__ == "__main__":
    main()
