import random
from fractions import Fraction

import numpy as np
import pytest
from formulas import draw_problem, problems
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import pyeml
from pyeml import InputError, PyemlError, UndecidedError
from pyeml.certificates.compiled import write_theorem
from pyeml.cli.lists import lines_of, read_line
from pyeml.compiler.compile import compile_problem
from pyeml.formulas.domain import step_conditions
from pyeml.formulas.parser import parse_formula
from pyeml.formulas.problem import read_problem
from pyeml.numerics.evaluate import evaluate
from pyeml.numerics.gatewise import context, numpy_nodes
from pyeml.numerics.reference import Reference
from pyeml.numerics.rounding import expected_values, misses, sample_points
from pyeml.rules.primitives import PRIMITIVES

EDGES = [0, 0, 1, -1, 2, -2, 0.5, -0.5, -3, 0.75]


@pytest.fixture(scope="module")
def feynman(repository):
    text = (repository / "benchmarks" / "feynman.txt").read_text()
    return [read_line(line, [], []) for _, line in lines_of(text)]


def test_the_primitives_are_small():
    assert len(PRIMITIVES) == 36
    assert sum(pyeml.compile(p.text).size for p in PRIMITIVES.values()) <= 2722


def test_the_feynman_equations_are_small(feynman):
    assert len(feynman) == 100
    assert sum(compile_problem(problem).tree.size for problem in feynman) <= 16_400


def test_the_feynman_equations_are_right_gate_by_gate(feynman):
    rng = random.Random(0)
    for problem in feynman:
        names = problem.formula.variables()
        points = ({n: rng.choice([-1, 1]) * rng.uniform(0.7, 2) for n in names} for _ in range(60))
        tree = compile_problem(problem).tree
        expected = [e for e in expected_values(problem.formula, points) if in_range(tree, e[0])][:3]
        assert expected, problem.text
        assert not list(misses(tree, expected, [64, 69])), problem.text


@pytest.mark.parametrize(
    ("written", "named"),
    [
        ("1/(1+exp(-x))", "sigmoid(x)"),
        ("exp(x)/(1+exp(x))", "sigmoid(x)"),
        ("sqrt(x**2+y**2)", "hypot(x, y)"),
        ("(x*x+y*y)^0.5", "hypot(x, y)"),
        ("(x+y)/2", "avg(x, y)"),
        ("x/2+y/2", "avg(x, y)"),
        ("log(y)/log(x)", "log(y, x)"),
        ("x^(1/2)", "sqrt(x)"),
        ("e^x", "exp(x)"),
        ("sin(x)/cos(x)", "tan(x)"),
        ("(exp(x)-exp(-x))/2", "sinh(x)"),
        ("0.5*e^x+0.5*e^-x", "cosh(x)"),
        ("sinh(x)/cosh(x)", "tanh(x)"),
        ("(exp(x)-exp(-x))/(exp(x)+exp(-x))", "tanh(x)"),
        ("(exp(2*x)-1)/(exp(2*x)+1)", "tanh(x)"),
        ("log(x+sqrt(x^2+1))", "arsinh(x)"),
        ("log(x+sqrt(x^2-1))", "arcosh(x)"),
        ("0.5*log((1+x)/(1-x))", "artanh(x)"),
        ("pi/2-asin(x)", "arccos(x)"),
        ("4*atan(1)", "pi"),
    ],
)
def test_a_primitive_written_out_is_as_good_as_by_name(written, named):
    formula, tree = parse_formula(written), pyeml.compile(written)
    assert tree.size <= pyeml.compile(named).size
    expected = expected_values(formula, sample_points(formula.variables(), 10, 0))
    assert not list(misses(tree, expected, [64]))


@pytest.mark.parametrize(
    ("text", "assumption"),
    [
        ("sqrt(x)", "x>0"),
        ("x^y", "x>0"),
        ("abs(x)", "x>=0"),
        ("abs(x)", "x!=0"),
        ("abs(1-x)", "0<x<1"),
    ],
)
def test_an_assumption_makes_a_smaller_tree(text, assumption):
    assert pyeml.compile(text, assumption).size < pyeml.compile(text).size


def test_signs_are_inferred_from_the_formula():
    assert pyeml.compile("abs(x^2 + 1)") == pyeml.compile("x^2 + 1")
    assert pyeml.compile("abs(x) + log(x)") == pyeml.compile("x + log(x)")


@given(st.integers(-(10**40), 10**40) | st.integers(-2100, 2100), st.integers(1, 1000))
def test_numbers_are_exact_and_grow_with_their_digits(top, bottom):
    tree = pyeml.compile(f"{top}/{bottom}")
    assert tree() == float(Fraction(top, bottom))
    assert complex(numpy_nodes(tree, {})[tree]) == pytest.approx(top / bottom, 1e-9, 1e-12)
    assert tree.size <= 110 * (len(str(top)) + len(str(bottom)))


def test_the_longest_number_compiles():
    assert pyeml.compile("7" * 3999).size < 100 * 3999


def test_nested_powers_hold_their_base_once():
    text = "x"
    for _ in range(200):
        text = f"({text} + y)^2"
    assert pyeml.compile(text).size < 100 * 200


def test_depth_and_length_recurse_nowhere():
    assert pyeml.compile("exp(1-" * 490 + "x" + ")" * 490).size > 490
    tree = pyeml.compile(" + ".join(f"x{k}*y" for k in range(10_000)))
    assert len(tree.variables) == 10_001


@pytest.mark.parametrize(
    "text",
    [
        *("asin(2)", "log(0)", "1/0", "sqrt(-1)", "0^-1", "(-8)^(1/3)", "log(x, 1)", "atanh(1)"),
        *("asin(pi)", "log(3-pi)", "x/(y-y)", "sqrt(-1-x**2)", "1/sin(pi)", "tan(pi/2)"),
        "log(x) + log(-x)",
    ],
)
def test_an_empty_domain_is_refused(text):
    with pytest.raises(InputError, match=r"cannot hold|is empty"):
        pyeml.compile(text)


def test_a_constant_that_may_be_undefined_is_not_passed_over():
    with pytest.raises(UndecidedError, match="cannot tell"):
        pyeml.compile("1/(log(6) - log(2) - log(3))")


def in_range(tree, point):
    """Tell whether no node overflows or underflows a float."""
    values = numpy_nodes(tree, point)
    return all(
        not 600 < abs(values[node.children[0]].real) < np.inf for node in values if node.children
    )


def settled_value(problem, point, wobble=0):
    """mpmath's value, or None outside the domain and where rounding might decide the domain."""
    reference = Reference(context(400), {name: v + wobble for name, v in point.items()})
    steps = problem.formula.steps()
    try:
        value = reference(problem.formula)
        for needed in [*problem.assumptions, *(c for s in steps for c in step_conditions(s))]:
            right = 0 if needed.relation == "^" else reference(needed.right)
            if not reference.holds(needed) or 0 < abs(reference(needed.left) - right) < 1e-60:
                return None
    except ArithmeticError:
        return None
    sizes = [abs(v) for v in reference.values.values() if v]
    return value if all(1e-100 < size < 1e30 for size in sizes) else None


@settings(max_examples=300)
@given(problems, st.lists(st.tuples(*[st.sampled_from(EDGES)] * 3), min_size=3, max_size=3))
def test_random_formulas_have_their_value_at_edge_points(drawn, triples):
    try:
        problem = read_problem(*drawn)
        tree = compile_problem(problem).tree
    except PyemlError:
        assume(False)
    for triple in triples:
        point = dict(zip("xyz", triple, strict=True))
        if (value := settled_value(problem, point)) is not None:
            exact = {name: (Fraction(v), 0) for name, v in point.items()}
            got = evaluate(tree, exact, cap=256).number()
            assert got == pytest.approx(float(value), rel=1e-14, abs=1e-30), point


def test_random_formulas_are_right_gate_by_gate():
    rng, checked = random.Random(1), 0
    for _ in range(400):
        try:
            problem = read_problem(*draw_problem(rng, 2))
            tree = compile_problem(problem).tree
        except PyemlError:
            continue
        point = {name: rng.choice([0, 1, -1, rng.uniform(-3, 3), rng.random()]) for name in "xyz"}
        value, moved = (settled_value(problem, point, wobble) for wobble in (0, 1e-9))
        if None not in (value, moved) and abs(value - moved) < 1e-7 and in_range(tree, point):
            assert not list(misses(tree, [(point, value)], [64, 70, 75])), problem.text
            checked += 1
    assert checked > 200


def test_whatever_compiles_has_a_certificate():
    rng, written = random.Random(2), 0
    for _ in range(600):
        try:
            theorem, _ = write_theorem(compile_problem(read_problem(*draw_problem(rng, 4))))
        except PyemlError:
            continue
        written += theorem.proof[-1].startswith("exact")
    assert written > 400


@pytest.mark.parametrize(("text", "size"), [("1/2", 31), ("-1/2", 31), ("1/3", 37), ("2/3", 39)])
def test_small_fractions_have_the_size_that_search_finds(text, size):
    tree = pyeml.compile(text).bare
    assert tree.size == size
    assert not list(misses(tree, expected_values(read_problem(text).formula, [{}])))
