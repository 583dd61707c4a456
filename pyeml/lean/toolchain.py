"""The Lean toolchain: the one that is already here, or one fetched from conda-forge."""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from pyeml.errors import PyemlError

VERSION = "4.33.0"
Progress = Callable[[str], None]


def silent(_message: str) -> None:
    """Show no progress."""


def cache_directory() -> Path:
    """Return the folder for the toolchain and the built library: `PYEML_CACHE`, or the user's."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("PYEML_CACHE") or user_cache_path("pyeml")).absolute()


def _candidates() -> Iterator[Path]:
    elan = Path(os.environ.get("ELAN_HOME") or Path.home() / ".elan")
    yield elan / "toolchains" / f"leanprover--lean4---v{VERSION}" / "bin"
    yield cache_directory() / f"lean-{VERSION}" / "bin"
    # elan's stand-ins would download a toolchain just to print its version.
    yield from (Path(p) for p in os.get_exec_path() if not shutil.which("elan", path=p))


def find() -> Path | None:
    """Return the folder that holds `lean` and `lake` of the right version."""
    for folder in _candidates():
        lean = shutil.which("lean", path=folder)
        if lean and shutil.which("lake", path=folder):
            answer = subprocess.run([lean, "--version"], capture_output=True, check=False)
            if f"version {VERSION},".encode() in answer.stdout:
                return folder.absolute()
    return None


@cache
def require() -> Path:
    """Return the toolchain's folder, or say how to get one."""
    folder = find()
    if folder is None:
        raise PyemlError(f"Lean {VERSION} was not found. Install it with: pyeml install-lean")
    return folder


def environment(**extra: str) -> dict[str, str]:
    """Return an environment in which Lake finds this toolchain and no other."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("LEAN_", "LAKE_"))}
    return {**kept, "PATH": os.pathsep.join([str(require()), *os.get_exec_path()]), **extra}


def install(progress: Progress = silent) -> Path:
    """Return the toolchain's folder, after fetching it into the cache if there is none."""
    from filelock import FileLock

    if folder := find():
        return folder
    home = cache_directory() / f"lean-{VERSION}"
    draft = home.with_name(f"{home.name}.draft")
    home.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{home}.lock"):
        if not find():  # Another run may have fetched it while this one waited.
            progress(f"Fetching Lean {VERSION} from conda-forge into {home}")
            try:
                shutil.rmtree(draft, ignore_errors=True)
                _fetch(draft, progress)
                shutil.rmtree(home, ignore_errors=True)
                (draft / "prefix").rename(home)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    return require()


def _fetch(draft: Path, progress: Progress) -> None:
    import asyncio

    import rattler

    async def fetch() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            [f"lean4=={VERSION}"],
            gateway=rattler.Gateway(cache_dir=draft / "index"),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        size = sum(record.size or 0 for record in records)
        progress(f"That is {size / 1e6:,.0f} MB to download, and about 4 GB on disk")
        await rattler.install(records, draft / "prefix", cache_dir=draft / "packages")

    try:
        asyncio.run(fetch())
    except Exception as error:  # rattler's errors share no narrower base class.
        raise PyemlError(f"could not fetch Lean: {' '.join(str(error).split())}") from error
