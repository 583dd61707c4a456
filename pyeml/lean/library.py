"""The Lake package that certificates import: where it is, and building it once."""

from __future__ import annotations

import hashlib
import shutil
import subprocess
from pathlib import Path

from pyeml.errors import PyemlError
from pyeml.lean import toolchain
from pyeml.lean.toolchain import Progress, silent

_SHIPPED = Path(__file__).parent / "package"
"""Where a wheel keeps the Lake package. In a checkout, that is the repository itself."""
_PARTS = ("lakefile.lean", "lake-manifest.json", "lean-toolchain", "EmlLean", "generated", "tools")


def sources() -> Path:
    """Return the folder with the Lake package's sources."""
    return _SHIPPED if _SHIPPED.is_dir() else Path(__file__).parents[2]


def copy_sources(destination: Path) -> None:
    """Copy the Lake package, without what was built."""
    destination.mkdir(parents=True, exist_ok=True)
    for part in _PARTS:
        if (sources() / part).is_dir():
            shutil.copytree(sources() / part, destination / part, dirs_exist_ok=True)
        else:
            shutil.copyfile(sources() / part, destination / part)


def fingerprint() -> str:
    """Hash the Lake package's sources."""
    digest = hashlib.sha256(toolchain.VERSION.encode())
    for part in _PARTS:
        for path in sorted([sources() / part, *(sources() / part).rglob("*")]):
            if path.is_file():
                digest.update(path.relative_to(sources()).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def built(targets: tuple[str, ...], progress: Progress = silent) -> Path:
    """Return the Lake package, with these targets built (all of it, if none is named).

    A checkout is built in place. A wheel's sources are copied to the cache and built there.
    """
    from filelock import FileLock

    toolchain.require()
    version = fingerprint()
    shipped = sources() == _SHIPPED
    root = toolchain.cache_directory() / f"library-{version}" if shipped else sources()
    stamps = [root / ".lake" / "build" / f"pyeml-{target}" for target in targets]

    def current() -> bool:
        return bool(stamps) and all(s.is_file() and s.read_text() == version for s in stamps)

    if current():
        return root
    (root / ".lake").mkdir(parents=True, exist_ok=True)
    with FileLock(root / ".lake" / "pyeml.lock"):
        if not current():  # Another run may have built it while this one waited.
            progress(f"Building the Lean library in {root}")
            if shipped and not (root / ".lake" / "build").is_dir():
                copy_sources(root)
            lake_build(root, targets, progress)
            for stamp in stamps:
                stamp.write_text(version)
    return root


def lake_build(root: Path, targets: tuple[str, ...], progress: Progress = silent) -> None:
    """Run `lake build`, and raise with its errors if it fails."""
    command = [str(toolchain.require() / "lake"), "build", "--wfail", *targets]
    lines = []
    with subprocess.Popen(
        command,
        cwd=root,
        env=toolchain.environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        assert process.stdout
        for line in process.stdout:
            lines.append(line)
            progress(line.rstrip())
    if process.returncode:
        errors = "".join(line for line in lines if line.startswith("error"))
        raise PyemlError(f"lake build failed in {root}:\n{errors.rstrip()}")
