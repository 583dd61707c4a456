"""The table, the gate in doubles and the meeting in the middle, against plain recursion."""

import cmath
import itertools
import math
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from pyeml.searching import sweep as sweeping
from pyeml.searching.backward import Goal
from pyeml.searching.forward import Space
from pyeml.searching.gate import ANY, FINITE, ROBUST, eml_operator, node_values
from pyeml.searching.index import look_up, make_index
from pyeml.searching.shards import Workspace
from pyeml.searching.sweep import Position, Sweep
from pyeml.searching.table import Operator, Table, blocks
from pyeml.trees.tree import ONE, Tree, eml, leaf

X = {"x": [1.2824271291006226, 0.5772156649015329]}
SPACE = Space(("x",), tuple((x,) for x in X["x"]))
WORKSPACE = Workspace()


@cache
def all_trees(leaves):
    if leaves == 1:
        return [ONE, leaf("x")]
    splits = ((all_trees(k), all_trees(leaves - k)) for k in range(1, leaves))
    return [eml(a, b) for split in splits for a, b in itertools.product(*split)]


def values(tree, mode=ANY):
    return node_values(tree, X, mode)[tree]


@st.composite
def trees(draw, leaves):
    if leaves == 1:
        return draw(st.sampled_from([ONE, leaf("x")]))
    left = draw(st.integers(1, leaves - 1))
    return eml(draw(trees(left)), draw(trees(leaves - left)))


def test_the_table_has_each_value_at_its_least_size():
    table = Table(np.array([[1, 1], X["x"]], complex), [eml_operator()], 10_000)
    while table.complete < 9:
        table.grow()
    finite = np.nan_to_num(table.values, posinf=1e300, neginf=-1e300)
    for tree in itertools.chain(*map(all_trees, range(1, 6))):
        if np.isfinite(row := values(tree)).all():
            entry = np.flatnonzero(np.isclose(finite, row, 1e-10, 0).all(1))[0]
            assert table.size(entry) <= tree.size
    for entry in range(0, len(table), 7):
        tree = table.build(entry, [ONE, leaf("x")], lambda _, parts: eml(*parts))
        assert tree.size == table.size(entry)
        assert np.array_equal(values(tree), table.values[entry])
    assert len(table) < sum(len(all_trees(n)) for n in range(1, 6))


def test_the_table_takes_any_operators():
    operators = [Operator("s", 1, lambda x: x + 1), Operator("m", 3, lambda x, y, z: x * y * z)]
    table = Table(np.array([[2.0]]), operators, 100)
    for _ in range(4):
        table.grow()
    levels = [sorted(table.values[table.level(size), 0]) for size in range(1, 6)]
    assert levels == [[2], [3], [4], [5, 8], [6, 9, 12]]


def test_a_full_table_closes_and_says_how_far_it_is_complete():
    table = Table(np.array([[1.0]]), [Operator("f", 2, lambda a, b: 3 * a + np.sqrt(2) * b)], 6)
    for _ in range(10):
        table.grow()
    assert (len(table), table.closed, table.complete) == (6, True, 6)


@given(st.lists(st.integers(1, 9), min_size=1, max_size=3), st.integers(1, 50))
def test_blocks_cover_a_product_once(lengths, limit):
    ranges = [range(5, 5 + n) for n in lengths]
    cut = [list(itertools.product(*block)) for block in blocks(ranges, limit)]
    assert max(map(len, cut)) <= limit
    assert sorted(itertools.chain(*cut)) == list(itertools.product(*ranges))


@given(st.complex_numbers(min_magnitude=1e-6, max_magnitude=1e6), st.floats(-1e-12, 1e-12))
def test_the_index_finds_a_number_up_to_rounding(z, error):
    index = make_index(np.array([z + 1, z, math.nan]), 37)
    assert look_up(index, np.array([z * (1 + error), z + 0.5])).tolist()[0] == 1
    assert look_up(index, np.array([z + 0.5]))[0] == -1


@pytest.mark.parametrize(
    ("rpn", "mode", "expected"),
    [
        ("11111E1EEEE11EE", ANY, -1),
        ("11111E1EEEE11EE", FINITE, None),
        ("11111E1EEEE11EE", ROBUST, None),
        ("11111E1EEE1EE11EE", ROBUST, -1),
        ("1111EE1E1E1EE11EE", ANY, None),  # −1 + 4e-114
        ("1111111E1EEEE11EEE1EE", ANY, -math.pi * 1j),  # The lower side of the cut.
    ],
)
def test_the_gate_in_doubles(rpn, mode, expected):
    got = values(Tree.parse(rpn), mode)[0]
    assert cmath.isnan(got) if expected is None else got == pytest.approx(expected)


def test_a_tiny_value_is_not_taken_for_zero():
    """The 35-node 1/3 passes through exp(−2·eᵉ), which is 7e-14."""
    sweep = Sweep(Space((), ((),)), Goal((1 / 3 + 0j,)), 18)
    assert min(tree.size for found in sweep for tree in found) == 35


@settings(max_examples=60)
@given(st.integers(2, 11).flatmap(trees))
def test_the_sweep_meets_a_well_conditioned_tree(tree):
    rows = np.array(list(node_values(tree, X, ANY).values()))
    assume(((abs(rows) > 0.05) & (abs(rows) < 20) & (abs(rows.imag) < 6)).all())
    wanted, most = values(tree), tree.size // 2 + 1
    sweep = Sweep(SPACE, Goal(tuple(wanted)), most, memory=1, workspace=WORKSPACE)
    found = [match for matches in sweep for match in matches]
    assert found
    assert sweep.position.exhaustive == most
    for match in found[:20]:
        assert match.size <= tree.size
        assert np.allclose(values(match), wanted, 1e-8)


def test_shards_give_the_same_matches_in_other_processes(monkeypatch):
    monkeypatch.setattr(sweeping, "_SHARD", 2000)
    monkeypatch.setattr(sweeping, "_LOCAL", 0)
    goal = Goal(tuple(2 * x + 0j for x in X["x"]))

    def matches(executor):
        sweep = Sweep(SPACE, goal, 12, executor=executor, position=Position(4000))
        return {tree for found in sweep.stage(None) for tree in found}

    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert matches(pool) == matches(None) != set()
