"""Each export is compiled and run, and must give the exact evaluator's values."""

import itertools
import json
import math
import runpy
import shutil
import subprocess

import numpy as np
import pytest

import pyeml
from pyeml.rules.primitives import PRIMITIVES

FORMULAS = ["sin(x)*y + x/2", "x*y", "arctan(x) - hypot(x, y)", "x", "pi", "sqrt(lambda)*θ + int"]


def tool(name):
    return shutil.which(name) or pytest.skip(f"{name} is not on PATH")


def run_c(source, calls, folder):
    prints = "".join(f'z = {call}; printf("%.17g %.17g\\n", creal(z), cimag(z));' for call in calls)
    main = f"#include <stdio.h>\nint main(void) {{ double complex z; {prints} }}"
    (folder / "tree.c").write_text(f"{source}\n{main}\n", "utf-8")
    subprocess.run([tool("gcc"), "-std=c99", "-O2", "tree.c", "-lm"], cwd=folder, check=True)
    return read(subprocess.check_output([folder / "a.out"], text=True))


def run_js(source, calls, folder):
    prints = "".join(f"console.log({call}.join(' '));" for call in calls)
    (folder / "tree.js").write_text(f"{source}\n{prints}\n", "utf-8")
    return read(subprocess.check_output([tool("node"), folder / "tree.js"], text=True))


def run_numpy(source, calls, folder):
    (folder / "tree.py").write_text(f"{source}\nvalues = [{', '.join(calls)}]\n", "utf-8")
    return runpy.run_path(str(folder / "tree.py"))["values"]


def run_torch(source, calls, folder):
    pytest.importorskip("torch")
    return list(map(complex, run_numpy(source, calls, folder)))


def run_jax(source, calls, folder):
    with pytest.importorskip("jax").enable_x64(True):
        return list(map(complex, run_numpy(source, calls, folder)))


def load(tree, language):
    names = {}
    exec(tree.export(language).encode(), names)
    return names["eml_tree"]


def read(output):
    return [complex(*map(float, line.split())) for line in output.splitlines()]


@pytest.mark.parametrize("formula", FORMULAS)
@pytest.mark.parametrize("run", [run_c, run_js, run_numpy, run_torch, run_jax])
def test_an_export_has_the_trees_values(cli, tmp_path, run, formula):
    source = cli("compile", formula, "-f", run.__name__.removeprefix("run_")).out
    tree = pyeml.compile(formula)
    names = tree.guard.variables
    rows = itertools.product([0, 1, -1, 0.5, -2.25], repeat=len(names))
    values = {row: tree(**dict(zip(names, row, strict=True))) for row in rows}
    expected = {row: value for row, value in values.items() if not math.isnan(value)}
    calls = [f"eml_tree({', '.join(map(str, row))})" for row in expected]
    assert run(source, calls, tmp_path) == pytest.approx(list(expected.values()), abs=1e-6)


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("x/y", "not tested here: y != 0"),
        ("x - y", "0.002 <= |argument| <= 500."),
        ("x - 800", "Range: none was found"),
    ],
)
def test_the_header(cli, formula, words):
    assert words in cli("compile", formula, "-f", "c").out


GRID = np.array(list(itertools.product([0, 1, -1, 0.5, -2.25, 7], repeat=2))).T


def check_on_the_grid(tree, function):
    point = dict(zip(tree.guard.variables, GRID, strict=False))
    expected, found = tree(**point), np.asarray(function(*point.values()))
    inside = ~np.isnan(expected)
    np.testing.assert_allclose(found[inside], expected[inside], rtol=1e-6, atol=1e-6)


@pytest.mark.parametrize("text", [p.text for p in PRIMITIVES.values() if "x" in p.text])
def test_torch_passes_through_infinities(text):
    pytest.importorskip("torch")
    tree = pyeml.compile(text)
    check_on_the_grid(tree, load(tree, "torch"))


@pytest.mark.parametrize("text", ["x*y", "sqrt(x)", "x - y"])
def test_jax_under_jit(text):
    jax, tree = pytest.importorskip("jax"), pyeml.compile(text)
    with jax.enable_x64(True):
        check_on_the_grid(tree, jax.jit(load(tree, "jax")))


def test_jax_keeps_the_cut_and_refuses_single_precision():
    jax, function = pytest.importorskip("jax"), load(pyeml.Tree.parse("1x1EE"), "jax")
    with jax.enable_x64(True):
        assert jax.jit(function)(5j) == pytest.approx(math.e + (2 * math.pi - 5) * 1j)
    with jax.enable_x64(False), pytest.raises(RuntimeError, match="jax_enable_x64"):
        function(1.0)


def test_a_bare_tree_takes_its_variables_in_sorted_order():
    assert load(pyeml.Tree.parse("yxE"), "numpy")(1, 0) == 1
    with pytest.raises(pyeml.InputError, match="choose from c, numpy"):
        pyeml.compile("x").export("fortran")


@pytest.mark.parametrize("text", ["a\nb", "a\u2028b", "coding: none", "coding=none", "a\\", "a??/"])
def test_text_from_json_stays_in_its_comment(text):
    document = json.loads(pyeml.compile("x").export("json"))
    document["guard"].update(formula=text, domain=[text])
    tree = pyeml.Tree.parse(json.dumps(document))
    assert load(tree, "numpy")(2) == 2
    header = tree.export("c").partition("#include")[0].splitlines()
    assert all(line.startswith("//") and not line.endswith(("\\", "??/")) for line in header)
