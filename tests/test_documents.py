"""A tree's JSON is read wherever a tree is, with its guard."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
from formulas import problems
from hypothesis import given, reject, settings
from hypothesis import strategies as st

import pyeml
from pyeml import InputError, PyemlError, Tree
from pyeml.trees.tree import eml, leaf

SAMPLE = (Path(__file__).parent / "data" / "tree-v1.json").read_text("utf-8")
"""log(x)/y for y <= 5, as version 1 of the format has it. It is never written again."""


def changed(guard=None, **fields):
    document = json.loads(SAMPLE)
    return json.dumps({**document, "guard": {**document["guard"], **(guard or {})}, **fields})


def test_version_1_opens():
    found = Tree.parse(SAMPLE)(x=[math.e, -1, 1, 1], y=[2, 1, 0, 6])
    np.testing.assert_allclose(found, [0.5, math.nan, math.nan, math.nan])


@settings(max_examples=60)
@given(problems, st.booleans())
def test_the_tree_and_its_guard_come_back(problem, complex):
    try:
        tree = pyeml.compile(*problem, complex=complex)
    except PyemlError:
        reject()
    back = Tree.parse(tree.export("json"))
    assert back.bare is tree.bare
    assert back.guard == tree.guard
    assert Tree.parse(tree.bare.export("json")) is tree.bare


def test_sub_trees_are_shared_up_to_the_limit():
    tree = leaf("θ")
    for _ in range(23):
        tree = eml(tree, tree)
    assert len(json.loads(tree.export("json"))["nodes"]) == 24
    assert Tree.parse(tree.export("json")) is tree
    with pytest.raises(InputError, match="too large"):
        eml(tree, tree).export("json")


@pytest.mark.parametrize("mode", [(), ("--gates",), ("--digits", 30), ("--trace",)])
@pytest.mark.parametrize("x", ["-1", "0", "2j", "inf", "-pi", "i*pi", "-1e-400"])
def test_eval_gives_nan_outside_the_guard(cli, x, mode):
    result = cli("eval", "-", f"x={x}", "y=1", *mode, stdin=SAMPLE)
    assert result[:2] == (1, "nan")
    assert "0 < x" in result.err


def test_eval_inside_the_guard(cli):
    assert cli("eval", SAMPLE, "x=e", "y=5").out == "0.2"
    assert cli("eval", SAMPLE, "x=1e-400", "y=log(10)").out == "-400.0"
    assert json.loads(cli("eval", SAMPLE, "x=e", "y=5+1e-30", "--json").out)["value"] == "nan"


def test_a_table_is_guarded_also_by_a_variable_that_cancels(cli):
    tree = cli("compile", "x + y/y", "-f", "json").out
    assert cli("eval", tree, "--csv", "-", stdin="x,y\n1,0\n1,2").out.split()[1:] == [
        "1,0,nan",
        "1,2,2.0",
    ]


@pytest.mark.parametrize("formula", ["x - y", "x", "1"])
def test_decompile_and_verify_take_it(cli, package, formula):
    text = pyeml.compile(formula).export("json")
    assert cli("decompile", text).out == str(pyeml.decompile(text)) == formula
    assert cli("verify", text, formula).status == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SAMPLE[:70], "bad JSON"),
        ('{"nodes": ' + "[" * 100_000, "nested too deeply"),
        ('{"tree": "x"}', "compile -f json"),
        (changed(version=2), "upgrade pyeml"),
        (changed(root=True), '"root" must be a whole number'),
        (changed(root=-1), '"root" needs the place'),
        (changed(nodes=["x", [0, 1]]), "node 1 needs the place"),
        (changed(nodes=["x", [0]]), "node 1 must be"),
        (changed(nodes=["x); exit("]), "not a variable name"),
        (changed(nodes=["x", *([k, k] for k in range(10_000))]), "too large"),
        (SAMPLE.replace('"guard"', '"gaurd"'), '"guard" must be an object'),
        (changed({"variables": ["x"]}), "lacks y"),
        (changed({"variables": ["x", "y", "x"]}), "twice"),
        (changed({"tests": [{"relation": ">", "nodes": [0]}]}), "is not one of"),
        (changed({"tests": [{"relation": "^", "nodes": [0]}]}), "takes 2"),
    ],
    ids=lambda text: text[-20:],
)
def test_bad_json(cli, text, message):
    result = cli("eval", "-", stdin=text)
    assert result[:2] == (2, "")
    assert message in result.err


anything = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.sampled_from(["1", "x", "<", "", 0.5]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["relation", "nodes"]), inner)
    ),
    max_leaves=6,
)


@settings(max_examples=200)
@given(st.sampled_from([*json.loads(SAMPLE), *json.loads(SAMPLE)["guard"]]), anything)
def test_a_damaged_field_is_refused_or_gives_a_tree_that_runs(key, value):
    try:
        tree = Tree.parse(changed({key: value}, **{key: value} if key != "guard" else {}))
    except InputError as error:
        assert "JSON" in str(error)
    else:
        assert tree(x=[2, 3], y=1).shape == (2,)
