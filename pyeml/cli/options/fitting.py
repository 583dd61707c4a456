"""The command that finds a formula in data."""

from __future__ import annotations

from pyeml.cli.options.common import Command


def add(command: Command) -> None:
    """Add the commands."""
