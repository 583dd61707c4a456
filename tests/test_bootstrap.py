import json
import re

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyeml
from pyeml.chains.arithmetic import doubles, precise
from pyeml.chains.inverses import RESULT, solved
from pyeml.chains.regions import described
from pyeml.formulas.functions import FUNCTIONS
from pyeml.formulas.parser import parse_formula
from pyeml.rules.primitives import PRIMITIVES
from pyeml.trees.tree import ONE, eml, leaf


@pytest.fixture(scope="module")
def chain():
    return pyeml.bootstrap(time=600)


def test_eml_reaches_every_primitive_along_a_dag(chain):
    assert (chain.missing, len(chain.links)) == ([], 33)  # x, y and 1 are given.
    graph = chain.graph()
    assert nx.is_directed_acyclic_graph(graph)
    assert {node for node, degree in graph.in_degree if not degree} == {"eml", "1"}


def test_the_printed_witnesses_are_right_as_trees(chain):
    """Read the text back, write it out in gates, and compare with the compiler's trees."""
    links = {link.name: link for link in chain.links}

    def built(tokens, leaves):
        name, arguments = tokens.pop(0), []
        while tokens and tokens[0] == ("," if arguments else "("):
            tokens.pop(0)
            arguments.append(built(tokens, leaves))
        if arguments:
            tokens.pop(0)
        if name in links:
            words = re.findall(r"[-\w]+|\S", links[name].witness)
            return built(words, dict(zip("xy", arguments, strict=False)))
        return eml(*arguments) if name == "eml" else {"1": ONE, **leaves}[name]

    for primitive in PRIMITIVES.values():
        link = links.get(primitive.name) or links.get(primitive.text)
        if link:
            tree = built(re.findall(r"[-\w]+|\S", link.left), {v: leaf(v) for v in "xy"})
            point = {"x": 1.25 if link.name == "arcosh" else 0.375, "y": 0.75}
            assert tree(**point) == pytest.approx(pyeml.compile(primitive.text)(**point)), link


def test_it_says_where_a_witness_holds(chain):
    holds = {link.name: link.holds for link in chain.links}
    assert (holds["exp"], holds["ln"]) == ("everywhere", "0 < x")
    assert holds["sqrt"] == "0 <= x; except where x = 0"


@pytest.mark.parametrize(
    ("operator", "constants"),
    [("exp(x)/ln(y)", "e"), ("ln(x)-exp(y)", "-inf"), ("exp(x)/ln(x)*ln(z)/exp(y)", None)],
)
def test_other_operators_reach_every_primitive(operator, constants):
    assert pyeml.bootstrap(operator, constants, time=600, check=False).missing == []


def test_a_failure_lists_what_was_not_reached(cli):
    operators = [word for text in ("x+1", "x-1", "1/x") for word in ("--operator", text)]
    status, out, _ = cli("bootstrap", *operators, "--constants", "none", "--json")
    answer = json.loads(out)
    (link,) = (link for link in answer["links"] if link["name"] == "neg")
    assert link["witness"].count("(") == 6
    assert re.fullmatch(r"everywhere; except where x = 0, or x = -?1", link["holds"])
    assert (status, "exp" in answer["missing"]) == (1, True)


def test_the_dag_as_a_picture(cli):
    out = cli("bootstrap", "--operator", "x-y", "--time", 0.5, "--no-check", "-f", "dot").out
    assert "op -> sub" in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--operator", "2"], "one, two or three variables"),
        (["--operator", "a+b+c+d"], "one, two or three variables"),
        (["--operator", "x+"], "in the operator"),
        (["--constants", "x"], "not a constant"),
        (["--constants", "1/0"], "not a constant"),
    ],
)
def test_bad_input(cli, arguments, message):
    status, _, err = cli("bootstrap", *arguments)
    assert status == 2
    assert message in err


CALLS = {"logb": "log(y, x)", "rpow": "x^y"}
STEPS = [CALLS.get(n) or f"{n}({'x, y'[: 3 * f.arity - 2]})" for n, f in FUNCTIONS.items()]
STEPS += ["x+y", "x-y", "x*y", "x/y", "-x", "x^3", "exp(x)/ln(y)"]


@pytest.mark.parametrize("text", STEPS)
@given(st.floats(0.2, 0.9), st.floats(1.1, 1.5))
def test_both_arithmetics_agree_and_solutions_solve(text, x, y):
    formula, point = parse_formula(text), {"x": x + (text == "arcosh(x)"), "y": y}
    value = doubles(formula, point)
    assert value == pytest.approx(complex(precise(formula, point)))
    for name in formula.variables():
        if solution := solved(formula, name):
            assert doubles(solution, {**point, RESULT: value}) == pytest.approx(point[name])


@pytest.mark.parametrize(
    ("text", "expected"),
    [("exp(log(0))", 0), ("log(log(0))", np.inf), ("1/log(0)", 0), ("1/0", np.nan)],
)
def test_infinities_follow_the_specification(text, expected):
    formula = parse_formula(text)
    for arithmetic in (doubles, precise):
        assert complex(arithmetic(formula, {})).real == pytest.approx(expected, nan_ok=True)


def test_regions():
    grid = [{"x": x, "y": y} for x in (-2, -1, 0, 1, 2) for y in (-2, -1, 0, 1, 2)]
    for text, test in [
        ("x < 0", lambda x, y: x < 0),
        ("x = y", lambda x, y: x == y),
        ("x = 0 and y = 1", lambda x, y: (x, y) == (0, 1)),
    ]:
        inside = [point for point in grid if test(**point)]
        assert described(inside, [point for point in grid if point not in inside]) == text
