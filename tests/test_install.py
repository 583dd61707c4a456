"""pyeml as users install it: from a wheel and from a git URL, outside the checkout."""

import os
import shutil
import subprocess
import sys

from pyeml.lean import toolchain


def install(folder, source):
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin" / "pip", "install", "--quiet", source], check=True)
    return folder / "bin" / "pyeml"


def test_both_installs_prove_at_once_and_build_once(repository, tmp_path):
    clone = tmp_path / "clone"
    unbuilt = shutil.ignore_patterns(".git", ".venv", ".lake", ".*_cache", "__pycache__")
    shutil.copytree(repository, clone, ignore=unbuilt)
    git = ["git", "-C", clone, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    subprocess.run([sys.executable, "-m", "build", "-o", tmp_path / "dist", clone], check=True)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    commands = [install(tmp_path / "a", wheel), install(tmp_path / "b", f"git+{clone.as_uri()}")]
    shutil.rmtree(clone)

    path = os.pathsep.join([str(toolchain.require()), os.environ["PATH"]])
    environment = {**os.environ, "PYEML_CACHE": str(tmp_path / "cache"), "PATH": path}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    runs = [
        subprocess.Popen([command, "prove", "sin(x)*y"], cwd=tmp_path, env=environment, **pipes)
        for command in commands
    ]
    outputs = [run.communicate()[0] for run in runs]
    assert [run.returncode for run in runs] == [0, 0], outputs
    assert all("tree.eval [x, y] = .real (sin x * y)" in output for output in outputs)
    assert sum("Building the Lean library" in output for output in outputs) == 1
