import io
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from pyeml.cli.main import main
from pyeml.lean import library

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run the command in this process."""

    def run(*argv, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = main([str(word) for word in argv])
        captured = capsys.readouterr()
        return Result(status, captured.out.strip(), captured.err.strip())

    return run


@pytest.fixture(scope="session")
def repository():
    return Path(__file__).parents[1]


@pytest.fixture(scope="session")
def package():
    """The Lake package, fully built."""
    return library.built(())


@pytest.fixture
def package_copy(package, tmp_path):
    """A built copy of the Lake package, to plant faults in."""
    library.copy_sources(tmp_path / "copy")
    shutil.copytree(package / ".lake", tmp_path / "copy" / ".lake")
    return tmp_path / "copy"
