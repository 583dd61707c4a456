"""The regressor, on data from known formulas."""

import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.utils.estimator_checks import check_estimator

import pyeml
from pyeml import EMLRegressor, InputError
from pyeml.formulas.parser import parse_formula
from pyeml.regression.values import formula_values


def values(text, frame):
    return formula_values(parse_formula(text), list(frame), frame.to_numpy())


def points(names, rows=200, box=(1, 3), seed=1):
    return pd.DataFrame(np.random.default_rng(seed).uniform(*box, (rows, len(names))), None, names)


def noisy(y, share):
    return y + share * y.std() * np.random.default_rng(2).normal(size=len(y))


@pytest.mark.parametrize(
    "truth",
    [
        "a*b^2/(4*pi*c)",
        "1.37*a^0.62/b^1.9",
        "a^3 - 2*a*b + 5*c - 7",
        "a/sqrt(1 + b^2/c)",
        "a*exp(-b/c)",
        "ln(e - ln(exp(a) - ln(b)))",
        "b",
        "2.5*a/(3.7 + a)",
        "b*cos(7.3*a)",
    ],
)
def test_a_formula_comes_back_and_holds_outside_the_data(truth):
    x, wide = points([*"abc"], box=(1, 2.5)), points([*"abc"], box=(0.7, 4))
    model = EMLRegressor().fit(x, values(truth, x))
    assert model.status_ == "exact"
    np.testing.assert_allclose(model.predict(wide), values(truth, wide), 1e-9, 1e-9)


def test_a_deep_tree_comes_back_with_a_tree_that_is_no_larger():
    tree, x = pyeml.Tree.parse("1 1 x y E E y x E E E x E"), points([*"xy"], box=(1, 2))
    model = EMLRegressor().fit(x, tree(**x))
    assert model.status_ == "exact"
    assert model.tree_.size <= tree.size
    np.testing.assert_allclose(model.tree_(**x), tree(**x), 1e-9)


def test_noise_leaves_the_structure_and_the_same_seed_the_same_formula():
    x = points([*"ab"])
    y = noisy(values("a*sin(b)/2", x), 0.02)
    first, second = (EMLRegressor(1.5, random_state=3).fit(x, y) for _ in range(2))
    assert (first.status_, first.formula_) == ("approximate", "a * sin(b) / 2")
    assert first.result_.best == second.result_.best
    assert 0.01 < first.result_.best.held_out_error < 0.03
    sizes, errors = zip(*((e.size, e.error) for e in first.result_.front), strict=True)
    assert list(sizes) == sorted(sizes)
    assert list(errors) == sorted(errors, reverse=True)


@pytest.mark.parametrize("draw", ["normal", "lognormal", "standard_cauchy"])
def test_pure_noise_gives_a_constant(draw):
    y = getattr(np.random.default_rng(4), draw)(size=120)
    model = EMLRegressor(1).fit(points([*"ab"], 120), y)
    assert model.status_ == "no formula found"
    assert not parse_formula(model.formula_).variables()


def test_rounded_data_are_exact_to_their_digits():
    x = points([*"ab"])
    model = EMLRegressor().fit(x.round(6), values("pi*a/b^2", x).round(6))
    assert (model.status_, model.formula_) == ("exact", "pi * a / b^2")


def test_one_wrong_row_among_many_is_not_exact():
    x = points([*"ab"], 5000)
    y = values("a*b", x)
    y[4321] += 0.01
    model = EMLRegressor(1).fit(x, y)
    assert (model.status_, model.formula_) == ("approximate", "a * b")


@pytest.mark.parametrize("scale", [1e-120, 1e120])
def test_the_units_do_not_matter(scale):
    x = points([*"ab"])
    y = scale * values("a + b^2", x)
    np.testing.assert_allclose(EMLRegressor(2).fit(x, y).predict(x), y, 1e-9)


def test_formula_tree_and_prediction_agree_and_survive_pickling():
    x = points(["mass (kg)", "e"])
    model = pickle.loads(pickle.dumps(EMLRegressor().fit(x, np.log(x["e"]) * x["mass (kg)"])))
    assert (model.variables_, model.formula_) == (["mass_kg", "e_"], "mass_kg * log(e_)")
    assert model.tree_ == pyeml.compile(model.formula_)
    outside = x - 2
    expected = model.tree_(**dict(zip(model.variables_, outside.to_numpy().T, strict=True)))
    assert np.isnan(expected).any()
    np.testing.assert_allclose(model.predict(outside), expected, 1e-9)


@pytest.mark.parametrize(
    "options", [{"time": 0}, {"time": "1"}, {"method": "guess"}, {"method": "search", "depth": 3}]
)
def test_bad_settings_are_refused(options):
    with pytest.raises(InputError):
        EMLRegressor(**options).fit(points(["a"]), np.arange(200))


def test_gradient_training_from_a_start():
    pytest.importorskip("torch")
    x = points([*"xy"])
    model = EMLRegressor(30, start="x y E").fit(x, values("exp(x) - ln(y)", x))
    assert (model.status_, model.tree_.rpn()) == ("exact", "x y E")


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
def test_scikit_learn_accepts_it():
    check_estimator(EMLRegressor(0.15))


def test_a_constant_is_divided_out_of_a_ratio():
    x = np.random.default_rng(1).uniform(1, 3, (200, 2))
    model = pyeml.EMLRegressor(time=60).fit(x, 3 * x[:, 0] / (1 + x[:, 1] ** 2) - 2)
    assert model.formula_ == "3 * x0 / (1 + x1^2) - 2"
