import json

import pyeml
from pyeml.crosscheck import gatewise
from pyeml.rules.primitives import PRIMITIVES


def test_lean_prints_the_trees_that_the_compiler_makes(package):
    trees = gatewise.lean_trees(package)
    assert trees == {name: pyeml.compile(p.text) for name, p in PRIMITIVES.items()}


def test_every_primitive_is_right_under_rounding(cli):
    result = cli("crosscheck", "--json")
    records = json.loads(result.out)
    assert [record["failures"] for record in records] == [[]] * 36
    assert all(record["comparisons"] >= 13 for record in records)
    assert result.status == 0
