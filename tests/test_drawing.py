from xml.etree import ElementTree

import pytest
from hypothesis import given
from test_trees import trees

import pyeml
from pyeml.drawing.folding import _constants, _shapes, fold
from pyeml.trees.tree import eml, leaf

LARGE = """sin(x*y)/(2*pi*r) + cos(x)*exp(-x^2/2) + atan(y/x)*hypot(x,y) - tan(z)^2*asin(z/3)
    + sin(z)*tanh(y) + log(1+x^2)/7"""


def unfold(tree):
    """Rebuild a tree from its boxes alone."""
    shapes, constants = dict(_shapes()), {label: t for t, label in _constants().items()}
    built = {}
    for node, (label, inputs) in fold(tree).items():
        if not inputs:
            built[node] = leaf(label) if node.name else constants[label]
            continue
        shape = shapes.get(label) or eml(leaf("a"), leaf("b"))
        parts = {leaf(name): built[t] for name, t in zip(shape.variables, inputs, strict=True)}
        for part in shape.nodes():
            parts.setdefault(part, eml(*map(parts.get, part.children)) if part.children else part)
        built[node] = parts[shape]
    return built[tree]


@given(trees)
def test_folding_loses_nothing(tree):
    assert unfold(tree) == tree


def test_a_tree_of_2000_nodes_stays_readable():
    tree = pyeml.compile(LARGE)
    assert tree.size > 2000
    assert len(fold(tree)) < 100
    assert unfold(tree) == tree


def test_the_formats(cli):
    assert cli("compile", "sqrt(x)*y", "-f", "tree").out == "mul\n├ sqrt\n│ └ x\n└ y"
    assert cli("compile", "sqrt(m_0)", "-f", "latex").out == r"\operatorname{sqrt}(\mathit{m\_0})"
    assert cli("compile", "x*y", "-f", "dot").out.startswith("digraph")


def test_a_shared_sub_tree_is_drawn_once():
    shared = pyeml.compile("sin(x)")
    assert eml(shared, shared).draw("tree") == "eml\n├ #1 = sin\n│ └ x\n└ #1"
    assert eml(shared, shared).draw("dot").count("label=sin") == 1


@pytest.mark.parametrize("name", ["θ₁", "graph", "node", "script"])
def test_a_name_stays_text_in_a_picture(name):
    svg = ElementTree.fromstring(pyeml.compile(f"{name} + 1")._repr_svg_())
    assert name in [text.text for text in svg.iter("{http://www.w3.org/2000/svg}text")]


def test_too_many_boxes_are_refused():
    tree = pyeml.compile("+".join(f"x{k}" for k in range(1000)))
    assert tree._repr_svg_() is None
    with pytest.raises(pyeml.InputError, match="too large to draw"):
        tree.draw()
