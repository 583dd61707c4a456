"""The differentiable tree, and the fits that train it."""

import itertools
import runpy
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import pyeml
from pyeml.errors import InputError
from pyeml.formulas.parser import parse_formula
from pyeml.numerics.gatewise import context, numpy_nodes
from pyeml.numerics.reference import Reference
from pyeml.trees.tree import Tree, eml, leaf

torch = pytest.importorskip("torch")

from pyeml.regression.neural import descent, master  # noqa: E402
from pyeml.regression.neural.fitting import fit_candidates, fit_tree  # noqa: E402
from pyeml.regression.neural.module import MasterTree  # noqa: E402
from pyeml.regression.neural.points import Points, read_points  # noqa: E402
from pyeml.regression.neural.polishing import linearise  # noqa: E402
from pyeml.regression.neural.teachers import teach  # noqa: E402

TREES = st.recursive(
    st.sampled_from("1xy").map(leaf), lambda trees: st.builds(eml, trees, trees), max_leaves=9
)
SEEDS = st.integers(0, 10**6)
X = np.random.default_rng(0).uniform(1, 3, (60, 2))
DEEP = Tree.parse("eml(1, eml(eml(1, eml(y, eml(x, eml(y, x)))), y))")


@pytest.fixture(autouse=True, scope="module")
def one_thread():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


def nodes(tree):
    return numpy_nodes(tree, {"x": X[:, 0], "y": X[:, 1]})


def values(formula, x, names="xy"):
    points = (dict(zip(names, row, strict=True)) for row in x.tolist())
    return np.array([float(Reference(context(64), point)(formula)) for point in points])


def nrmse(predicted, y):
    return np.sqrt(np.mean((predicted - y) ** 2)) / y.std()


@given(TREES, st.integers(0, 3), st.integers(0, 1))
def test_weights_that_spell_a_tree_compute_it_and_snap_to_it(tree, depth, spare):
    model = MasterTree("xy", depth, 2, start=tree, spare=spare)
    assert model.snap(1) is tree
    gates = nodes(tree)
    assume(all(np.all((abs(v) > 1e-6) & (abs(v) < 90)) for v in gates.values()))
    assume(all(np.all((v.imag == 0) | (abs(v.imag) > 1e-9)) for v in gates.values()))
    output = model(torch.tensor(X))
    assert output.dtype == torch.complex128
    assert np.allclose(output.detach().numpy(), gates[tree], rtol=1e-8)


@pytest.mark.parametrize("text", ["x*y", "x/y", "-x", "x + y"])
def test_compiled_trees_keep_their_value_through_cuts_and_infinities(text):
    tree = pyeml.compile(text)
    expected = values(pyeml.decompile(tree).formula, X)
    assert np.allclose(MasterTree("xy", start=tree)(torch.tensor(X)).detach()[0], expected)


@settings(max_examples=10)
@given(SEEDS)
def test_gradients_agree_with_differences_on_complex_values(seed):
    model = MasterTree("xy", 2, start=Tree.parse("eml(eml(x, eml(1, y)), y)"), seed=seed)
    weights = (0.4 * model.noise(2, *model.slots.shape) * model.slots).requires_grad_()
    x = torch.tensor(X[:3], requires_grad=True)
    assert torch.autograd.gradcheck(
        lambda x, w: model.trace(x, w).output, (x, weights), eps=1e-7, rtol=1e-2, fast_mode=True
    )


def test_the_jacobian_agrees_with_autograd():
    model, points = MasterTree("xy", 2), Points(torch.tensor(X / 3), torch.zeros(len(X)))
    expected = torch.autograd.functional.jacobian(
        lambda w: model.trace(points.x, w).output.real[0], model.weights
    )
    jacobian = linearise(model, model.weights, model.slots[None], points)[2]
    assert torch.allclose(jacobian[0], expected.flatten(1))


@settings(max_examples=30)
@given(SEEDS, st.integers(0, 3))
def test_the_formula_read_out_has_the_value_of_the_module(seed, depth):
    model, x = MasterTree("xy", depth, 2, seed=seed), X[:4] / 3
    model.weights.data[..., 1:] *= model.noise(*model.weights.shape)[..., 1:] > -0.5
    model.keep([1])
    assume(model.barrier(torch.tensor(x)) == 0)
    assert np.allclose(values(model.formula(), x), model(torch.tensor(x)).detach()[0])
    assert set(pyeml.compile(str(model.formula())).variables) <= {"x", "y"}


def test_it_is_the_gradient_that_finds_the_tree(monkeypatch):
    truth = Tree.parse("eml(x, eml(y, eml(x, y)))")
    y = torch.tensor(nodes(truth)[truth].real)

    def recovered():
        model = MasterTree("xy", 3, 16)
        master.scatter(model)
        return master.train_master(model, torch.tensor(X), y).count(truth)

    assert recovered() >= 4
    monkeypatch.setattr(descent.Adam, "direction", lambda _, slope: torch.zeros_like(slope))
    assert recovered() == 0


def test_an_exact_tree_comes_with_its_formula():
    best = fit_candidates(X, np.e - np.log(np.exp(X[:, 1]) - np.log(X[:, 0])), "xy", seconds=600)[0]
    assert best.tree is Tree.parse("eml(1, eml(y, x))")
    assert str(best.formula) == "exp(1) - log(exp(y) - log(x))"


def test_a_warm_start_repairs_a_deep_unbalanced_tree():
    wrong = Tree.parse(DEEP.text().replace("eml(x, eml(y", "eml(1, eml(y"))
    y = nodes(DEEP)[DEEP]
    real = y.imag == 0
    assert (DEEP.depth, wrong.size) == (6, DEEP.size) and wrong is not DEEP
    assert fit_candidates(X[real], y.real[real], "xy", start=wrong, seconds=600)[0].tree is DEEP


def test_constants_are_fitted_where_no_exact_tree_fits():
    best = fit_candidates(X, 2.5 * np.exp(0.7 * X[:, 0]) + X[:, 1], "xy", depth=1, seconds=600)[0]
    assert (str(best.formula), best.tree) == ("2.5 * exp(0.7 * x) + y", None)


@settings(max_examples=3)
@given(SEEDS, st.sampled_from([1e-9, 1, 1e12]), st.sampled_from([0, 2000]))
def test_each_candidate_compiles_and_has_the_error_that_it_states(seed, unit, offset):
    x = X + offset
    y = unit * (np.sin(X[:, 0]) / X[:, 1] + np.random.default_rng(seed).normal(0, 0.01, len(X)))
    candidates = fit_candidates(x, y, "xy", depth=2, seconds=600, seed=seed)
    assert candidates[0].error < 0.15
    for candidate in candidates:
        assert nrmse(values(candidate.formula, x), y) == pytest.approx(candidate.error, rel=0.01)
        assert pyeml.compile(str(candidate.formula)).size


@pytest.mark.parametrize("teacher", ["kan", "mlp"])
def test_a_teacher_removes_noise_and_guides_the_tree(teacher):
    x = X[:48, :1] - 1
    truth = np.log1p(x[:, 0])
    y = truth + np.random.default_rng(1).normal(0, 0.1 * truth.std(), 48)
    grid = teach(teacher, read_points(x, y, 1, 0), 0)
    assert nrmse(grid.y.numpy(), np.log1p(grid.x[:, 0].numpy())) < 0.06
    best = fit_tree(x, y, "x", depth=1, teacher=teacher, seconds=600)[0]
    assert nrmse(values(best, x, "x"), truth) < 0.06


def test_a_seed_fixes_the_result_and_global_state_is_untouched():
    state = torch.get_rng_state()
    options = {"depth": 1, "teacher": "kan", "seconds": 600, "seed": 3}
    first = fit_tree(X, X[:, 0] * X[:, 1], "xy", **options)
    with torch.no_grad():
        second = fit_tree(X, X[:, 0] * X[:, 1], "xy", **options)
    assert list(map(str, first)) == list(map(str, second))
    assert torch.equal(state, torch.get_rng_state())


@pytest.mark.parametrize("seconds", [1, 50, 400, 1200])
def test_training_stops_when_the_clock_says_so(monkeypatch, seconds):
    clock = itertools.count()
    monkeypatch.setattr("time.monotonic", lambda: next(clock))  # Each look takes a second.
    assert fit_tree(X, X[:, 0] * X[:, 1], "xy", teacher="mlp", seconds=seconds)
    assert next(clock) < seconds + 30


def test_noise_and_a_constant_give_a_constant():
    noise = np.random.default_rng(2).normal(5, 1, len(X))
    assert not fit_tree(X, noise, "xy", depth=1, seconds=600)[0].variables()
    assert str(fit_tree(X, np.full(len(X), 3.7e-20), "xy")[0]) == "3.7e-20"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"y": X[1:, 0]}, "a row for each value"),
        ({"x": X[:2], "y": X[:2, 0]}, "3 rows or more"),
        ({"y": X[:, 0] * np.nan}, "finite"),
        ({"names": "xx"}, "same name"),
        ({"names": ["x", "a b"]}, "not a variable name"),
        ({"depth": 40}, "from 1 to 8"),
        ({"teacher": "gp"}, "kan or mlp"),
        ({"seconds": 0}, "more than 0"),
        ({"start": Tree.parse("eml(x, z)")}, "has z"),
        ({"start": pyeml.compile("tan(sin(cos(x))) + sin(y)")}, "at most 511 gates"),
    ],
)
def test_bad_input_is_refused(change, message):
    with pytest.raises(InputError, match=message):
        fit_tree(**{"x": X, "y": X[:, 0], "names": "xy", **change})


def test_a_missing_torch_names_the_extra():
    code = "import sys; sys.modules['torch'] = None; import pyeml.regression.neural.fitting"
    error = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert "PyemlError: gradient training needs the torch extra" in error.splitlines()[-1]


def test_the_example_reads_the_law_off_the_head(repository, capsys):
    with torch.random.fork_rng():
        runpy.run_path(str(repository / "examples" / "symbolic_head.py"), run_name="__main__")
    text = capsys.readouterr().out.rpartition(": ")[2]
    u, formula = X[:, :1] - 2, parse_formula(text, set())
    law = 2 * np.log(u[:, 0] + 1.2)
    assert nrmse(values(formula, u, "u"), law) < 0.1 / law.std()  # Closer than the noise.
