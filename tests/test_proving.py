import json
import random
import subprocess
from pathlib import Path

import pytest
from formulas import draw_problem

import pyeml
from pyeml import PyemlError
from pyeml.compiler.witness import confirm
from pyeml.formulas.parser import parse_conditions
from pyeml.formulas.problem import read_problem
from pyeml.lean import toolchain
from pyeml.proving import certify, check
from pyeml.rules import expansions
from pyeml.rules.identities import IDENTITIES, SPECIAL_VALUES
from pyeml.rules.primitives import PRIMITIVES


def rejected(certificates):
    theorems = [certificate.theorem for certificate in certificates]
    return [(theorems[k].title, str(fault)) for k, fault in check(theorems) if fault]


def test_the_statement_reads_as_the_user_wrote_it(cli, package, tmp_path):
    path = tmp_path / "out.lean"
    result = cli("prove", "0.5*m*v^2/sqrt(x) + x - x", "--assume", "m>0", "-o", path)
    assert result.status == 0
    assert result.out == (
        "theorem correct (m v x : ℝ) (h1 : 0 < m) (h2 : 0 ≤ x) (h3 : sqrt x ≠ 0) :\n"
        "    tree.eval [m, v, x] = .real (0.5 * m * v ^ 2 / sqrt x + x - x)"
    )
    assert (
        result.out
        in path.read_text().rpartition("theorem")[1] + path.read_text().rpartition("theorem")[2]
    )
    command = [toolchain.require() / "lake", "env", "lean", path]
    lake = subprocess.run(command, cwd=package, env=toolchain.environment(), capture_output=True)
    assert (lake.returncode, lake.stdout) == (0, b"")


def test_a_certificate_shows_that_its_domain_has_a_point():
    certificate = pyeml.prove("log(x - pi) / log(2)")
    assert "theorem inhabited : ∃ x : ℝ, 0 < x - π := by" in certificate.source
    assert "log 2 ≠ 0" not in certificate.statement


def test_the_feynman_equations_are_proved(cli, repository):
    result = cli("prove", "--file", repository / "benchmarks" / "feynman.txt", "--json")
    assert [record["status"] for record in json.loads(result.out)] == ["proved"] * 100
    assert result.status == 0


def test_random_formulas_are_proved():
    rng, certificates = random.Random(3), []
    while len(certificates) < 100:
        try:
            certificates.append(certify(read_problem(*draw_problem(rng, 3))))
        except PyemlError:
            continue
    assert rejected(certificates) == []


def test_every_identity_is_used_and_proved():
    texts = [p.text for p in PRIMITIVES.values() if p.kind != "leaf"]
    texts += [i.left.replace("x)", f"{i.needs[0][4:]})") for i in SPECIAL_VALUES]
    texts += [
        *("softplus(x) + sec(x) + csc(y)", "relu(x) + max(x, y) - min(x, 1)", "abs(x) + log(x)"),
        *("exp(log(x)) + log(exp(y))", "log((1+x)/(1-x))", "sqrt(x)^3 * x^(-3/2)", "2^x + 0^y"),
        *(
            "sin(x + 5*pi/2) + cos(y - pi/2)",
            "sin(x)^2 + sin(y)*cos(y)",
            "sqrt(x)*sqrt(y)",
            "x^3 + 2*x^2 + 3*x",
            "pi/2 - asin(x)",
        ),
        *("sin(x)/cos(x) + cos(y)/sin(y)", "(e^x - e^-x)/(e^x + e^-x)", "x^(1/3) + x^(2/3) + y^20"),
        *("1e-12*x + 6.626e-34 - 123456789", "(x + y + z + 1)^2 / (x - y)^9 / pi^2 * 2.5e3"),
    ]
    certificates = [certify(read_problem(text)) for text in texts]
    source = "".join(certificate.source for certificate in certificates)
    expanding = Path(expansions.__file__).read_text()  # Only `verify` uses those.
    unused = [name for name in IDENTITIES if f"Rewrites.{name} " not in source]
    unused = [name for name in unused if not name.startswith(("finite_", "complex_"))]
    assert [name for name in unused if f'"{name}"' not in expanding] == []
    assert rejected(certificates) == []


def test_names_stay_names():
    names = [
        "fun",
        "at",
        "λ",
        "Σ",
        "θ₁",
        "h1",
        "tree",
        "rfl",
        "Rules",
        "exp",
        "π",
        "ℝ",
        "温度",
        "é",
        "sorry",
    ]
    formula = "exp(1/y)/-y + " + " + ".join(names)
    certificate = pyeml.prove(formula, var=names)
    assert "(y «fun» «at» «λ» «Σ» θ₁ h1' tree' rfl' Rules' exp' «π»" in certificate.statement


def test_long_and_deep_formulas_are_proved():
    texts = ["+".join(f"x{k}" for k in range(200)), "exp(1-" * 60 + "x" + ")" * 60]
    assert rejected([certify(read_problem(text)) for text in texts]) == []


def test_a_false_certificate_is_rejected_alone():
    good, other = certify(read_problem("x*y")).theorem, certify(read_problem("x+y")).theorem
    forged = [good._replace(tree=other.tree), good._replace(proof=["sorry"])]
    faults = dict(check([good, forged[0], other, forged[1], good]))
    assert [index for index in sorted(faults) if faults[index]] == [1, 3]


def test_a_bad_line_does_not_stop_the_rest(cli, tmp_path):
    kept = tmp_path / "kept.lean"
    kept.write_text("as it was")
    result = cli("prove", "--file", "-", "-o", kept, stdin="x+y\n\nsin(\nln(x) --assume x>1\n")
    assert result.status == 2
    assert [line.split(":")[1].split(",")[0] for line in result.out.splitlines()] == [
        " proved",
        " FAILED",
        " proved",
    ]
    assert "line 3: expected" in result.err
    assert kept.read_text() == "as it was"


@pytest.mark.parametrize(
    ("text", "status"),
    [("sqrt(-1-x**2)", 2), ("1/sin(pi)", 2), ("log(sin(x)-2)", 3), ("1/(sin(x)^2+cos(x)^2-1)", 3)],
)
def test_a_vacuous_theorem_is_never_proved(cli, tmp_path, text, status):
    kept = tmp_path / "kept.lean"
    kept.write_text("as it was")
    assert cli("prove", text, "-o", kept)[:2] == (status, "")
    assert kept.read_text() == "as it was"


@pytest.mark.parametrize(
    "text",
    [
        *(
            "sqrt(x-1e6)",
            "asin(3*x-500)",
            "acosh(x)+asin(x)",
            "sqrt(-(3*x-1)^2)",
            "log(sin(x)-0.999)",
        ),
        *("log(a-b)+log(b-c)+log(c-d)", "log(log(log(log(x))))", "sqrt(1e-30-x^2)/x", "(-x)^y"),
    ],
)
def test_small_domains_have_a_point(text):
    assert certify(read_problem(text)).point


def test_floats_do_not_confirm_a_point():
    assert confirm(parse_conditions("exp(x) > 1"), {"x": 1})
    assert not confirm(parse_conditions("log(x^2) != 2*log(x)"), {"x": 3})
