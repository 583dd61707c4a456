"""The formulas that benchmarks/fitting.py hides in data, and the test of whether one came back."""

from __future__ import annotations

import csv
import random
import zlib
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares

from pyeml.errors import InputError
from pyeml.formulas.formula import Formula, apply
from pyeml.formulas.parser import parse_formula
from pyeml.numerics.gatewise import numpy_nodes
from pyeml.regression.values import formula_values
from pyeml.searching.backward import Goal
from pyeml.searching.forward import Space
from pyeml.searching.sweep import Sweep
from pyeml.trees.tree import ONE, Tree, eml, leaf


class Law(NamedTuple):
    """`values` takes a row for each point, and gives NaN where the truth is not real."""

    text: str
    names: list[str]
    ranges: list[tuple[float, float]]
    values: Callable[[np.ndarray], np.ndarray]

    def sample(self, count: int, seed: int, wide: bool = False) -> tuple[np.ndarray, np.ndarray]:
        """Draw points where the truth is real. The wide box for [1, 3] is [0.5, 4]."""
        low, high = np.array(self.ranges, float).T
        if wide:
            low, high = low - abs(low) / 2, high + (high - low) / 2
        rng = np.random.default_rng([seed, wide, zlib.crc32(self.text.encode())])
        x = rng.uniform(low, high, (4 * count, len(low)))
        y = self.values(x)
        kept = np.flatnonzero(abs(y) < 1e300)[:count]
        return x[kept], y[kept]

    def equals(self, text: str) -> bool:
        """Tell whether a formula is within 1e-9 of the truth, on the wide box."""
        x, y = self.sample(500, 0, wide=True)
        try:
            found = formula_values(parse_formula(text), self.names, x)
        except InputError:
            return False
        return bool((abs(found - y) <= 1e-9 * (abs(y) + np.median(abs(y)))).all())

    def has_structure(self, text: str, spare: bool = False) -> bool:
        """Tell whether a formula is the truth once its numbers move, each by under a quarter.

        So no term may be spare, unless `spare` lets numbers shrink to 0. Whole exponents do not
        move. The test is to 1e-7, on the wide box.
        """
        x, y = self.sample(150, 0, wide=True)
        try:
            formula = parse_formula(text)
        except InputError:
            return False
        new: dict[Formula, Formula] = {}
        knobs: list[str] = []
        for step in formula.steps():
            new[step] = Formula(step.op, tuple(new[a] for a in step.args), step.data)
            if step.op in ("num", "decimal"):
                knobs.append(f"#{len(knobs)}")
                new[step] = apply("mul", step, Formula("var", (), knobs[-1]))

        def errors(moves: np.ndarray) -> np.ndarray:
            table = np.hstack([x, np.tile(1 + moves, (len(x), 1))])
            found = formula_values(new[formula], [*self.names, *knobs], table)
            return np.nan_to_num((found - y) / (abs(y) + np.median(abs(y))), nan=1).clip(-1e3, 1e3)

        near, truth = self.sample(200, 1)
        if (
            not knobs
            or not np.std(formula_values(formula, self.names, near) - truth) < truth.std() / 30
        ):
            return False
        start, tight = np.zeros(len(knobs)), {"xtol": 1e-14, "ftol": 1e-12, "gtol": 1e-14}
        bounds = (-1.1 if spare else -0.25, 0.25)
        result = least_squares(errors, start, bounds=bounds, max_nfev=25, **tight)
        return bool(abs(result.fun).max() < 1e-7)


def law(text: str, **ranges: tuple[float, float]) -> Law:
    """Read a formula. A variable's range is [1, 3] unless it is given."""
    formula = parse_formula(text)
    names = list(ranges) or sorted(formula.variables())
    box = [ranges.get(name, (1, 3)) for name in names]
    return Law(text, names, box, partial(formula_values, formula, names))


PAPER = [
    law("e - ln(exp(y) - ln(x))"),
    law("exp(e)/(exp(y) - ln(x))"),
    law("ln(exp(x) - ln(y))"),
    law("ln(e - ln(exp(x) - ln(y)))"),
    law("e - y*exp(e - exp(x))"),
]
PROGRAMS = [
    *("P", "P P POP", "P P P POP POP", "P POP P", "P P ADD", "P DUP ADD", "P P P ADD ADD"),
    *("P " * 10 + "ADD " * 9, "P P MUL", "P DUP MUL", "P DUP MUL P DUP MUL ADD"),
    *("P" + " DUP ADD" * 4, "P P ADD DUP ADD", "P P P ADD DUP ADD", "P P ADD P ADD P ADD"),
]
"""From the catalogue of oaustegard/llm-as-computer. P is a PUSH."""


def feynman_laws(published: str | None) -> Iterator[Law]:
    """The equations of up to 3 variables, with the ranges of the published table if it is given."""
    ranges = {}
    if published:
        for row in csv.DictReader(Path(published).read_text("utf-8-sig").splitlines()):
            fields = [[row[f"v{k}_{f}"] for f in ("name", "low", "high")] for k in range(1, 11)]
            ranges[row["Filename"]] = {n: (float(a), float(b)) for n, a, b in fields if n}
    for line in Path(__file__).with_name("feynman.txt").read_text().splitlines():
        text, _, name = (part.strip() for part in line.partition("#"))
        if text and "--var" not in text and len(parse_formula(text).variables()) <= 3:
            yield law(text, **ranges.get(name, {}))


@cache
def _count(leaves: int, depth: int) -> int:
    """Count the trees over 1, x and y with this many leaves, and at most this depth."""
    if leaves == 1 or depth == 0:
        return 3 * (leaves == 1)
    return sum(_count(k, depth - 1) * _count(leaves - k, depth - 1) for k in range(1, leaves))


def _drawn(leaves: int, depth: int, rng: random.Random) -> Tree:
    if leaves == 1:
        return rng.choice([ONE, leaf("x"), leaf("y")])
    ways = [_count(k, depth - 1) * _count(leaves - k, depth - 1) for k in range(1, leaves)]
    (left,) = rng.choices(range(1, leaves), ways)
    return eml(_drawn(left, depth - 1, rng), _drawn(leaves - left, depth - 1, rng))


def _tree_values(tree: Tree, points: np.ndarray) -> np.ndarray:
    """Run the gates in doubles. What rounding leaves of an imaginary part is dropped."""
    values = numpy_nodes(tree, {"x": points[:, 0], "y": points[:, 1]})[tree] + np.zeros(len(points))
    return np.where(abs(values.imag) <= 1e-12 * abs(values), values.real, np.nan)


def _real_values(tree: Tree, points: np.ndarray) -> np.ndarray:
    """Leave out also the points where a true imaginary part is that faint, as in 1e15 + iπ."""
    values = _tree_values(tree, points)
    kept = np.flatnonzero(np.isfinite(values))
    values[kept[np.imag(tree(x=points[kept, 0], y=points[kept, 1])) != 0]] = np.nan
    return values


def _has_shorter(target: Law, leaves: int) -> bool:
    x, y = target.sample(100, 0, wide=True)
    return any(
        tree.size < 2 * leaves - 1 and np.allclose(_tree_values(tree, x), y, 1e-12, 0)
        for probes in (((1.0779, 1.2345), (1.2142, 1.1103)), ((2.3026, 1.0779), (2.1416, 1.1103)))
        for goal in [Goal(tuple(map(complex, target.values(np.array(probes)))))]
        for trees in Sweep(Space(("x", "y"), probes), goal, leaves - 1, memory=200)
        for tree in trees
    )


def _is_real(tree: Tree) -> bool:
    """Tell whether a tree is real on a grid over the box, with no gate that overflows."""
    x, y = np.meshgrid(*[np.linspace(1.0001, 3, 12)] * 2)
    nodes = numpy_nodes(tree, {"x": x, "y": y})
    powers = [np.real(nodes[node.children[0]]) for node in nodes if node.children]
    if any(np.any((power > 700) & (power < np.inf)) for power in powers):
        return False
    return bool(np.isfinite(_real_values(tree, np.column_stack([x.ravel(), y.ravel()]))).all())


def random_trees(seed: int, count: int = 50) -> Iterator[Law]:
    """Trees of depth 5 and 6 in turn, uniform among those of up to 25 nodes that qualify.

    A tree must use x and y, be real on the box, and have no shorter equal.
    """
    rng, sizes = random.Random(seed), range(2, 14)
    while count:
        depth = 5 + count % 2
        (leaves,) = rng.choices(sizes, [_count(size, depth) for size in sizes])
        tree = _drawn(leaves, depth, rng)
        if tree.depth < depth or tree.variables != ("x", "y"):
            continue
        target = Law(
            tree.rpn().replace(" ", ""), ["x", "y"], [(1, 3)] * 2, partial(_real_values, tree)
        )
        if _is_real(tree) and not _has_shorter(target, leaves):
            count -= 1
            yield target


def _invented(operations: int, rng: random.Random) -> str:
    if not operations:
        return rng.choice("abc" * 3 + "#").replace("#", rng.choice(["1", "2", "3", "pi", "0.7"]))
    if rng.random() < 0.3:
        shape = rng.choice(["exp(-{})", "ln({})", "sqrt({})", "sin({})", "cos({})", "({})^2"])
        return shape.format(_invented(operations - 1, rng))
    left = rng.randrange(operations)
    parts = _invented(left, rng), rng.choice("+-**//"), _invented(operations - 1 - left, rng)
    return f"({' '.join(parts)})"


def invented_laws(seed: int, count: int = 50) -> Iterator[Law]:
    """Random formulas of 4 to 8 operations in 2 or 3 variables, real and moderate on the box."""
    rng = random.Random(seed)
    while count:
        target = law(_invented(4 + count % 5, rng))
        if len(target.names) > 1:
            y = target.values(np.random.default_rng(0).uniform(1, 3, (2000, len(target.names))))
            if y.std() > 1e-3 and abs(y).max() < 30 * np.median(abs(y)):
                count -= 1
                yield target
