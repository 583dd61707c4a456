import json
import math
import random
import subprocess

import pytest

import pyeml
from pyeml import Tree
from pyeml.compiler.compile import compile_problem
from pyeml.formulas.parser import parse_formula
from pyeml.formulas.problem import read_problem
from pyeml.lean import toolchain
from pyeml.numerics.gatewise import context, mpmath_value
from pyeml.numerics.reference import Reference
from pyeml.numerics.rounding import expected_values, sample_points
from pyeml.proving import check
from pyeml.rules import circle
from pyeml.rules.primitives import PRIMITIVES
from pyeml.verifier import verify
from pyeml.verifier.claim import Claim
from pyeml.verifier.theorems import proof_by_cases

ROOT = "111111111EEE1EE11EE1EEEE1EE111xE1EEE1EE1E1E"


@pytest.mark.parametrize(
    ("tree", "claim", "assume", "status"),
    [
        ("11xE1EE", "log(x)", None, "proved"),
        ("11xE1EEy1EE", "x-y", None, "proved"),
        ("11111E1EEE1EE11EE", "-1", None, "proved"),
        ("111E11111E1EEEE11E1E1EE1EEE1E", "1/2", None, "proved"),
        ("11111E1EEE1EE11xE1EE1EE1E", "1/x", None, "proved"),
        (ROOT, "sqrt(x)", "x>0", "proved"),
        (ROOT, "sqrt(x)", None, "refuted"),
        ("1111EE1E1E1EE11EE", "-1", None, "refuted"),
        (
            "11111E1EEE1EE1111111E1EEE1EE11yE1EE1EEE1EE1111xE1EEE1EE1EE1EE1E1E",
            "x**y",
            None,
            "refuted",
        ),
    ],
)
def test_published_trees(tree, claim, assume, status):
    verdict = pyeml.verify(tree, claim, assume)
    assert verdict.status == status
    assert verdict.certificate.statement.startswith(
        "theorem correct" if status == "proved" else "theorem differs"
    )


def test_a_refutation_shows_the_point_and_both_values(cli, package, tmp_path):
    result = cli("verify", ROOT, "sqrt(x)", "-o", tmp_path / "no.lean")
    assert result.status == 1
    assert result.out.splitlines()[:6] == [
        *("refuted", "at x = 0", "tree:    inf", "formula: 0.0", "theorem differs :"),
        "    ∃ x : ℝ, 0 ≤ x ∧ tree.eval [x] ≠ .real (sqrt x)",
    ]
    command = [toolchain.require() / "lake", "env", "lean", tmp_path / "no.lean"]
    lake = subprocess.run(command, cwd=package, env=toolchain.environment(), capture_output=True)
    assert (lake.returncode, lake.stdout) == (0, b"")


def test_a_near_miss_is_shown_with_enough_digits():
    verdict = pyeml.verify("1111EE1E1E1EE11EE", "-1")
    assert verdict.tree_value.startswith("-0." + "9" * 113 + "56")
    assert verdict.finite.holds


def test_minus_i_is_not_i():
    verdict = pyeml.verify(circle.minus_i.tree, "i")
    assert (verdict.status, verdict.tree_value, verdict.formula_value) == ("refuted", "-1j", "1j")


def test_a_fault_far_from_the_sample_points_is_found_by_its_case():
    verdict = pyeml.verify(pyeml.compile("abs(x + 777) - 777"), "x")
    assert verdict.status == "refuted"
    assert verdict.point["x"] < -777


def test_a_variable_that_the_formula_lacks_is_quantified_too():
    assert pyeml.verify("11xE1EEy1EE", "x").status == "refuted"


def test_agreement_is_not_a_proof(cli, tmp_path):
    tree = pyeml.compile("2*atan(1/3) + atan(1/7)").rpn()
    result = cli("verify", tree, "pi/4", "--json", "-o", tmp_path / "none.lean")
    record = json.loads(result.out)
    assert (result.status, record["status"], record["certificate"]) == (3, "undecided", None)
    assert record["agreed"] == 1
    assert Tree.parse(record["stopped_at"]) in Tree.parse(tree).nodes()
    assert not (tmp_path / "none.lean").exists()


def test_no_verdict_without_lean(monkeypatch):
    monkeypatch.setattr(verify, "check", lambda *_: [(0, pyeml.PyemlError("rejected"))])
    assert pyeml.verify("11xE1EE", "log(x)").status == "undecided"
    assert pyeml.verify("11xE1EE", "x").status == "undecided"


@pytest.mark.parametrize(
    ("tree", "claim", "finite", "robust"),
    [
        ("11xE1EE", "log(x)", True, True),
        ("11xE1EEy1EE", "x-y", False, True),
        ("11xE1EE1E", "x", False, True),
        (pyeml.compile("cosh(x)").rpn(), "cosh(x)", False, True),
        ("x1E", "exp(x)", True, True),
        ("xy1E1EE", "exp(x) - exp(y)", True, False),
    ],
    ids=["log", "difference", "identity", "cosh", "exp", "overflow"],
)
def test_finiteness_and_rounding(tree, claim, finite, robust):
    verdict = pyeml.verify(tree, claim)
    assert (verdict.status, verdict.right_under_rounding.holds) == ("proved", robust)
    assert verdict.finite.holds is finite


def test_the_evaluator_alone_proves_the_compilers_trees():
    """`verify` knows our own trees on sight, so call the evaluator directly."""
    theorems = []
    for text in [p.text for p in PRIMITIVES.values()] + [
        "abs(x)",
        "cot(x)",
        "x^10*y",
        "x^(1/3)",
        "y*arccos(2*x)",
    ]:
        compiled = compile_problem(read_problem(text))
        claim = Claim(compiled.tree, compiled)
        theorems.append(proof_by_cases(claim.frame, claim.point, list(claim.cases(math.inf))))
    assert [(theorems[k].title, str(fault)) for k, fault in check(theorems) if fault] == []


def mutants(count):
    rng = random.Random(0)
    texts = ["x-y", "x+y", "x*y", "x/y", "1/x", "-x", "2", "x^2", "log(x)", "sigmoid(x)", "sqrt(x)"]
    for _ in range(count):
        text = rng.choice(texts)
        tokens = pyeml.compile(text).rpn().split()
        place = rng.choice([k for k, token in enumerate(tokens) if token != "E"])
        tokens[place] = rng.choice([leaf for leaf in "1xy" if leaf != tokens[place]])
        yield Tree.parse(" ".join(tokens)), text


def test_a_changed_leaf_never_gets_a_wrong_verdict():
    statuses = []
    for tree, text in mutants(40):
        formula, verdict = parse_formula(text), pyeml.verify(tree, text)
        statuses.append(verdict.status)
        if verdict.status == "proved":
            samples = expected_values(formula, sample_points("xy", 20, 1))[-20:]
            assert all(abs(mpmath_value(tree, p, 300) - v) < 1e-40 for p, v in samples), tree
        elif verdict.status == "refuted":
            point = {name: context(300).convert(v) for name, v in verdict.point.items()}
            gap = abs(mpmath_value(tree, point, 300) - Reference(context(300), point)(formula))
            # Where the exact tree is infinite, rounding may give it any value.
            assert not gap < 1e-60 or verdict.tree_value in ("inf", "-inf", "nan"), tree
    assert statuses.count("refuted") >= 32


@pytest.mark.parametrize(
    "tree", ["x" + "1E" * 100_000, "1" * 100_000 + "x" + "E" * 100_000], ids=["tower", "spine"]
)
def test_a_deep_tree_crashes_nothing(cli, tree):
    assert cli("verify", "-", "x", "--time", "3", stdin=tree).status in (1, 3)
    assert cli("decompile", "-", "--time", "2", stdin=tree).status in (0, 3)
