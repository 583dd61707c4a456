import json
import subprocess
import sys

import pytest

from pyeml.cli.lists import lines_of, read_line
from pyeml.lean import toolchain


def test_the_result_stands_alone(cli):
    assert cli("compile", "ln(x)") == (0, "eml(1, eml(eml(1, x), 1))", "")
    assert cli("compile", "-", "-f", "rpn", stdin="\ufeffln(x)\r\n").out == "1 1 x E 1 E E"


@pytest.mark.parametrize("formula", ["-x", "-1", "-f*x", "-h+1", "--x", "-(x + 1)"])
def test_a_formula_may_start_with_a_minus_sign(cli, formula):
    assert cli("compile", formula, "-f", "rpn") == cli("compile", f"({formula})", "-f", "rpn")
    assert cli("compile", formula).status == 0


def test_json(cli):
    record = json.loads(cli("compile", "log(x)/y", "--json", "--assume", "y>1").out)
    assert record["domain"] == ["1 < y", "0 < x"]
    assert record["size"] == 23
    assert json.loads(cli("compile", "x+", "--json").out)["status"] == 2


@pytest.mark.parametrize(
    "argv",
    [
        ("compile", "x +"),
        ("compile", "asin(2)"),
        ("compile", "x", "+", "y"),
        ("compile", "x", "-f", "fortran"),
        ("compile", "x", "--assume", "x"),
        ("compile", "x", "--assume", "y>0"),
        ("compile", "x", "--assume", "x>0", "--assume", "x<0"),
        ("compile", "x", "--var", "a-b"),
        ("eval", "eml(1"),
        ("eval", "1", "--digits", "0"),
        ("prove",),
        ("prove", "--file", "no-such-list"),
        ("prove", "x", "-o", "no-such-folder/x.lean"),
        ("frobnicate",),
    ],
    ids=" ".join,
)
def test_bad_input_gets_one_line_and_status_2(cli, argv):
    status, out, err = cli(*argv)
    assert (status, out) == (2, "")
    assert err.startswith("pyeml: ")
    assert "\n" not in err


def test_text_that_is_not_utf8_is_named(cli):
    assert "UTF-8" in cli("compile", "-", stdin="x²".encode("utf-16")).err


def test_lists_as_people_save_them():
    clean = "x*I --var I --assume 'x>0'\nsqrt(y)\n"
    messy = '# title\r\n\r\n "x*I"\t--var=I  --assume “x > 0” # note\r\nsqrt(y) \r'

    def read(text):
        found = [read_line(line, ["y>1"], []) for _, line in lines_of(text)]
        return [(str(p.formula), [str(c) for c in p.assumptions]) for p in found]

    assert read(messy) == read(clean) == [("x * I", ["0 < x"]), ("sqrt(y)", ["1 < y"])]
    assert [number for number, _ in lines_of(messy)] == [3, 4]


def test_a_missing_lean_gets_the_command_that_installs_it(tmp_path):
    environment = {"PATH": "", "PYEML_CACHE": str(tmp_path), "ELAN_HOME": str(tmp_path)}
    command = [sys.executable, "-m", "pyeml", "prove", "x"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert result.returncode == 1
    assert "pyeml install-lean" in result.stderr


def test_an_interrupted_fetch_leaves_nothing(tmp_path, monkeypatch):
    def interrupted(draft, _progress):
        (draft / "prefix" / "bin").mkdir(parents=True)
        raise KeyboardInterrupt

    monkeypatch.setenv("PYEML_CACHE", str(tmp_path))
    monkeypatch.setattr(toolchain, "find", lambda: None)
    monkeypatch.setattr(toolchain, "_fetch", interrupted)
    with pytest.raises(KeyboardInterrupt):
        toolchain.install()
    assert not [path for path in tmp_path.iterdir() if path.is_dir()]


def test_compiling_loads_no_heavy_library():
    program = "import sys, pyeml; pyeml.compile('sin(x)*y/sqrt(2*pi)'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"sympy", "numpy", "mpmath", "networkx", "jinja2"} & set(loaded)
