import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyeml
from pyeml import InputError, Tree
from pyeml.trees.tree import ONE, eml, leaf

LOG = eml(ONE, eml(eml(ONE, leaf("x")), ONE))
leaves = st.sampled_from(["1", "1", "x", "y", "theta", "m_0", "x1", "θ₁", "eml", "Ef"]).map(leaf)
trees = st.recursive(leaves, lambda inner: st.builds(eml, inner, inner), max_leaves=30)


@given(trees, st.sampled_from(["eml", "rpn", "wolfram"]))
def test_text_reads_back(tree, syntax):
    assert Tree.parse(tree.text(syntax)) is tree


@given(trees)
def test_size_is_the_length_of_the_program(tree):
    assert tree.size == len(tree.rpn().split())
    assert pickle.loads(pickle.dumps(tree)) is tree


@pytest.mark.parametrize(
    "text",
    [
        "eml(1, eml(eml(1, x), 1))",
        "EML[1,EML[EML[1,x],1]]",
        "1 1 x E 1 E E",
        "11xE1EE",
        "\ufeff 11xE1EE\r\n",
        "11xE\r\n1EE\r\n",
        "11x E1 EE",
        "1\t1\rx\nE 1\u00a0E E ",
        "eml (\r\n 1 ,\r\n eml( eml(1,x) , 1 ) )\n",
    ],
)
def test_every_spelling_is_the_same_tree(text):
    assert Tree.parse(text) is LOG


def test_the_three_syntaxes():
    assert str(LOG) == "eml(1, eml(eml(1, x), 1))"
    assert LOG.rpn() == "1 1 x E 1 E E"
    assert LOG.text("wolfram") == "EML[1,EML[EML[1,x],1]]"
    assert (LOG.size, LOG.depth, LOG.variables) == (7, 3, ("x",))


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("eml(1)", 6),
        ("eml(1, 2)", 8),
        ("eml(1, x, y)", 9),
        ("eml(1, x", 9),
        ("eml(1, x))", 10),
        ("eml(1, x]", 9),
        ("exp(x)", 4),
        ("1 E", 3),
        ("1 x", 4),
        ("1xEE", 4),
        ("11xE1E", 7),
        ("1 2 E", 3),
    ],
)
def test_a_fault_is_located(text, column):
    with pytest.raises(InputError, match=f"at column {column}:"):
        Tree.parse(text)


@pytest.mark.parametrize(("name", "syntax"), [("E", "rpn"), ("E", "wolfram"), ("I", "wolfram")])
def test_a_name_that_clashes_with_the_syntax_is_refused(name, syntax):
    tree = pyeml.compile(f"{name} + 1", var=name)
    with pytest.raises(InputError, match=f"variable {name} clashes"):
        tree.text(syntax)
    assert Tree.parse(str(tree)) == tree


def test_a_lone_name_is_not_mistaken_for_packed_text():
    assert Tree.parse("KE") is leaf("KE")
    with pytest.raises(InputError, match="packed RPN"):
        leaf("xyE").rpn()


@pytest.mark.parametrize("syntax", ["eml", "rpn"])
def test_depth_crashes_nothing(syntax):
    tree = leaf("x")
    for _ in range(100_000):
        tree = eml(ONE, tree)
    assert Tree.parse(tree.text(syntax)).depth == 100_000


def test_shared_trees_are_counted_but_not_written():
    tree = ONE
    for _ in range(200):
        tree = eml(tree, tree)
    assert tree.size == 2**201 - 1
    with pytest.raises(InputError, match="too large to write"):
        tree.rpn()
