"""Running a command, and the handling of errors."""

from __future__ import annotations

import argparse
import importlib
import io
import os
import sys

from pyeml.cli.options import make_parser
from pyeml.errors import InputError, PyemlError


def main(argv: list[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = argparse.Namespace()
    try:
        _, extra = make_parser().parse_known_args(argv, options)
        if options.command == "eval" and not any(word.startswith("--") for word in extra):
            options.values += extra  # Values may follow the options.
        elif extra:
            raise InputError(f"unexpected {extra[0]!r} (put quotes around a formula with spaces)")
        module = importlib.import_module(f"pyeml.cli.{options.command.replace('-', '_')}")
        status: int = module.run(options)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (PyemlError, OSError) as error:
        from pyeml.cli.streams import report_error

        return report_error(error, as_json=getattr(options, "json", False))
    except KeyboardInterrupt:
        print("pyeml: interrupted", file=sys.stderr)
        return 130
    return status
