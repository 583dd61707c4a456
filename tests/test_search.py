import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Executor, Future
from pathlib import Path

import pytest

import pyeml
from pyeml.compiler.compile import compile_problem
from pyeml.formulas.problem import read_problem
from pyeml.rules.records import RECORDS
from pyeml.searching import sweep
from pyeml.searching.checkpoint import State
from pyeml.searching.hunt import Hunt
from pyeml.searching.judge import Judge
from pyeml.searching.search import _Run
from pyeml.trees.tree import Tree

pytestmark = pytest.mark.usefixtures("package")
CHECKPOINT = Path(__file__).with_name("data") / "checkpoint-v1.json"


def judge(formula, assume=None, **modes):
    robust = modes.pop("robust", False)
    return Judge(compile_problem(read_problem(formula, assume, **modes)), robust)


def hunt(formula, assume=None, start=None, most=10**6):
    judging = judge(formula, assume)
    return Hunt(judging, State("", [list(p) for p in judging.probes], most), start, most, 64, None)


@pytest.mark.parametrize(("formula", "size"), [("x", 1), ("-2/3", 37), ("x*y", 17)])
def test_the_shortest_tree_is_found_from_nothing_and_proved(formula, size):
    found = pyeml.search(formula, from_nothing=True)
    assert (found.size, found.status, found.source) == (size, "proved", "search")
    assert (found.exhaustive, found.stopped) == (max(0, size - 2), "exhausted")


def test_the_command_prints_the_tree_alone(cli, tmp_path):
    status, out, err = cli("search", "-x", "-f", "rpn", "-o", tmp_path / "neg.lean")
    assert (status, Tree.parse(out).size) == (0, 15)
    for line in (
        "status: proved",
        "finite: no",
        "rounding: fragile",
        "size 13 (numerical evidence",
    ):
        assert line in err
    assert "theorem correct" in (tmp_path / "neg.lean").read_text()


def test_nothing_below_the_shortest_size(cli):
    status, out, _ = cli("search", "x+y", "--max-size", 17, "--json")
    answer = json.loads(out)
    assert (status, answer["tree"], answer["status"], answer["exhaustive"]) == (1, None, "none", 17)


def test_finite_and_robust_trees():
    found = pyeml.search("-1", finite=True, from_nothing=True)
    assert (found.size, found.verdict.finite.holds) == (17, True)
    found = pyeml.search("-x", robust=True)
    assert (found.size, found.source, found.verdict.right_under_rounding.holds) == (
        17,
        "compiler",
        1,
    )


@pytest.mark.parametrize(
    ("rpn", "formula", "modes", "probe"),
    [
        ("1111EE1E1E1EE11EE", "-1", {}, None),  # Off by 4e-114.
        ("11xE1x1E1E1EE1xE1E1EE1EEE1E", "x/2", {}, None),  # Off by 1e-16 at the first probe.
        ("1111yEE1EE11xE1EEE1EE1E1E", "x^y", {}, (0, 1)),
        ("1111xE1EEE111111E1EEEExEE1E1EEE1E1E", "sqrt(x)", {"assume": "x>0"}, (1,)),
        ("11xE1EE11EE", "x-1", {"finite": True}, (0,)),
        ("11xE11111E1EEEE1xE1E1EE1EEE1E", "x/2", {"robust": True}, None),
    ],
)
def test_near_misses_and_partial_matches_are_rejected(rpn, formula, modes, probe):
    assert judge(formula, **modes).objection(Tree.parse(rpn)).probe == probe


def test_a_partial_match_adds_a_probe_and_is_not_a_result():
    partial, whole = hunt("x^y", "x>0", most=13), hunt("x^y", most=13)
    for search in (partial, whole):
        list(search.steps(time.monotonic() + 600))
    assert partial.best.size == 25
    assert (whole.best, whole.exhaustive) == (None, 25)
    assert any(probe[0] == 0 for probe in whole.state.probes)


def test_a_refuted_find_is_withdrawn(monkeypatch):
    """With the numerical judge blinded, `verify` still stops a tree that is wrong at 0."""
    monkeypatch.setattr(Judge, "objection", lambda *_: None)
    monkeypatch.setattr(Judge, "holds_everywhere", lambda *_: None)
    search = hunt("x^y", start=pyeml.compile("x^y").bare)
    search.trees.append(Tree.parse("1111yEE1EE11xE1EEE1EE1E1E"))
    found = _Run(search, compile_problem(read_problem("x^y")), None, print).result(1e-9)
    assert (found.size, found.status) == (37, "proved")


def test_a_large_tree_is_shortened_piece_by_piece():
    search = hunt("pi", start=pyeml.compile("pi").bare)
    assert any(search.best.size == 93 for _ in search._by_pieces())
    assert search.best() == pytest.approx(3.141592653589793)


def test_records_are_marked_fragile_if_they_are():
    for record in RECORDS:
        if record.rpn:
            judging = judge(record.formula, record.assume or None, finite=record.finite)
            assert judging.fragile(Tree.parse(record.rpn)) == record.fragile, record.name


def test_an_interrupt_keeps_the_best_tree_and_resumes(cli, tmp_path):
    command = [sys.executable, "-m", "pyeml", "search", "sqrt(2)", "--json", "--time", "500"]
    environment = {**os.environ, "PYTHONUNBUFFERED": "1"}
    path = tmp_path / "run.json"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--checkpoint", path], env=environment, **pipes) as process:
        assert "exhaustive to" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        first = json.loads(process.communicate()[0])
    assert (process.returncode, first["stopped"], first["size"]) == (0, "interrupted", 61)
    second = json.loads(
        cli("search", "sqrt(2)", "--checkpoint", path, "--time", 0.01, "--json").out
    )
    assert second["exhaustive"] >= first["exhaustive"] > 20


def test_a_search_resumed_at_every_step_ends_like_one_that_ran_through(tmp_path, monkeypatch):
    monkeypatch.setattr(sweep, "_SHARD", 5000)
    judging, path = judge("2/3"), tmp_path / "run.json"
    fresh = State("2/3", [[]], 10**6)
    fresh.save(path)
    for _ in range(500):
        search = Hunt(judging, fresh.resumed(path), None, 10**6, 64, None)
        steps = search.steps(time.monotonic() + 600)
        ended = [next(steps, "end") for _ in range(25)][-1]
        search.state.save(path)
        if ended:
            break
    assert (ended, search.best.size, search.exhaustive) == ("end", 39, 37)


def test_resuming_repeats_jobs_only_if_larger_trees_are_wanted():
    first = hunt("2/3", most=15)
    list(first.steps(time.monotonic() + 600))
    done = list(first.state.position.finished)
    assert Hunt(first.judge, first.state, None, 15, 64, None).state.position.finished == done != []
    wider = Hunt(first.judge, first.state, None, 20, 64, None)
    list(wider.steps(time.monotonic() + 600))
    assert wider.best.size == 39


def test_format_version_1_opens(tmp_path):
    copy = tmp_path / "run.json"
    copy.write_bytes(CHECKPOINT.read_bytes())
    found = pyeml.search("2/3", from_nothing=True, checkpoint=copy, time=1e-6)
    assert (found.size, found.exhaustive) == (39, 37)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text[:50], "not a whole search checkpoint"),
        (lambda _: "my notes", "not a whole search checkpoint"),
        (lambda text: text.replace('"most": ', '"most": -'), "not a whole search checkpoint"),
        (lambda text: text.replace("[[]]", "[[1.5]]"), "probes of the wrong length"),
        (lambda text: text.replace('"version": 1', '"version": 9'), "upgrade pyeml"),
        (lambda text: text.replace("2 / 3", "3 / 4"), "another search: 3 / 4"),
    ],
)
def test_a_file_that_is_not_this_searchs_checkpoint_is_left_alone(cli, tmp_path, change, message):
    path, text = tmp_path / "run.json", change(CHECKPOINT.read_text())
    path.write_text(text)
    status, _, err = cli("search", "2/3", "--checkpoint", path)
    assert (status, message in err, path.read_text()) == (2, True, text)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a+b+c+d+f+g+h+j+k"], "at most 8 variables"),
        (["x", "--memory", "1"], "between 16 and"),
        (["x", "--max-size", "0"], "at least 1"),
        (["log(-1)"], "log"),
        (["exp(1000)"], "too large"),
    ],
)
def test_bad_input(cli, arguments, message):
    status, _, err = cli("search", *arguments)
    assert status == 2
    assert message in err


def test_an_executor_that_never_answers_does_not_outlast_the_time_limit():
    class Stalled(Executor):
        def submit(self, *_):
            return Future()

    found = pyeml.search("sqrt(2)", time=0.5, executor=Stalled())
    assert (found.size, found.stopped) == (61, "time")


def test_a_cluster_finishes_the_search_when_a_worker_is_killed(cli, monkeypatch):
    from distributed import Client, LocalCluster

    monkeypatch.setattr(sweep, "_SHARD", 20_000)
    monkeypatch.setattr(sweep, "_LOCAL", 0)
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(host="127.0.0.1", **options) as cluster:
        submit, sent = Client.submit, []

        def submit_and_kill(*arguments, **keywords):
            sent.append(submit(*arguments, **keywords))
            if len(sent) == 100:
                os.kill(cluster.workers[0].pid, signal.SIGKILL)
            return sent[-1]

        monkeypatch.setattr(Client, "submit", submit_and_kill)
        arguments = ["2/3", "--from-nothing", "--json", "--time", 600]
        result = cli("search", *arguments, "--scheduler", cluster.scheduler_address)
    answer = json.loads(result.out)
    assert len(sent) > 110
    assert (answer["size"], answer["status"], answer["exhaustive"]) == (39, "proved", 37)
