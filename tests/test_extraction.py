"""The data set is extracted and replayed once; each test looks at one side of it."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from pyeml.errors import InputError
from pyeml.extraction import Failure, Proved, Prover, State, splits
from pyeml.extraction.dataset import extract
from pyeml.extraction.replay import replay
from pyeml.extraction.sources import library_sources
from pyeml.extraction.tracing import Tracer
from pyeml.output import replaced_folder

pytestmark = pytest.mark.xdist_group("extraction")
PARTS = [f"{split}/{part}" for split in ("random", "novel_premises") for part in splits.PARTS]
SUB_POS = {"file_path": "EmlLean/Rules/Conditions.lean", "full_name": "Eml.Compare.sub_pos"}


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("extraction") / "data"
    return folder, extract(folder, synthetic=24, seed=1, replay=True)


@pytest.fixture(scope="module")
def parts(extracted):
    return {name: json.loads((extracted[0] / f"{name}.json").read_text()) for name in PARTS}


@pytest.fixture(scope="module")
def records(parts):
    return [record for name in PARTS[:3] for record in parts[name]]


@pytest.fixture
def prover(extracted):
    with Prover(extracted[0]) as prover:
        yield prover


def test_every_theorem_is_traced_and_every_tactic_proof_replays(extracted, records, package):
    counts = extracted[1]
    keyword = re.compile(r"^(?:@\[.*\] )?(?:\w+ )*theorem ", re.MULTILINE)
    written = sum(
        len(keyword.findall(source.path.read_text())) for source in library_sources(package)
    )
    assert counts["theorems"] == written
    assert len(records) == written + 24
    assert counts["replayed"] == counts["tactic_proofs"] > 1000


def test_no_statement_is_in_two_parts(parts):
    for names in (PARTS[:3], PARTS[3:]):
        keys = [{splits.statement_key(r["theorem_statement"]) for r in parts[n]} for n in names]
        assert all(len(part) > 20 for part in keys)
        assert len(set.union(*keys)) == sum(map(len, keys))


def test_held_out_theorems_cite_a_premise_that_train_never_does(parts):
    seen = set().union(*map(splits.premises_of, parts[PARTS[3]]))
    assert all(splits.premises_of(record) - seen for name in PARTS[4:] for record in parts[name])


def test_premises_point_into_the_corpus(extracted, records):
    files = [json.loads(line) for line in (extracted[0] / "corpus.jsonl").read_text().splitlines()]
    corpus = {file["path"]: file["premises"] for file in files}
    assert all(set(file["imports"]) <= corpus.keys() for file in files)
    for step in (step for record in records for step in record["traced_tactics"]):
        text, premises = step["annotated_tactic"]
        assert (re.sub("</?a>", "", text), text.count("<a>")) == (step["tactic"], len(premises))
        for premise in (p for p in premises if p["def_path"] in corpus):
            places = corpus[premise["def_path"]]
            assert any(p["start"] <= premise["def_pos"] <= p["end"] for p in places), premise


def test_lean_dojo_reads_it(records):
    dojo = pytest.importorskip("lean_dojo", reason="the extra `leandojo` is not installed")
    for record in records:
        assert dojo.Pos(*record["start"]) < dojo.Pos(*record["end"])
        for step in record["traced_tactics"]:
            state = dojo.TacticState(step["state_before"], 0)
            assert state.num_goals == step["state_before"].count("⊢") > 0
    (sub_pos,) = (r for r in records if r["full_name"] == SUB_POS["full_name"])
    (goal,) = dojo.parse_goals(sub_pos["traced_tactics"][0]["state_before"])
    assert [(a.ident, a.lean_type) for a in goal.assumptions[-2:]] == [("x", "ℝ"), ("y", "ℝ")]


def test_a_wrong_state_does_not_replay(prover, records):
    (record,) = (r for r in records if r["full_name"] == SUB_POS["full_name"])
    step = record["traced_tactics"][0]
    assert replay(prover, record) is None
    assert replay(prover, {**record, "traced_tactics": [{**step, "state_before": "⊢ True"}]})
    assert replay(prover, {**record, "traced_tactics": [{**step, "tactic": "skip"}]})


def test_a_prover_branches_and_outlives_a_time_limit(prover):
    start = prover.open(SUB_POS)
    both = prover.run(start, "constructor")
    assert isinstance(both, State)
    assert both.goals.count("⊢") == 2
    assert prover.run(both, "sleep 60000", timeout=1) == Failure("the time limit of 1 s passed")
    assert prover.run(both, "all_goals grind") == Proved(("constructor", "all_goals grind"))
    assert prover.run(start, "grind") == Proved(("grind",))


def test_nothing_but_a_proof_counts(prover):
    start = prover.open(SUB_POS)
    for tactic in (
        "sorry",
        "admit",
        "stop skip",
        "set_option debug.skipKernelTC true in exact sorryAx _ false",
        "cases (by native_decide : 2 + 2 = 4); grind",
        "exact sorryAx _ false",
        "exact Eml.Compare.sub_pos x y",
        "exact (",
    ):
        assert isinstance(prover.run(start, tactic), Failure), tactic


def test_a_prover_names_what_is_wrong_with_a_request(prover, tmp_path):
    with pytest.raises(InputError, match="is no folder"):
        Prover(tmp_path / "absent")
    with pytest.raises(InputError, match="no split 'test'"):
        prover.theorems("test")
    with pytest.raises(InputError, match="cannot open absent"):
        prover.open({**SUB_POS, "full_name": "absent"})
    with pytest.raises(InputError, match="time limit"):
        prover.run(prover.open(SUB_POS), "skip", timeout=0)


def test_the_baseline_example(extracted, repository):
    command = [
        sys.executable,
        repository / "examples" / "baseline.py",
        extracted[0],
        "--limit",
        "6",
    ]
    assert re.fullmatch(r"grind proves \d of 6\n", subprocess.check_output(command, text=True))


def test_a_second_run_traces_only_what_changed(extracted, package_copy):
    with (package_copy / "EmlLean" / "Printing.lean").open("a") as file:
        file.write("\ntheorem added : 1 = 1 := by rfl\n")
    tracer = Tracer(package_copy)
    tracer.cache = package_copy / "traces"
    shutil.copytree(Tracer(package_copy).cache, tracer.cache)
    traces = {source.name: trace for source, trace in tracer(library_sources(package_copy))}
    assert tracer.fresh == ["EmlLean/Printing.lean"]
    assert traces["EmlLean/Printing.lean"]["theorems"][0]["full_name"] == "added"


def test_an_interrupted_run_leaves_the_earlier_output_whole(tmp_path):
    output = tmp_path / "data"
    with replaced_folder(output, "mark") as draft:
        (draft / "old.json").write_text("first")
    (output / "notes.txt").write_text("mine")
    with pytest.raises(KeyboardInterrupt), replaced_folder(output, "mark") as draft:
        (draft / "old.json").write_text("second")
        raise KeyboardInterrupt
    assert (output / "old.json").read_text() == "first"
    with replaced_folder(output, "mark") as draft:
        (draft / "new.json").write_text("third")
    assert sorted(path.name for path in tmp_path.rglob("*")) == [
        "data",
        "mark",
        "new.json",
        "notes.txt",
    ]
