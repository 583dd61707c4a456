import json
import math

import mpmath
import numpy as np
import pytest

import pyeml
from pyeml import Tree

ZERO = "111E1EE"
NEG_INF, POS_INF = f"11{ZERO}EE", f"1{ZERO}E"


@pytest.mark.parametrize(
    ("formula", "point", "expected"),
    [
        # i keeps its sign at every precision.
        ("acos(1/2)", "", math.pi / 3),
        ("acos(x)", "x=-1", math.pi),
        # Negative arguments do not cross an inner cut.
        ("sinh(-1)", "", math.sinh(-1)),
        ("x*y", "x=-2 y=-3", 6),
        # Signs of identities.
        ("atan(x)", "x=-2", math.atan(-2)),
        ("cot(x)", "x=-2", 1 / math.tan(-2)),
        # Small literals are exact.
        ("1e-12*x", "x=3e12", 3),
        ("1e-300*x", "x=2e-5", 2e-305),
        # Inner exponentials do not overflow.
        ("1+800", "", 801),
        ("x+y", "x=1e300 y=-3e299", 7e299),
        ("cosh(7)", "", math.cosh(7)),
        ("exp(x)-exp(y)", "x=700 y=699", math.exp(700) - math.exp(699)),
        # A subtraction with a negative left side.
        ("(exp(x)-1)-y", "x=-1 y=0", math.exp(-1) - 1),
        # The ends of domains.
        ("abs(x)", "x=0", 0),
        ("x^y", "x=0 y=0.5", 0),
        # Passing through log 0.
        ("-x", "x=0", 0),
        ("x*y/z", "x=0 y=0 z=-1", 0),
        ("e*x", "x=2", 2 * math.e),
        # Cancellation costs precision, not digits.
        ("sin(x)", "x=1e-200", 1e-200),
        ("sin(x)", "x=pi", 0),
        ("x^2", "x=1/3", 1 / 9),
    ],
)
def test_compile_then_eval(cli, formula, point, expected):
    tree = cli("compile", formula).out
    result = cli("eval", "-", *point.split(), stdin=tree)
    assert result.status == 0
    assert float(result.out) == pytest.approx(expected, rel=1e-15, abs=0)


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("1", ZERO, "inf"),
        ("1", NEG_INF, "-inf"),
        ("1", POS_INF, "-inf"),
        (NEG_INF, "11E", "-1.0"),
        (NEG_INF, ZERO, "inf"),
        (NEG_INF, POS_INF, "-inf"),
        (POS_INF, "1", "inf"),
        (POS_INF, ZERO, "inf"),
        (POS_INF, NEG_INF, "nan"),
        ("1", f"{POS_INF}{POS_INF}E", "nan"),
    ],
)
def test_the_table_of_values(cli, a, b, expected):
    assert cli("eval", f"{a}{b}E")[:2] == (int(expected == "nan"), expected)


@pytest.mark.parametrize("digits", [1, 15, 16, 17, 18, 19, 20, 21, 22, 60])
def test_i_is_i_at_every_precision(cli, digits):
    assert cli("eval", pyeml.compile("i").rpn(), "--digits", digits).out == "1j"


def test_the_cut_is_where_the_specification_puts_it(cli):
    assert cli("eval", "11xE1EE", "x=-1").out == f"-{math.pi}j"
    assert cli("eval", "11xE1EE", "x=-1+1e-40j").out == f"{math.pi}j"


def test_a_near_miss_shows_in_its_digits(cli):
    result = cli("eval", "1111EE1E1E1EE11EE", "--digits", 120).out
    assert result.startswith("-0." + "9" * 113 + "56")


def test_many_digits(cli):
    with mpmath.workdps(320):
        expected = mpmath.nstr(mpmath.sin(1), 300)
    assert cli("eval", pyeml.compile("sin(x)").rpn(), "--digits", 300, "x=1").out == expected


def test_values_beyond_a_float(cli):
    assert cli("eval", "x1E", "x=1000").out == "1.970071114017047e+434"


def test_taking_a_node_for_zero_is_reported(cli):
    tree = pyeml.compile("x*y - 6").rpn()
    record = json.loads(cli("eval", tree, "x=2", "y=3", "--json").out)
    assert (record["value"], record["nodes_taken_as_exact"]) == ("0.0", 1)
    assert "taken to be exactly there" in record["convention"]


def test_a_tower_is_refused(cli):
    result = cli("eval", "1" + "1E" * 100_000)
    assert result.status == 3
    assert "too large" in result.err


@pytest.mark.parametrize(
    ("values", "message"),
    [("", "no value for x"), ("x", "NAME=VALUE"), ("x=1,5", "decimal point"), ("x=1 x=2", "twice")],
)
def test_bad_values(cli, values, message):
    result = cli("eval", "x1E", *values.split())
    assert result.status == 2
    assert message in result.err


def test_calling_a_tree():
    tree = pyeml.compile("x + y")
    assert tree(x=1, y=800) == 801
    assert tree(x=np.float32(0.5), y=np.int64(2)) == 2.5
    np.testing.assert_array_equal(
        tree(x=[[0], [-1000]], y=np.array([1, 2])), [[1, 2], [-999, -998]]
    )
    assert math.isnan(tree(x=math.nan, y=1))
    assert Tree.parse("x1E")(x=math.pi * 1j) == pytest.approx(-1)
