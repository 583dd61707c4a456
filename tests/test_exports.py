"""Each export is compiled and run, and must give the exact evaluator's values."""

import itertools
import math
import runpy
import shutil
import subprocess

import pytest

import pyeml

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


def read(output):
    return [complex(*map(float, line.split())) for line in output.splitlines()]


@pytest.mark.parametrize("formula", FORMULAS)
@pytest.mark.parametrize("run", [run_c, run_js, run_numpy])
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
