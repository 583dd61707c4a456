"""How often gradient descent recovers a tree, and how well it fits 48 noisy points.

Run with `python benchmarks/gradient.py [cold] [warm] [noisy]`, after `pip install ".[torch]"`.
It uses one core. docs/gradient.md explains the tables.
"""

from __future__ import annotations

import argparse
import random
import time
import zlib
from functools import cache

import numpy as np
import torch

import pyeml
from pyeml.numerics.gatewise import context
from pyeml.numerics.reference import Reference
from pyeml.regression.neural.candidates import rank_trees, tree_values
from pyeml.regression.neural.fitting import fit_tree
from pyeml.regression.neural.master import RESTARTS, loosen, scatter, train_master
from pyeml.regression.neural.module import MasterTree
from pyeml.regression.neural.points import Points
from pyeml.trees.tree import Tree, eml, leaf

PAPER = {
    "e − ln(eʸ − ln x)": Tree.parse("1yxEE"),
    "eᵉ / (eʸ − ln x)": Tree.parse("1yxEE1E"),
    "ln(eˣ − ln y)": Tree.parse("11xyEE1EE"),
    "ln(e − ln(eˣ − ln y))": Tree.parse("111xyEEE1EE"),
    "e − y·exp(e − eˣ)": Tree.parse("11xyE1EE1E1EE"),
}
NOISY = {
    "eˣ − 1": (lambda x: np.expm1(x[:, 0]), [-1], [1]),
    "log(1 + x)": (lambda x: np.log1p(x[:, 0]), [0], [2]),
    "eml(x, y)": (lambda x: np.exp(x[:, 0]) - np.log(x[:, 1]), [-1, 0.5], [1, 2]),
}


def real_points(tree: Tree, low: float, high: float, seed: int) -> Points:
    """Those of 400 uniform points at which the tree is real."""
    x = torch.tensor(np.random.default_rng(seed).uniform(low, high, (400, 2)))
    y = tree_values(tree, x, "xy")
    real = y.isfinite() & (y.imag.abs() < 1e-12)
    return Points(x[real], y.real[real])


@cache
def equals(tree: Tree, truth: Tree) -> bool:
    """Tell whether two trees agree to 1e-9 on [0.5, 4]², where the truth is real."""
    x, y = real_points(truth, 0.5, 4, 0)
    return bool(((tree_values(tree, x, "xy") - y).abs() <= 1e-9 * y.abs().clamp(min=1)).all())


@cache
def probe_values(gates: int) -> np.ndarray:
    """The value, at one point, of each tree with so many gates."""
    if not gates:
        return np.array([1, 1.2345, 1.111], complex)
    pairs = [(probe_values(k), probe_values(gates - 1 - k)) for k in range(gates)]
    return np.concatenate([(np.exp(a)[:, None] - np.log(b)).ravel() for a, b in pairs])


def draw_tree(gates: int, rng: random.Random) -> Tree:
    """Split the gates uniformly between the two sides."""
    if not gates:
        return leaf(rng.choice("1xy"))
    left = rng.randrange(gates)
    return eml(draw_tree(left, rng), draw_tree(gates - 1 - left, rng))


def random_trees(depth: int, count: int) -> list[Tree]:
    """Draw trees of a depth with up to 2 gates more, that use x and y and have no shorter equal."""
    rng, trees = random.Random(depth), {}
    probe = torch.tensor(probe_values(0)[None, 1:].real)
    for _ in range(100_000):
        tree = draw_tree(depth + rng.randrange(3), rng)
        text = tree.rpn().replace(" ", "")
        # The optimiser's settings were chosen on the trees with an odd checksum.
        tuned = zlib.crc32(min(text, text.translate(str.maketrans("xy", "yx"))).encode()) % 2
        if tuned or tree.depth != depth or tree.variables != ("x", "y"):
            continue
        y, value = real_points(tree, 1, 3, 0).y, complex(tree_values(tree, probe, "xy")[0])
        if len(y) < 200 or y.abs().max() > 1e4 or y.std() < 1e-3 or not np.isfinite(value):
            continue
        shorter = map(probe_values, range(tree.size // 2))
        if not any((abs(values - value) <= 1e-11 * abs(value)).any() for values in shorter):
            trees[tree] = None
        if len(trees) == count:
            break
    return list(trees)


def run(model: MasterTree, truth: Tree, seed: int, loose: torch.Tensor | None) -> list[float]:
    """Train. Return whether the run's best tree is right, the share of restarts, and the time."""
    start = time.process_time()
    points = Points(*(column[:200] for column in real_points(truth, 1, 3, seed + 1)))
    trees = train_master(model, *points, loose)
    best = [tree for tree, _ in rank_trees(trees, points, "xy")[:1]]
    seconds = time.process_time() - start
    share = np.mean([equals(tree, truth) for tree in trees])
    return [any(equals(tree, truth) for tree in best), share, seconds]


def report(label: str, rows: list[list[float]]) -> None:
    """Print a row of means."""
    untrained, runs, restarts, seconds = np.mean(rows, 0)
    cells = f"{len(rows)} | {runs:.0%} | {restarts:.1%} | {untrained:.0%} | {seconds:.1f}"
    print(f"| {label} | {cells} |", flush=True)


def heading(first: str) -> None:
    """Start a table of recoveries."""
    print(f"\n| {first} | Runs | By run | By restart | Untrained | CPU seconds a run |")
    print("|---|--:|--:|--:|--:|--:|")


def cold_run(truth: Tree, seed: int) -> list[float]:
    """Train from random weights. The control snaps as often as training does, without training."""
    model = MasterTree("xy", truth.depth, RESTARTS, seed=seed)
    lucky = False
    for _ in range(10):
        scatter(model)
        lucky |= any(equals(model.snap(restart), truth) for restart in range(RESTARTS))
    return [lucky, *run(model, truth, seed, None)]


def cold(count: int) -> None:
    """Recovery from random starts."""
    heading("Target, depth")
    for name, truth in PAPER.items():
        seeds = range(max(1, count // 4))
        report(f"{name}, {truth.depth}", [cold_run(truth, seed) for seed in seeds])
    for depth in (2, 3, 4, 5):
        trees = enumerate(random_trees(depth, count))
        report(f"random, {depth}", [cold_run(truth, seed) for seed, truth in trees])


def warm_run(truth: Tree, seed: int, spread: float) -> list[float]:
    """Train from noisy true weights, or, with no spread, from the tree with one leaf changed."""
    start = truth
    if not spread:
        rng, words = random.Random(seed), truth.rpn().split()
        place = rng.choice([k for k, word in enumerate(words) if word != "E"])
        words[place] = rng.choice("1xy".replace(words[place], ""))
        start = Tree.parse(" ".join(words))
    model = MasterTree("xy", 0, RESTARTS, start=start, spare=1, seed=seed)
    model.weights.data[:, 1:] += spread * model.noise(*model.slots[1:].shape).abs()
    return [equals(model.snap(), truth), *run(model, truth, seed, loosen(model))]


def warm(count: int) -> None:
    """Recovery from a start near the truth."""
    heading("Start")
    trees = [*PAPER.values(), *random_trees(5, count // 2)]
    for spread in (0.25, 0.5, 0):
        label = f"true weights, σ = {spread}" if spread else "one wrong leaf"
        report(label, [warm_run(truth, seed, spread) for seed, truth in enumerate(trees)])


def predictor(method: str, x: np.ndarray, y: np.ndarray, seed: int):
    """Fit by one method, and return the fitted function."""
    if method == "search":
        return pyeml.EMLRegressor(time=2, random_state=seed).fit(x, y).predict
    names, teacher = "xy"[: x.shape[1]], None if method == "no teacher" else method
    formula = fit_tree(x, y, names, depth=2, teacher=teacher, seconds=600, seed=seed)[0]

    def value(row: list[float]) -> float:
        try:
            return float(Reference(context(53), dict(zip(names, row, strict=True)))(formula))
        except ArithmeticError:
            return np.nan

    return lambda x: np.array(list(map(value, x.tolist())))


def noisy_run(method: str, target: str, seed: int) -> list[float]:
    """Return the NRMSE inside the training box, and outside it; ∞ where the fit is undefined."""
    function, *box = NOISY[target]
    low, high = np.array(box)
    rng = np.random.default_rng(seed)
    x, inside = (rng.uniform(low, high, (count, len(low))) for count in (48, 200))
    wide = rng.uniform(low, 2 * high - low, (400, len(low)))
    deviation = function(inside).std()
    predict = predictor(method, x, function(x) + rng.normal(0, 0.03 * deviation, len(x)), seed)
    tests = inside, wide[(wide > high).any(1)]
    errors = [np.sqrt(np.mean((predict(p) - function(p)) ** 2)) / deviation for p in tests]
    return [np.inf if np.isnan(error) else error for error in errors]


def noisy(count: int) -> None:
    """Fits to 48 noisy points, with each teacher, with none, and by the default method."""
    print("\n| Target | Method | Under 0.15 | Inside: mean | worst |", end=" ")
    print("Outside: median | mean | worst |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    for target in NOISY:
        for method in ("kan", "mlp", "no teacher", "search"):
            inside, outside = np.array([noisy_run(method, target, s) for s in range(count)]).T
            figures = inside.mean(), inside.max(), np.median(outside), outside.mean(), outside.max()
            cells = (f"{figure:.3f} |" for figure in figures)
            print(f"| {target} | {method} | {np.mean(inside < 0.15):.0%} |", *cells, flush=True)


def main() -> None:
    """Run the parts that are named, or all."""
    parts = {"cold": cold, "warm": warm, "noisy": noisy}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}")
    parser.add_argument("--count", type=int, default=20, help="random trees or seeds for a row")
    options = parser.parse_args()
    if not set(options.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    torch.set_num_threads(1)
    with np.errstate(all="ignore"):
        for part in options.parts or parts:
            parts[part](options.count)


if __name__ == "__main__":
    main()
