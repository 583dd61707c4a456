import json
import random

import pytest
import sympy

import pyeml
from pyeml.cli.lists import lines_of, read_line
from pyeml.compiler.compile import compile_problem
from pyeml.formulas.parser import parse_formula
from pyeml.numerics.gatewise import context
from pyeml.numerics.reference import Reference
from pyeml.numerics.rounding import expected_values


@pytest.mark.parametrize(
    ("tree", "formula", "conditions"),
    [
        ("11xE1EE", "log(x)", ["0 < x"]),
        ("11xE1EEy1EE", "x - y", []),
        ("xyE", "exp(x) - log(y)", ["0 < y"]),
        ("11111E1EEE1EE11xE1EE1EE1E", "1 / x", ["x != 0"]),
        # This root is infinite at 0, so the formula's own domain is too large.
        ("111111111EEE1EE11EE1EEEE1EE111xE1EEE1EE1E1E", "sqrt(x)", ["0 < x"]),
        (pyeml.compile("sin(x)*y").rpn(), "sin(x) * y", []),
        (pyeml.compile("i").rpn(), "i", []),
    ],
    ids=range(7),
)
def test_the_formula_and_where_it_holds(tree, formula, conditions):
    result = pyeml.decompile(tree)
    assert (str(result), result.conditions, result.literal) == (formula, conditions, False)


def test_the_formats(cli):
    tree = pyeml.compile("sqrt(x)/y").rpn()
    assert cli("decompile", tree) == (0, "sqrt(x) / y", "This holds where 0 <= x and y != 0.")
    assert cli("decompile", tree, "-f", "latex").out == r"\frac{\sqrt{x}}{y}"
    assert cli("decompile", tree, "-f", "sympy").out == "sqrt(x)/y"
    assert json.loads(cli("decompile", tree, "--json").out)["conditions"] == ["0 <= x", "y != 0"]
    assert pyeml.decompile(tree).sympy() == sympy.sqrt(sympy.Symbol("x")) / sympy.Symbol("y")


def test_an_infinite_tree_has_no_formula(cli):
    result = cli("decompile", "1111E1EEE")
    assert result.status == 3
    assert "its value is inf" in result.err


def test_the_feynman_equations_come_back(repository):
    rng, short = random.Random(0), 0
    for _, line in lines_of((repository / "benchmarks" / "feynman.txt").read_text()):
        problem = read_line(line, [], [])
        names = problem.formula.variables()
        back = parse_formula(str(pyeml.decompile(compile_problem(problem).tree, time=4)), names)
        points = ({n: rng.uniform(-3, 3) for n in names} for _ in range(40))
        samples = expected_values(problem.formula, points)[:5]
        assert samples, line
        for point, value in samples:
            got = Reference(context(200), point, real=False)(back)
            assert abs(got - value) <= 1e-30 * max(1, abs(value)), line
        short += len(back.steps()) <= 2 * len(problem.formula.steps())
    assert short >= 98


def test_a_trace_marks_the_cut_and_the_infinities(cli):
    assert cli("eval", "11xE1EE", "x=0", "--trace").out.splitlines() == [
        "#1 = eml(1, x) = inf [infinite] [takes Log 0]",
        "#2 = eml(#1, 1) = inf [infinite]",
        "#3 = eml(1, #2) = -inf [infinite]",
        "-inf",
    ]
    record = json.loads(cli("eval", "11xE1EE", "x=-1", "--trace", "--json").out)
    assert [line["marks"] for line in record["trace"]] == [["on the cut"], [], ["on the cut"]]
