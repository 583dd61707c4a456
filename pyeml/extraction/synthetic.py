"""Fresh theorems: the certificates of random formulas, from small to large."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator
from pathlib import Path

from pyeml.certificates.certificate import Theorem
from pyeml.certificates.files import certificate_file
from pyeml.errors import PyemlError
from pyeml.extraction.sources import SYNTHETIC, Source
from pyeml.extraction.splits import statement_key
from pyeml.formulas.problem import read_problem
from pyeml.proving import certify

GRADES = 8
"""A formula of grade g has g operations."""
_PER_FILE = 20
_LEAVES = [*"xxxyyzw", "1", "2", "3", "5", "pi", "e"]
_BINARY = ["{} + {}", "{} - {}", "{} * {}", "{} / {}"] * 4 + ["{}^{}", "hypot({}, {})"]
_UNARY = [
    *("-{}", "{}^2", "{}^3", "exp({})", "log({})", "sqrt({})") * 2,
    *(f"{name}({{}})" for name in ("sin", "cos", "tan", "arctan", "arcsin", "sinh", "tanh", "abs")),
]


def random_formula(rng: random.Random, operations: int) -> str:
    """Return a formula with exactly that many operations."""
    if operations == 0:
        return rng.choice(_LEAVES)
    if rng.random() < 0.35:
        return f"({rng.choice(_UNARY).format(random_formula(rng, operations - 1))})"
    left = rng.randrange(operations)
    sides = random_formula(rng, left), random_formula(rng, operations - 1 - left)
    return f"({rng.choice(_BINARY).format(*sides)})"


def _theorems(count: int, seed: int, taken: set[int]) -> Iterator[tuple[str, Theorem]]:
    """Yield theorems whose statements are new. A grade that runs dry spills into the next."""
    rng = random.Random(seed)
    for index in range(count):
        for attempt in itertools.count():
            grade = 1 + index * GRADES // count + attempt // 50
            try:
                theorem = certify(read_problem(random_formula(rng, grade)[1:-1])).theorem
            except PyemlError:
                continue
            if (key := statement_key(theorem.statement)) not in taken:
                taken.add(key)
                yield f"Synthetic.Grade{grade}.N{index}", theorem
                break


def write_synthetic(folder: Path, count: int, seed: int, taken: set[int]) -> Iterator[Source]:
    """Write the files one at a time, as they are asked for."""
    theorems = _theorems(count, seed, taken)
    for number in itertools.count():
        batch = dict(itertools.islice(theorems, _PER_FILE))
        if not batch:
            return
        name = f"{SYNTHETIC}/Synthetic/Part{number}.lean"
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(certificate_file(batch), "utf-8")
        yield Source(folder / name, name)
