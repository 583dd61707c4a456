"""The commands that search."""

from __future__ import annotations

from pyeml.cli.options.common import Command


def add(command: Command) -> None:
    """Add the commands."""
