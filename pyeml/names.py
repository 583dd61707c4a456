"""What a variable may be called, in formulas and in trees alike."""

from __future__ import annotations

import re
import unicodedata

from pyeml.errors import InputError, shorten

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_NOT_LETTERS = SUPERSCRIPTS + "¼-¾⅐-↉ⁱⁿ"
NAME = rf"[^\W\d_₀-₉{_NOT_LETTERS}](?:[^\W{_NOT_LETTERS}]|[\u0300-\u036f])*"
"""A letter of any script, then letters, digits, subscripts, accents and underscores."""

_NAME = re.compile(NAME)


def is_name(text: str) -> bool:
    """Tell whether all of `text` is one name."""
    return _NAME.fullmatch(text) is not None


def checked_name(text: str) -> str:
    """Return a variable's name with its accents composed, or refuse it."""
    if not is_name(text):
        raise InputError(
            f"{shorten(text)!r} is not a variable name: "
            "use a letter, then letters, digits, subscripts or underscores"
        )
    return unicodedata.normalize("NFC", text)
