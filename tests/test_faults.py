"""The checks can fail: each planted fault is caught."""

import re

import pytest

import pyeml
from pyeml import PyemlError
from pyeml.certificates.notation import tree_lines
from pyeml.crosscheck import enclosures, gatewise, report
from pyeml.formulas.parser import parse_formula
from pyeml.lean import library
from pyeml.numerics.rounding import expected_values, misses
from pyeml.rules import circle


def replace_tree(root, name, change):
    path = root / "generated" / "Generated" / "Trees.lean"
    body = re.compile(rf"(?<=def Primitives\.{name}\.tree : Term :=\n).*?(?=\n\n)", re.DOTALL)
    text = path.read_text()
    changed = body.sub(lambda match: change(match[0]), text)
    assert changed != text
    path.write_text(changed)


def test_one_changed_leaf_breaks_the_build(package_copy):
    replace_tree(package_copy, "mul", lambda tree: tree.replace("(var 1)", "one", 1))
    with pytest.raises(PyemlError, match=r"Primitives\.lean"):
        library.lake_build(package_copy, ())


@pytest.mark.parametrize(
    ("plant", "message"),
    [
        ("theorem planted : 1 = 2 := sorry", "sorry"),
        (
            "set_option warn.sorry false in\nprivate theorem planted : 1 = 2 := sorry",
            "audit failed",
        ),
        ("/-- Planted. -/\naxiom planted : False", "audit failed"),
        ("theorem planted : 10 * 10 = 100 := by native_decide", "audit failed"),
    ],
    ids=["sorry", "quiet sorry", "axiom", "native_decide"],
)
def test_a_gap_breaks_the_build_even_in_a_file_that_nothing_imports(package_copy, plant, message):
    (package_copy / "EmlLean" / "Planted.lean").write_text(f"{plant}\n")
    with pytest.raises(PyemlError, match=message):
        library.lake_build(package_copy, ())


def test_arctan_with_the_wrong_sign_is_caught_twice(package_copy):
    wrong = tree_lines(pyeml.compile("-arctan(x)"), {"x": "(var 0)"})
    replace_tree(package_copy, "arctan", lambda _: "\n".join(f"  {line}" for line in wrong))
    with pytest.raises(PyemlError, match=r"Primitives\.lean"):
        library.lake_build(package_copy, ())
    library.lake_build(package_copy, report.IMPORTS)
    trees = gatewise.lean_trees(package_copy)
    assert gatewise.check_gates("arctan", trees["arctan"], 5, 0).failures
    assert not gatewise.check_gates("arcsin", trees["arcsin"], 5, 0).failures
    (box,) = enclosures.lean_enclosures(package_copy, {"arctan": [{"x": 0.75}]})["arctan"]
    assert "outside" in enclosures.compare("arctan(x)", box)


def test_a_tree_that_rests_on_the_cut_fails_the_gates():
    fragile = circle.minus_i.tree
    assert fragile() == -1j
    assert list(misses(fragile, expected_values(parse_formula("-i"), [{}])))
