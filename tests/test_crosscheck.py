import json

import pyeml
from pyeml.crosscheck import enclosures, gatewise
from pyeml.rules.primitives import PRIMITIVES


def test_lean_prints_the_trees_that_the_compiler_makes(package):
    trees = gatewise.lean_trees(package)
    assert trees == {name: pyeml.compile(p.text) for name, p in PRIMITIVES.items()}


def test_every_primitive_agrees_with_mpmath(cli):
    result = cli("crosscheck", "--json")
    records = json.loads(result.out)
    assert [record["failures"] for record in records] == [[]] * 36
    assert all(record["gate_runs"] and record["tree_enclosures"] for record in records)
    assert sum(record["tree_enclosures"] for record in records) >= 1000
    assert result.status == 0


def test_a_fault_in_the_31st_digit_of_mpmath_is_caught(package):
    (box,) = enclosures.lean_enclosures(package, {"sin": [{"x": 0.75}]})["sin"]
    assert enclosures.compare("sin(x)", box) is None
    assert "outside" in enclosures.compare("sin(x) + 1e-31", box)
    wide = box._replace(bounds=[box.bounds[0] - 2**170, *box.bounds[1:]])
    assert "fewer than 30 digits" in enclosures.compare("sin(x)", wide)
