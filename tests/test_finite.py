import cmath
import json
import random

import pytest
from formulas import draw_problem

import pyeml
from pyeml import PyemlError
from pyeml.certificates.compiled import write_theorem
from pyeml.compiler.compile import compile_problem
from pyeml.crosscheck import variants
from pyeml.emit.chain import compiled_primitives
from pyeml.formulas.problem import read_problem
from pyeml.numerics.gatewise import run_gates
from pyeml.numerics.rounding import expected_values
from pyeml.proving import certify, check


def under_cmath(tree, **point):
    leaves = {name: complex(value) for name, value in {"1": 1, **point}.items()}
    return run_gates(tree, leaves, lambda a, b: cmath.exp(a) - cmath.log(b))[tree]


def test_the_finite_trees_are_small():
    sizes = {name: compiled.tree.size for name, compiled in compiled_primitives("finite").items()}
    assert sizes["mul"] <= 131
    assert max(sizes.values()) <= 2051


@pytest.mark.parametrize("x", [0, 1, -1, cmath.e, cmath.exp(cmath.e).real])
def test_a_product_runs_where_the_default_tree_takes_log_0(x):
    assert under_cmath(pyeml.compile("x*y", finite=True), x=x, y=0) == pytest.approx(0, abs=1e-9)


def test_the_default_tree_fails_the_finite_check():
    assert "cmath raised" in variants.check_finite("mul", pyeml.compile("x*y"), 1, 0).failures[0]


@pytest.mark.parametrize(
    ("formula", "left_out"),
    [
        ("sqrt(x)", ["0 < x"]),
        ("abs(x) + max(x, y)", ["x != 0", "x != y"]),
        ("asin(x)", ["-1 < x", "x < 1"]),
        ("hypot(x, y)", ["0 < x^2 + y^2"]),
        ("pi/2 - asin(x)", ["-1 < x", "x < 1"]),
        # No kink is reached, or none survives, so nothing is left out.
        ("sqrt(x^2 + 1) + x^3", []),
        ("sqrt(x^4) + sqrt(y)^2", []),
        ("1/sqrt(x) + asin(-1)", []),
    ],
)
def test_only_kinks_and_branch_points_are_left_out(cli, formula, left_out):
    assert (
        json.loads(cli("compile", formula, "--finite", "--json").out)["left_out_unless"] == left_out
    )
    assert cli("compile", formula, "--finite").err.count("Left out") == len(left_out)


def test_the_theorem_says_that_the_tree_is_finite(cli):
    assert cli("prove", "x*sqrt(y)", "--finite").out.endswith(
        "tree.eval [x, y] = .real (x * sqrt y) ∧ tree.Finite [x, y]"
    )


def test_random_formulas_are_proved_finite():
    rng, theorems = random.Random(4), []
    while len(theorems) < 50:
        try:
            theorems.append(certify(read_problem(*draw_problem(rng, 2), finite=True)).theorem)
        except PyemlError:
            continue
    assert [(theorems[k].title, str(fault)) for k, fault in check(theorems) if fault] == []


def test_random_formulas_have_their_value_and_a_certificate():
    rng, compared = random.Random(7), 0
    for _ in range(400):
        try:
            compiled = compile_problem(read_problem(*draw_problem(rng, 3), finite=True))
            write_theorem(compiled)
        except PyemlError:
            continue
        point = {name: rng.uniform(-1, 2) for name in "xyz"}
        domain = [hypothesis.condition for hypothesis in compiled.normaliser.hypotheses]
        for _, value in expected_values(compiled.problem.formula, [point], domain):
            if 1e-9 < abs(value) < 1e9:
                assert compiled.tree(**point) == pytest.approx(float(value)), compiled.problem.text
                compared += 1
    assert compared > 150


def test_a_high_power_is_built_by_squaring():
    compiled = compile_problem(read_problem("x^100 / y^100", finite=True))
    assert compiled.tree(x=-3, y=1.5) == 2**100


def test_finite_and_complex_together_are_refused(cli):
    assert cli("compile", "x", "--finite", "--complex").status == 2
    assert cli("compile", "i*x", "--finite").status == 2
