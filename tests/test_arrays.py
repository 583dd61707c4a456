"""Calling a tree on arrays agrees with the exact evaluator, which is what a single number gets."""

import itertools
import math
import pickle
import random
import tracemalloc
from fractions import Fraction

import numpy as np
import pytest
from formulas import problems
from hypothesis import assume, given, reject, settings
from hypothesis import strategies as st

import pyeml
from pyeml import InputError, PyemlError, Tree, UndecidedError
from pyeml.arrays import kernel
from pyeml.arrays.batches import evaluate_arrays
from pyeml.arrays.enclosed import nearest_real
from pyeml.arrays.operations import DOUBTFUL
from pyeml.arrays.points import coordinate
from pyeml.formulas.problem import read_problem
from pyeml.numerics.evaluate import evaluate
from pyeml.numerics.gatewise import context
from pyeml.numerics.reference import Reference, Undefined
from pyeml.rules.primitives import PRIMITIVES
from pyeml.trees.tree import eml, leaf

EDGES = [0.0, 1.0, -1.0, 2.0, -0.5, math.e]
trees = st.recursive(
    st.sampled_from("111xxy").map(leaf),
    lambda inner: (
        st.builds(eml, inner, inner)
        | inner.map(lambda a: eml(leaf("1"), eml(eml(leaf("1"), a), leaf("1"))))
    ),
    max_leaves=9,
)


def exactly(tree, row):
    return evaluate(tree, dict(zip(tree.variables, map(coordinate, row), strict=True))).number()


def compare(tree, rows):
    """Each row is repeated, so that the programs for its special case run too."""
    known = []
    for row in rows:
        try:
            known.append((row, exactly(tree, row)))
        except UndecidedError:
            continue
    if not known:
        reject()
    columns = np.array([row for row, _ in known]).repeat(4, axis=0).T
    found = tree(**dict(zip(tree.variables, columns, strict=True)))
    expected = np.repeat([value for _, value in known], 4)
    np.testing.assert_allclose(found, expected, rtol=1e-10, atol=1e-320, err_msg=tree.rpn())
    for row, value in known:
        if not np.iscomplexobj(row):
            assert nearest_real(tree, list(map(Fraction, row))) in (None, value)


def draw_rows(rng, tree, count):
    def draw():
        return rng.choice(EDGES) if rng.random() < 0.5 else rng.uniform(-3, 3)

    return [[draw() for _ in tree.variables] for _ in range(count)]


@settings(max_examples=300)
@given(trees, st.integers(0, 999), st.booleans())
def test_any_tree(tree, seed, complex_inputs):
    assume(tree.variables)
    rng = random.Random(seed)
    rows = np.array(draw_rows(rng, tree, 8))
    compare(tree, rows + 1j * np.array(draw_rows(rng, tree, 8)) if complex_inputs else rows)


@settings(max_examples=80)
@given(trees | problems, st.integers(0, 999), st.sampled_from([1, 1e-9, 1e-40, 400, 1e200]))
def test_the_second_kernel_alone(tree, seed, size):
    try:
        tree = tree if isinstance(tree, Tree) else pyeml.compile(*tree).bare
    except PyemlError:
        reject()
    assume(tree.variables)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(kernel, "run", lambda *arguments: arguments[-1].fill(DOUBTFUL))
        compare(tree, size * np.array(draw_rows(random.Random(seed), tree, 4)))


@settings(max_examples=60)
@given(problems, st.integers(0, 999))
def test_compiled_trees_inside_and_outside_their_domains(problem, seed):
    try:
        tree = pyeml.compile(*problem).bare
    except PyemlError:
        reject()
    assume(tree.variables)
    compare(tree, draw_rows(random.Random(seed), tree, 6))


@pytest.mark.parametrize("text", [p.text for p in PRIMITIVES.values() if "x" in p.text])
def test_a_primitive_from_tiny_to_huge(text):
    tree = pyeml.compile(text).bare
    sizes = [0.0, 1.0, -1.0, 1e-100, -1e-20, 0.7, -800.0, 1e6, 1e100]
    compare(tree, list(itertools.product(sizes, repeat=len(tree.variables))))


@pytest.mark.parametrize(
    "text",
    [
        "sin(x)*y + x/2",
        "x*y",
        "abs(x) + relu(y)",
        "exp(-x^2)*hypot(x, y)",
        "x + 800 - y",
        "sin(20*x)^2 * cos(9*pi*y)^2",
    ],
)
def test_ordinary_points_and_zeros_need_no_exact_arithmetic(text):
    x, y = np.random.default_rng(0).uniform(-5, 5, (2, 1000))
    x[:100], y[50:150] = 0, 0
    slow = []
    evaluate_arrays(pyeml.compile(text), {"x": x, "y": y}, lambda *row: slow.append(row) or 0.0)
    assert slow == []


@pytest.mark.parametrize(
    ("text", "function", "top"),
    [
        ("sinh(x)", np.sinh, 100),
        ("tanh(x)", np.tanh, 100),
        ("arcsin(x)", np.arcsin, -0.1),
        ("arsinh(x)", np.arcsinh, 12),
        ("artanh(x)", np.arctanh, -0.1),
        ("exp(x) - 1", np.expm1, 100),
        ("log(1 + x)", np.log1p, -0.1),
        ("softplus(x)", lambda x: np.logaddexp(0, x), 100),
        ("exp(-exp(x))", lambda x: np.exp(-np.exp(x)), 100),
    ],
)
def test_cancelling_and_overflowing_need_no_exact_arithmetic(text, function, top):
    x = np.outer([1, -1], np.logspace(-100, top, 2000)).ravel()
    found = evaluate_arrays(pyeml.compile(text), {"x": x}, lambda *row: math.nan)
    with np.errstate(over="ignore"):
        np.testing.assert_allclose(found, function(x), rtol=1e-10, atol=1e-320)


@pytest.mark.parametrize(
    ("text", "x", "expected"),
    [
        ("exp(exp(exp(x)))", 1e3, math.inf),
        ("-exp(exp(x))", 1e3, -math.inf),
        ("exp(-exp(x))", 1e6, 0),
        ("(1/(2 - x))^x", -1e200, math.inf),
        ("sinh(x)", -1e200, -math.inf),
    ],
)
def test_a_value_beyond_doubles_is_infinite_or_zero(text, x, expected):
    tree = pyeml.compile(text)
    assert tree(x=x) == expected
    assert tree(x=[x, 0]).tolist() == [expected, pytest.approx(tree(x=0))]


@pytest.mark.parametrize("kind", [float, Fraction])
@pytest.mark.parametrize("problem", [("1/log(exp(exp(x)) + x)",), ("x", "exp(exp(x)) - x^2 > 0")])
def test_a_point_that_is_too_large_spoils_only_itself(problem, kind):
    tree = pyeml.compile(*problem)
    with pytest.warns(RuntimeWarning, match="too large"):
        found = tree(x=[kind(1), kind(10**6)])
    np.testing.assert_allclose(found, [tree(x=1), math.nan])
    with pytest.raises(UndecidedError):
        tree(x=10**6)


def test_memory_is_bounded_with_points_outside_the_domain():
    tree, (x, y) = pyeml.compile("x/y", "x < y"), np.random.default_rng(0).random((2, 6_000_000))
    tree(x=x[:9], y=y[:9])
    tracemalloc.start()
    found = tree(x=x, y=y)
    extra = tracemalloc.get_traced_memory()[1] - found.nbytes
    tracemalloc.stop()
    assert extra < 100e6
    np.testing.assert_allclose(found, np.where(x < y, x / y, math.nan), rtol=1e-14)


@pytest.mark.parametrize("text", [p.text for p in PRIMITIVES.values() if "x" in p.text])
def test_a_number_gives_the_same_float_once_the_tree_is_fused(text):
    tree = pyeml.compile(text)
    row = [1.3 if text == "arcosh(x)" else 0.3, 0.125][: len(tree.variables)]
    assert nearest_real(tree.bare, list(map(Fraction, row))) == exactly(tree.bare, row)
    assert len({tree(**dict(zip("xy", row, strict=False))) for _ in range(6)}) == 1


def test_a_tie_is_rounded_one_way():
    tree = pyeml.compile("x + y")
    assert {tree(x=0.3, y=0.7) for _ in range(6)} == {exactly(tree.bare, [0.3, 0.7])}


def test_many_batches_and_one_complex_result():
    x = np.linspace(1, 2, 300_000)
    tree = Tree.parse("1xE")
    assert tree(x=x).dtype == np.float64
    x[200_000] = -1
    np.testing.assert_allclose(tree(x=x), math.e - np.log(x + 0j), rtol=1e-14)


def test_numpy_habits():
    tree = pyeml.compile("x*y")
    column, row = np.arange(3)[:, None], np.float32([0.5, 2, -1, 0])[::-1]
    np.testing.assert_array_equal(tree(x=column, y=row), column * row)
    np.testing.assert_array_equal(tree(x=[math.nan, 2], y=3), [math.nan, 6])
    np.testing.assert_array_equal(tree(x=[Fraction(1, 3), 10**30], y=3), [1, 3e30])
    np.testing.assert_array_equal(Tree.parse("x1E")(x=[-math.inf, math.inf]), [0, math.inf])
    np.testing.assert_array_equal(pyeml.compile("2")(x=[1, 2]), [2, 2])
    np.testing.assert_array_equal(pyeml.compile("x-y")(x=[2**60 + 1], y=2**60), [1])
    np.testing.assert_array_equal(tree(x=np.ma.masked_less([1, 2], 2), y=3), [math.nan, 6])
    assert tree(x=np.empty((0, 2)), y=1).shape == (0, 2)
    assert tree(x=2, y=[3], unused=[[1], [2]]).shape == (2, 1)


@pytest.mark.parametrize(
    ("point", "message"),
    [
        ({"x": [1, 2], "y": [1, 2, 3]}, "do not fit"),
        ({"x": ["1"], "y": 1}, "x is not a number"),
        ({"x": [1]}, "no value for y"),
    ],
)
def test_bad_arrays(point, message):
    with pytest.raises(InputError, match=message):
        pyeml.compile("x*y")(**point)


@settings(max_examples=60)
@given(problems, st.integers(0, 999))
def test_the_guard_passes_exactly_the_formulas_domain(problem, seed):
    try:
        tree, formula = pyeml.compile(problem[0]), read_problem(problem[0]).formula
    except PyemlError:
        reject()
    assume(formula.variables())
    point = np.random.default_rng(seed).uniform(-2, 2, (len(formula.variables()), 6))
    found = tree(**dict(zip(formula.variables(), point, strict=True)))
    for row, value in zip(point.T, found, strict=True):
        reference = Reference(context(300), dict(zip(formula.variables(), row, strict=True)))
        try:
            assert value == pytest.approx(float(reference(formula)), rel=1e-9, abs=1e-60)
        except Undefined:
            assert math.isnan(value)


NAN = math.nan


@pytest.mark.parametrize(
    ("text", "options", "x", "y", "expected"),
    [
        ("sqrt(x) + y", {}, [-1, 0, 4, 4j, math.inf], 1, [NAN, 1, 3, NAN, NAN]),
        ("x/x + y", {}, [0, 2], 1, [NAN, 2]),
        ("x^y", {}, [-2, 0, 0, 4], [2, 0, 2, 0.5], [NAN, NAN, 0, 2]),
        ("log(x*y)/log(10)", {}, [1e-200, -1e-200, 0], 1e-200, [-400, NAN, NAN]),
        ("x*y", {"assume": "0<x<=1"}, [0, 1, 1.5], 3, [NAN, 3, NAN]),
        ("sqrt(x)*y", {"finite": True}, [0, 4], 3, [NAN, 6]),
        ("sqrt(x)/y", {"complex": True}, -4, [0, 1j], [NAN, 2]),
        ("x^y", {"complex": True}, 0, [0, 2, -1, 1j], [1, 0, NAN, NAN]),
        ("i*y/(sqrt(x) - 2*i)", {}, [-4, -9, 1j], 1, [NAN, 1, NAN]),
    ],
)
def test_the_guard(text, options, x, y, expected):
    tree = pickle.loads(pickle.dumps(pyeml.compile(text, **options)))
    np.testing.assert_allclose(tree(x=x, y=y), expected, rtol=1e-13)
    one_by_one = [tree(x=a, y=b) for a, b in np.broadcast(x, y)]
    np.testing.assert_allclose(one_by_one, expected, rtol=1e-13)


def test_the_guard_is_no_part_of_the_shared_tree():
    tree = pyeml.compile("log(x)")
    assert tree == Tree.parse(str(tree)) is tree.bare
    assert math.isnan(tree(x=-1))
    assert tree.bare(x=-1) == -math.pi * 1j


def test_gates_round_and_overflow(cli):
    tree = pyeml.compile("x - y")
    assert tree.gates(x=3, y=1) == pytest.approx(2)
    assert np.isfinite(tree.gates(x=1, y=[1, 800])).tolist() == [True, False]
    assert cli("eval", "x1E", "x=800", "--gates").out == "(inf+0j)"


def test_stats(cli):
    assert cli("compile", "ln(x)", "--stats").out == "size: 7\ndepth: 3\ndistinct gates: 3"


def test_a_long_sum():
    names = [f"x{k}" for k in range(1000)]
    tree = pyeml.compile("+".join(names))
    assert tree(**{name: np.full(5, k) for k, name in enumerate(names)}).tolist() == [499_500] * 5
