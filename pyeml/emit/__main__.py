"""`python -m pyeml.emit [--check]`: write the generated files, or check that they are current."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from pyeml.emit.files import generated_files
from pyeml.output import write_atomically


def main(argv: list[str] | None = None) -> int:
    """Run the emitter, and return its exit status."""
    parser = argparse.ArgumentParser(prog="python -m pyeml.emit", description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; fail if stale")
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[2], help="the checkout")
    options = parser.parse_args(argv)
    if not (options.root / "lakefile.lean").is_file():
        parser.error(f"{options.root} is not a checkout of pyeml: name one with --root")
    wanted = {options.root / path: text for path, text in generated_files().items()}
    present = set((options.root / "generated").rglob("*.lean"))
    stale = sorted(
        path
        for path in present | wanted.keys()
        if path not in wanted or not path.exists() or path.read_bytes() != wanted[path].encode()
    )
    for path in stale:
        if options.check:
            print(f"stale: {path} (run `python -m pyeml.emit`)", file=sys.stderr)
        elif path in wanted:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, wanted[path])
        else:
            print(f"not emitted, so move or delete it: {path}", file=sys.stderr)
    return int(bool(stale) if options.check else not present <= wanted.keys())


if __name__ == "__main__":
    sys.exit(main())
