import os
import shutil
import subprocess
import sys

import networkx as nx

from pyeml.certificates.identifiers import keywords
from pyeml.emit.__main__ import main as emit
from pyeml.emit.chain import GATE, LEAF, chain, in_order
from pyeml.lean import library
from pyeml.lean.runner import faults, run_lean
from pyeml.rules import arithmetic, circle, finite, fractions, gates
from pyeml.rules.rule import TABLE, Rule

RULE_MODULES = (arithmetic, circle, finite, gates)
# For each rule and primitive, the constants in its theorem. A basic rule is justified on values, so
# the gate and the leaf show only in its tree.
DEPENDENCIES = """
import Lean
import EmlLean.Theorems
open Lean
run_cmd do
  let env ← getEnv
  for (name, info) in env.constants.map₁ do
    if (`Eml.Rules).isPrefixOf name || (`Eml.Primitives).isPrefixOf name && info.isTheorem then
      let tree := env.find? (name.replacePrefix `Eml.Rules `Eml.Trees)
      let gates := if (`Eml.Rules).isPrefixOf name then tree.bind (·.value?) else none
      let used := (info.value? (allowOpaque := true)).toList ++ gates.toList
      let words := name :: used.flatMap (·.getUsedConstants.toList)
      IO.println (" ".intercalate (words.map toString))
"""


def test_the_committed_files_are_current():
    assert emit(["--check"]) == 0


def test_emitting_is_deterministic_and_check_can_fail(tmp_path, repository):
    library.copy_sources(tmp_path)
    shutil.copytree(repository / "docs", tmp_path / "docs")
    trees = tmp_path / "generated" / "Generated" / "Trees.lean"
    original = trees.read_bytes()
    for seed in ("1", "2"):
        trees.write_bytes(original + b"\n")
        assert emit(["--check", "--root", str(tmp_path)]) == 1
        command = [sys.executable, "-m", "pyeml.emit", "--root", tmp_path]
        subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": seed}, check=True)
        assert trees.read_bytes() == original
        assert emit(["--check", "--root", str(tmp_path)]) == 0
    trees.with_name("Stray.lean").touch()
    assert emit(["--check", "--root", str(tmp_path)]) == 1


def test_the_chain_is_acyclic_and_starts_from_eml_and_1():
    graph = chain()
    assert nx.is_directed_acyclic_graph(graph)
    sources = {node for node, degree in graph.in_degree if degree == 0}
    # Besides eml and 1: the variables, and the rules that add no gate to their hole.
    assert {GATE, LEAF, "Primitives.x", "Primitives.y"} <= sources
    assert all(graph.nodes[node]["size"] == 1 for node in sources)
    assert len(in_order("Primitives")) == 36


def test_every_rule_is_used(repository):
    compiler = "".join(path.read_text() for path in (repository / "pyeml/compiler").glob("*.py"))
    graph = chain()
    unused = [name for name in in_order("Rules") if not graph.out_degree(f"Rules.{name}")]
    variables = {
        rule: name
        for module in RULE_MODULES
        for name, rule in vars(module).items()
        if isinstance(rule, Rule)
    }
    variables |= dict.fromkeys(fractions.FRACTIONS.values(), "fractions import FRACTIONS")
    assert [name for name in unused if f".{variables[TABLE[name]]}" not in compiler] == []


def test_the_edges_are_the_dependencies_that_lean_reports(package):
    messages = run_lean(DEPENDENCIES, package)
    assert not faults(messages)
    graph = chain()
    reported = set()
    for line in messages[0].text.splitlines():
        name, *used = (word.removeprefix("Eml.").removesuffix(".correct") for word in line.split())
        used = [u for u in used if not u.startswith(f"{name}._proof")]  # Its own tactic blocks.
        sources = [u for u in used if u.startswith("Rules.") or u in (GATE, LEAF)]
        if name in graph:
            basic = name.startswith("Rules.")
            reported |= {(u, name) for u in sources if basic or u.startswith("Rules.")}
    assert reported == set(graph.edges)


def test_the_keywords_are_those_of_lean(package):
    program = """import Lean
open Lean
run_cmd (Parser.getTokenTable (← getEnv)).values.forM (IO.println ·)"""
    tokens = run_lean(program, package)[0].text.split()
    assert keywords() == {t for t in tokens if t.isascii() and t.isidentifier() and t[0] != "_"}
