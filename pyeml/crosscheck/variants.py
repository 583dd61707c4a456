"""The finite trees under `cmath`, and the complex trees on, beside and away from their cuts."""

from __future__ import annotations

import cmath
import itertools
import random
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from pyeml.compiler.compile import compile_problem
from pyeml.crosscheck.gatewise import Outcome
from pyeml.formulas.parser import parse_formula
from pyeml.formulas.problem import read_problem
from pyeml.numerics import rounding
from pyeml.numerics.evaluate import evaluate
from pyeml.numerics.gatewise import context, run_gates
from pyeml.numerics.reference import Reference
from pyeml.rules.primitives import PRIMITIVES
from pyeml.trees.tree import Tree

_ALONG = (0, 0.5, -0.5, 1, -1, 2, -2)
_BESIDE = (0, 2.0**-30, -(2.0**-30))
AXES = list(
    dict.fromkeys(z for t in _ALONG for d in _BESIDE for z in (complex(t, d), complex(d, t)))
)
"""Every cut lies on an axis. These points are on the axes, and just to each side."""
_SECOND = (0j, 2 + 0j, -2 + 0j, 0.5 + 1j)


def check_finite(name: str, tree: Tree, count: int, seed: int) -> Outcome:
    """Run a finite tree under `cmath`, which raises on log 0 and on overflow."""
    primitive = PRIMITIVES[name]
    compiled = compile_problem(read_problem(primitive.text, finite=True))
    points = rounding.sample_points(primitive.variables, count, seed)
    expected = rounding.expected_values(compiled.problem.formula, points, compiled.left_out)
    failures = []
    for point, value in expected:
        try:
            leaves = {name: complex(v) for name, v in {"1": 1, **point}.items()}
            got = run_gates(tree, leaves, lambda a, b: cmath.exp(a) - cmath.log(b))[tree]
        except (ValueError, OverflowError) as error:
            failures.append(f"finite, at {point}: cmath raised {error!r}")
        else:
            if not rounding.close(got, value):
                failures.append(f"finite, at {point}: {got}, not {complex(value)}")
    return Outcome(len(expected), failures)


def check_complex(name: str, tree: Tree, count: int, seed: int) -> Outcome:
    """Compare exactly at the axes, and gate by gate at random points."""
    primitive = PRIMITIVES[name]
    variables = primitive.variables
    rng = random.Random(seed)
    scattered = [
        tuple(complex(rng.uniform(-5, 5), rng.uniform(-5, 5)) for _ in variables)
        for _ in range(count if variables else 0)
    ]
    on_axes = itertools.product(*[AXES, _SECOND][: len(variables)])
    exact = list(_values(primitive.text, variables, on_axes))
    failures = []
    for point, value in exact:
        rationals = {name: (Fraction(z.real), Fraction(z.imag)) for name, z in point.items()}
        got = evaluate(tree, rationals, cap=128).number()
        if not abs(got - value) <= 1e-15 * abs(value) + 1e-30:
            failures.append(f"complex, at {point}: {got}, not {complex(value)}")
    rounded = list(_values(primitive.text, variables, iter(scattered)))
    failures += [f"complex, in {miss}" for miss in rounding.misses(tree, rounded, [64])]
    return Outcome(len(exact) + 2 * len(rounded), failures)


def _values(
    text: str, variables: tuple[str, ...], points: Iterator[tuple[complex, ...]]
) -> Iterator[tuple[dict[str, Any], Any]]:
    """Pair each point with mpmath's value, where every step is finite."""
    ctx, formula = context(200), parse_formula(text)
    for values in points:
        point = dict(zip(variables, values, strict=True))
        reference = Reference(ctx, point, real=False)
        try:
            value = reference(formula)
        except ArithmeticError:
            continue
        zero_base = formula.op == "logb" and not point["x"]  # mpmath divides by −∞ there.
        if ctx.isfinite(value) and not zero_base:
            yield point, value
