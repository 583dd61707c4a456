"""Properties of the regressor's parts."""

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import pyeml
from pyeml.formulas.parser import parse_formula
from pyeml.regression import rewrites
from pyeml.regression.constants import likeliest
from pyeml.regression.expressions import add, call, mul, power
from pyeml.regression.gates import FIRST, TreeSearch
from pyeml.regression.library import Features, Library, Question
from pyeml.regression.nodes import FUNCTIONS, exact, free, variable
from pyeml.regression.pool import Budget
from pyeml.regression.sample import Sample, last_place
from pyeml.regression.spelling import spell
from pyeml.regression.tape import Tape, evaluate
from pyeml.regression.values import formula_values
from pyeml.tables.variables import variable_names

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
X = np.random.default_rng(0).uniform([0.5, -2], [2, 2], (40, 2)).T


def leaf(expr):
    return expr, evaluate(expr, X)


def joined(parts):
    """Build an expression, and beside it the values of what was asked for."""
    exponents = st.sampled_from([-2, -1, -0.5, 0.5, 2, 3])
    return st.one_of(
        st.builds(lambda a, b: (add(a[0], b[0]), a[1] + b[1]), parts, parts),
        st.builds(lambda a, b: (mul(a[0], b[0]), a[1] * b[1]), parts, parts),
        st.builds(lambda a, p: (power(a[0], p), a[1] ** p), parts, exponents),
        st.builds(
            lambda a, f: (call(f, a[0]), FUNCTIONS[f][0](a[1])),
            parts,
            st.sampled_from(["exp", "log", "sin", "cos", "arctan", "abs"]),
        ),
    ).map(lambda pair: (pair[0], np.where(abs(pair[1]) < 1e3, pair[1], np.nan)))


LEAVES = [variable(0, 2, True), variable(1, 2, False)] * 3
LEAVES += [*map(exact, (-1, 2, 0.5, np.e, 1 / np.pi)), free(0.37), free(-1.21)]
EXPRESSIONS = st.recursive(st.sampled_from(list(map(leaf, LEAVES))), joined, max_leaves=8)


def assert_agree(found, wanted):
    defined = np.isfinite(wanted)
    np.testing.assert_allclose(found[defined], wanted[defined], 1e-7, 1e-7)


@settings(max_examples=400)
@given(EXPRESSIONS)
def test_normal_forms_rewrites_and_spelling_keep_the_values(pair):
    expr, wanted = pair
    assume(np.isfinite(wanted).any())
    loose = rewrites.loosened(expr)
    others = [*rewrites.factored(expr), *rewrites.expanded(expr), *rewrites.regauged(expr)]
    for form in (expr, loose, rewrites.gauged(loose, X), *others):
        assert_agree(evaluate(form, X), wanted)
        text = str(spell(form, "ab"))
        assert_agree(formula_values(parse_formula(text), "ab", X.T), wanted)


@given(EXPRESSIONS)
def test_slopes_match_differences(pair):
    tape = Tape(rewrites.loosened(pair[0]))
    slopes = tape.jacobian(tape.values(X), np.ones(40))
    for slope, step in zip(slopes, np.eye(len(tape.free)) * 1e-7, strict=True):
        up, down = (tape.values(X, tape.start + s)[-1] for s in (step, -step))
        tame = np.isfinite(pair[1] + up + down) & (abs(slope) < 100)
        np.testing.assert_allclose(((up - down) / 2e-7 - slope)[tame], 0, atol=1e-3)


@given(st.lists(st.text(max_size=6) | st.sampled_from(["e", "e_", "sin", "2x", "E", "inf", "eml"])))
def test_any_titles_become_different_variables(titles):
    names = variable_names(titles)
    assert len(set(names)) == len(titles)
    for name in names:
        assert pyeml.Tree.parse(pyeml.compile(f"exp({name})").rpn()).variables == (name,)


def test_constants_snap_only_as_far_as_they_are_known():
    assert likeliest(0.07957, 1e-4)[1] == pytest.approx(1 / (4 * np.pi), 1e-14)
    assert likeliest(-0.3334, 1e-3)[1] == pytest.approx(-1 / 3, 1e-14)
    assert likeliest(3.1412, 1e-6)[1] == 3.1412


def test_the_written_precision_is_found():
    values = np.random.default_rng(0).uniform(1, 90, 50)
    np.testing.assert_allclose(last_place(values.round(4)), 5e-5)
    assert not last_place(values.round()).any()
    assert last_place(values).max() < 1e-13


@given(st.integers(0, 2**32 - 1))
@settings(max_examples=20)
def test_a_scan_agrees_with_least_squares(seed):
    rng = np.random.default_rng(seed)
    values, (goal, scale, known) = rng.normal(size=(300, 30)), rng.normal(size=(3, 30))
    errors = [np.linalg.lstsq(np.c_[scale * f, scale, known], goal)[1][0] for f in values]
    library = Library([Features(values, np.zeros(300), int)], Budget(1))
    (answer,) = library.scan([Question(goal, scale, [known], 0)], 30, 1, 1, Budget(1))
    assert library.feature(answer.feature) == np.argmin(errors)
    assert answer.cost == pytest.approx(15 * np.log(min(errors) / 30), abs=0.01)


def test_a_faint_term_is_mended():
    """ln y is under 1e-9 of the value on every row, so no sweep sees it."""
    tree = pyeml.Tree.parse("x 1 E 1 E y E")
    x = np.random.default_rng(0).uniform([1.14, 2], [1.16, 3], (60, 2))
    search = TreeSearch(Sample.of(x, np.exp(np.exp(np.exp(x[:, 0]))) - np.log(x[:, 1])), "xy")
    assert search.run(FIRST, Budget(1))[0] is tree
