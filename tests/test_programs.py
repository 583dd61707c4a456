"""Stack programs: the machine, its polynomial and tree, and Lean's machine."""

import json
import random
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pyeml
from pyeml import InputError, PyemlError, limits
from pyeml.compiler.compile import compile_problem
from pyeml.formulas.problem import read_problem
from pyeml.lean import library
from pyeml.lean.runner import run_lean
from pyeml.programs import Program, read_program
from pyeml.programs.agreement import compare
from pyeml.programs.certificate import program_syntax, prove_program
from pyeml.programs.machine import NAMES, Instruction

CATALOGUE = {
    "P": "x0",
    "P P POP": "x0",
    "P P P POP POP": "x0",
    "P POP P": "x2",
    "P P ADD": "x0 + x1",
    "P DUP ADD": "2*x0",
    "P P P ADD ADD": "x0 + x1 + x2",
    "P " * 10 + "ADD " * 9: " + ".join(f"x{k}" for k in range(10)),
    "P P MUL": "x0*x1",
    "P DUP MUL": "x0**2",
    "P DUP MUL P DUP MUL ADD": "x0**2 + x3**2",
    "P" + " DUP ADD" * 4: "16*x0",
    "P P ADD DUP ADD": "2*x0 + 2*x1",
    "P P P ADD DUP ADD": "2*x1 + 2*x2",
    "P P ADD P ADD P ADD": "x0 + x1 + x3 + x5",
}
OTHERS = {
    "P P SUB": "x0 - x1",
    "P P SWAP SUB": "-x0 + x1",
    "P P OVER SUB MUL": "-x0**2 + x0*x1",
    "P P P ROT SUB MUL": "-x0*x1 + x1*x2",
    "NOP P HALT POP POP P": "x1",
    "P DUP SUB": "0",
}


def source(words, literal="3"):
    """Write a program's file, where P is a PUSH."""
    return "".join(f"PUSH {literal}\n" if word == "P" else f"{word}\n" for word in words.split())


@pytest.mark.parametrize(("words", "polynomial"), (CATALOGUE | OTHERS).items())
def test_a_program_gives_its_polynomial_and_that_polynomials_tree(cli, words, polynomial):
    assert cli("program", "-", "-f", "polynomial", stdin=source(words))[:2] == (0, polynomial)
    assert cli("program", "-", "-f", "rpn", stdin=source(words)).out == (
        pyeml.compile(polynomial).rpn()
    )


def test_json_holds_the_checks_at_the_test_values_at_zero_and_below(cli):
    record = json.loads(cli("program", "-", "--json", stdin="push 0.5\npush 2/7\nsub").out)
    assert (record["variables"], record["polynomial"]) == (["x0", "x1"], "x0 - x1")
    assert record["size"] == pyeml.Tree.parse(record["tree"]).size
    values = {(*check["point"].values(),): check["program"] for check in record["checks"]}
    assert values.items() >= {("1/2", "2/7"): "3/14", ("-1/2", "-2/7"): "-3/14"}.items()
    assert values["0", "0"] == values["-1", "-1"] == "0"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_comments_and_blank_lines_take_no_address(cli, end):
    text = end.join(["\ufeff# ü", "", " Push\t−2 # a", "  ", "nop", "pUSH\u00a01e2", "mul#b"])
    result = cli("program", "-", "-f", "polynomial", stdin=text)
    assert result.out == "x0*x2"
    assert "At the test values: -200" in result.err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# only\n", "no instruction"),
        ("PUSH 1\n\n# two\nADD", "line 4: stack underflow: ADD takes 2, and finds 1"),
        (source("P P ROT"), "line 3: stack underflow"),
        (source("P POP"), "line 2: the stack is empty"),
        (source("HALT P"), "line 1: the stack is empty"),
        (source("P HALT DIV"), "line 3: unknown instruction 'DIV'"),
        ("PUSH 1\nDUP ADD", "line 2: unexpected 'ADD'"),
        *[(f"NOP\nPUSH {bad}", "line 2: PUSH takes one number") for bad in ("", "x", "1,5", "1/0")],
        ("PUSH 1e999999999", "line 1: PUSH takes one number"),
        ("PUSH " + "9" * 5000, "line 1: the literal has over"),
        (source("P" + " NOP" * limits.PROGRAM_INSTRUCTIONS), "line 5001: over 5,000 instructions"),
        (source("P " * 201), "line 201: over 200 PUSHes"),
        (source("P" + " DUP MUL" * 100), "line 19: the polynomial's degree is over 256"),
        (source("P P ADD" + " P P ADD MUL" * 40), "line 35: the polynomial has over 300 terms"),
        (source("P" + " P ADD" * 99 + " DUP ADD" * 1500), "operations on terms"),
        (source("P" + " DUP ADD" * 2000 + " DUP MUL" * 3), "line 4007: a coefficient has over"),
        (source("P" + " DUP MUL" * 8, "1e99"), "an exact value in the check may have over"),
        (source("P P SUB" + " DUP MUL" * 6, "1e9"), "too large to check"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_is_refused_in_one_line(cli, text, message):
    result = cli("program", "-", stdin=text)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
    assert "\n" not in result.err


@pytest.mark.parametrize(
    ("words", "wrong"),
    [
        ("P P MUL", "x0 * x0"),  # Right at the test values.
        ("P", "abs(x0)"),  # Wrong only below 0.
        ("P", "x0 + relu(1 - 4*x0^2)"),  # Of the points, wrong only at 0.
        ("P", "x0 + 1e-15"),
        ("P", "x0 + i"),
        ("P P" + " DUP MUL" * 7 + " ADD", "x1^128 + x0 + (x1^2 - 1)*x1^2/10^9"),
    ],
)
def test_a_wrong_tree_is_caught(cli, monkeypatch, words, wrong):
    planted = compile_problem(read_problem(wrong))
    monkeypatch.setattr("pyeml.cli.program.compile_problem", lambda _: planted)
    result = cli("program", "-", stdin=source(words))
    assert (result.status, result.out) == (1, "")
    assert "disagreement at x0=" in result.err


def test_a_wrong_polynomial_is_caught_even_beside_a_right_tree():
    program, other = (read_program(source(words)) for words in ("P P SUB", "P P SWAP SUB"))
    tree = pyeml.compile("x0 - x1")
    assert all(c.agree for c in compare(program, program.polynomial, tree))
    assert not all(c.agree for c in compare(program, other.polynomial, tree))


@st.composite
def programs(draw):
    """Programs that run: an instruction that would break one is left out."""
    literals = st.fractions(-20, 20, max_denominator=10)
    lines = [f"PUSH {draw(literals)}" for _ in range(3)]
    for name in draw(st.lists(st.sampled_from(NAMES[:-1]), min_size=4, max_size=14)):
        line = f"PUSH {draw(literals)}" if name == "PUSH" else name
        try:
            read_program("\n".join([*lines, line]))
        except InputError:
            continue
        lines.append(line)
    return read_program("\n".join(lines))


@settings(max_examples=60)
@given(programs())
def test_program_polynomial_and_tree_agree(program):
    tree = pyeml.compile(program.expression)
    assert all(c.agree for c in compare(program, program.polynomial, tree))


def test_a_program_runs_on_arrays_without_integer_overflow():
    program = read_program(source("P P POP DUP MUL"))
    assert program.variables == ("x0", "x1")
    assert program(x0=3, x1=0) == 9
    values = program(x0=np.array([-2, 2**40]), x1=np.zeros((3, 1)))
    assert values.tolist() == [[4, 2.0**80]] * 3
    with pytest.raises(InputError, match="no value for x1"):
        program(x0=1)


def test_pythons_machine_is_leans():
    rng = random.Random(0)
    claims = []
    for _ in range(300):
        names = ["PUSH"] * rng.randint(0, 6) + rng.choices(NAMES, k=rng.randint(1, 9))
        inputs = [rng.randint(-99, 99) for name in names if name == "PUSH"]
        literals = iter(inputs)
        text = "\n".join(f"PUSH {next(literals)}" if n == "PUSH" else n for n in names)
        whole = program_syntax(Program(tuple(Instruction(name, 0) for name in names)))
        try:
            program = read_program(text)
            value = program.run(program.test_values.values())
            result = f"some ({value}) ∧ arity {whole} = {len(program.variables)}"
        except InputError:
            result = "none"
        claims.append(f"run (α := Int) {whole} {inputs} = {result}")
    assert 50 < sum(claim.endswith("none") for claim in claims) < 250
    claims.append("run (α := Int) [.push, .push, .sub] [1, 2] = some 1")  # False on purpose.
    lines = ["import EmlLean.Program", "open Eml.Program"]
    lines += [f"example : {claim} := by decide" for claim in claims]
    messages = run_lean("\n".join(lines), library.built(("EmlLean.Program",)))
    assert [message.line for message in messages] == [len(lines)]


@pytest.mark.parametrize("words", ["P P P ROT OVER SUB DUP MUL SWAP POP NOP ADD HALT", "P DUP SUB"])
def test_lean_checks_the_printed_tree_against_the_program(cli, tmp_path, words):
    result = cli("program", "-", "-o", tmp_path / "out.lean", "--json", stdin=source(words))
    assert result.status == 0
    statement = json.loads(result.out)["statement"]
    assert "program.run [x0" in statement
    assert statement in (tmp_path / "out.lean").read_text()


def test_lean_rejects_another_programs_tree_and_a_changed_tree():
    program = read_program(source("P P SUB"))
    right, wrong = (compile_problem(read_problem(text)) for text in ("x0 - x1", "x1 - x0"))
    for planted in (wrong, right._replace(tree=wrong.tree)):
        with pytest.raises(PyemlError, match="Lean rejected"):
            prove_program(program, planted)


def test_the_certificate_never_replaces_the_program(cli, tmp_path):
    path = tmp_path / "one.stack"
    path.write_text("PUSH 1")
    assert cli("program", path, "-o", path).status == 2
    assert read_program(path.read_text()).test_values == {"x0": Fraction(1)}
