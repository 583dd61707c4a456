"""Giving users' variables Lean names that can be nothing but names."""

from __future__ import annotations

import re
from collections.abc import Container
from functools import cache
from importlib.resources import files

_LETTER = "A-Za-zα-κμ-ορ-ωΑ-ΟΡΤ-Ω"  # Lean keeps λ, Π and Σ, and the library keeps π.
_PLAIN = re.compile(f"[{_LETTER}][{_LETTER}0-9_₀-₉]*")


@cache
def keywords() -> frozenset[str]:
    """The words that Lean reserves. A test compares the list with Lean's own token table."""
    return frozenset(files(__package__).joinpath("keywords.txt").read_text("utf-8").split())


def identifier(name: str, taken: Container[str]) -> str:
    """Quote a name that Lean would not read as one, and prime a name that is in other use."""
    if name in taken:
        name += "'"
        return name if _PLAIN.fullmatch(name[:-1]) else f"«{name}»"
    return name if _PLAIN.fullmatch(name) and name not in keywords() else f"«{name}»"
