"""The docs' examples run, and their links name things that exist."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SESSIONS = [
    (shlex.split(command), output.strip())
    for page in PAGES
    for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL)
    for command, output in re.findall(r"\$ pyeml (.*)\n((?:[^$].*\n)*)", block)
]


@pytest.mark.parametrize(("argv", "output"), SESSIONS, ids=[" ".join(a) for a, _ in SESSIONS])
def test_a_command_prints_what_the_docs_show(cli, argv, output):
    result = cli(*argv)
    shown = [line.partition(" (in ")[0] for line in output.splitlines()]  # Rounding varies.
    printed = [line.partition(" (in ")[0] for line in f"{result.out}\n{result.err}".splitlines()]
    assert printed[: len(shown)] == shown


def test_the_python_example(capsys):
    code = re.search(r"```python\n(.*?)```", PAGES[0].read_text(), re.DOTALL)[1]
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"# (.*)", code)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_to_lean_names(page):
    for label, target in re.findall(r"\[([^[\]]*)\]\(([^)#]+)[^)]*\)", page.read_text()):
        path = page.parent / target
        assert path.exists(), target
        name = label.strip("`")
        if path.suffix == ".lean" and not name.endswith(".lean"):
            declared = rf"(theorem|def|structure) (\S+\.)?{name.rpartition('.')[2]}\b"
            assert re.search(declared, path.read_text()), name
