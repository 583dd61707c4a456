"""`pyeml fit` and `pyeml program --fit`."""

import json
import subprocess
import sys

import numpy as np
import pytest

import pyeml
from pyeml.programs import read_program
from pyeml.regression.programs import compare_terms
from pyeml.regression.result import Entry, Fit


def table(header="a,b,y", rows=30):
    x = np.random.default_rng(0).uniform(1, 3, (rows, 2)).round(3)
    return header + "\n" + "".join(f"{a},{b},{a * b / 2:.7f}\n" for a, b in x)


def fit(cli, text, *options):
    return cli("fit", "-", "--target", "y", *options, stdin=text)


def test_the_formula_alone_goes_to_standard_output(cli):
    result = fit(cli, table())
    assert result[:2] == (0, "a * b / 2")
    assert "Exact on all 30 rows" in result.err
    assert fit(cli, table(), "-f", "rpn").out == pyeml.compile("a*b/2").rpn()


def test_a_spreadsheet_gives_the_same_formula(cli):
    body = table().replace(",", ";").replace(".", ",").replace("\n", "\r\n")
    assert fit(cli, f"\ufeffRun 7;;\r\n;;\r\n{body};;\r\n").out == "a * b / 2"


def test_awkward_titles_become_variables_that_compile_reads(cli):
    record = json.loads(fit(cli, table("Durée (s),pi,y"), "--json").out)
    assert record["variables"] == {"Durée_s": "Durée (s)", "pi_": "pi"}
    assert cli("compile", record["formula"]).out == record["tree"]
    assert (record["status"], record["rows"], record["held_out_rows"]) == ("exact", 30, 6)


def test_nothing_is_left_out_in_silence(cli):
    lines = table().splitlines()
    text = "\n".join([f",site,{lines[0]}", *(f"{k},north,{r}" for k, r in enumerate(lines[1:]))])
    text += "\n30,south,1.5,,2\n"
    refusal = fit(cli, text)
    assert refusal.status == 2
    assert "line 32, column b" in refusal.err
    result = fit(cli, text, "--skip-missing")
    assert result.out == "a * b / 2"
    for note in ("Column 1 is left out", "'site' is left out", "1 of the rows (line 32)"):
        assert note in result.err


@pytest.mark.parametrize("options", [("--use", "a"), ("--ignore", "b")])
def test_columns_can_be_chosen(cli, options):
    record = json.loads(fit(cli, table(), "--json", "--time", "0.2", *options).out)
    assert list(record["variables"]) == ["a"]
    assert record["status"] != "exact"


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (table("a,b,z"), (), "one column named y"),
        (table("a,a,y"), (), "one column named a"),
        (table(rows=2), (), "3 rows or more"),
        ("y\n1\n2\n3\n", (), "no column of numbers"),
        (table() + "1,two,3\n", (), "line 32, column b"),
        (table(), ("--use", "y"), "explain itself"),
        (table(), ("--plot", "fit.doc"), "must end in"),
        (table(), ("--plot", "absent/fit.png"), "folder that exists"),
        (table(), ("--method", "search", "--teacher", "kan"), "go with the method gradient"),
    ],
)
def test_bad_input_is_refused_in_one_line(cli, text, options, cause):
    result = fit(cli, text, *options)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
    assert "\n" not in result.err


def test_a_title_is_plain_text_in_the_plot(cli, tmp_path):
    path = tmp_path / "fit.svg"
    text = "$\\oops$,y\n" + "".join(f"{k},{k * k}\n" for k in range(12))
    assert fit(cli, text, "--plot", path).out == "oops^2"
    assert "$\\oops$" in path.read_text()


def test_the_certificate_is_about_the_printed_tree(cli, tmp_path):
    path = tmp_path / "Fit.lean"
    result = fit(cli, table(), "-o", path, "--json")
    record = json.loads(result.out)
    assert "a * b / 2" in record["statement"]
    assert record["statement"] in path.read_text()
    assert record["tree"] == pyeml.compile("a*b/2").text()
    assert "not formula = nature" in result.err


@pytest.mark.parametrize("command", [["fit", "-", "--target", "y"], ["program", "-", "--fit"]])
def test_a_missing_extra_is_named(command):
    code = "import sys; sys.modules['scipy'] = None; from pyeml.cli.main import main; exit(main())"
    run = subprocess.run(
        [sys.executable, "-c", code, *command], input="PUSH 1", capture_output=True, text=True
    )
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert "needs scipy" in run.stderr


@pytest.mark.parametrize(
    "words", ["P POP P", "P P MUL", "P " * 10 + "ADD " * 9, "P P SUB DUP MUL P MUL", "P DUP SUB"]
)
def test_a_program_is_recovered(cli, words):
    source = "\n".join("PUSH 3" if word == "P" else word for word in words.split())
    result = cli("program", "-", "--fit", "--json", stdin=source)
    assert result.status == 0
    assert json.loads(result.out)["fit"]["agrees"]


def test_a_close_fit_with_the_wrong_terms_shows_up():
    program = read_program("PUSH 1\nPUSH 1\nOVER\nMUL\nADD")
    close = Fit("approximate", Entry("1.001*x0*x1 + sin(x0)", 8, 0.1, 0.1), [], [], 200, 40, False)
    recovery = compare_terms(program, close)
    assert recovery[1:] == (["x0"], ["sin(x0)"], ["x0*x1"])
    assert not recovery.agrees
