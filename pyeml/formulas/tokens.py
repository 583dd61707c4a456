"""Splitting a formula's text into tokens, with typographic symbols read as their ASCII kin."""

from __future__ import annotations

import re
import unicodedata

from pyeml import limits
from pyeml.errors import InputError, locate
from pyeml.names import NAME, SUPERSCRIPTS

Token = tuple[str, str, int]
"""The kind, the text and the offset."""

_TOKEN = re.compile(
    rf"""[\s\u200b\ufeff]*(?:
        (?P<name>π(?![_0-9₀-₉])|{NAME})
      | (?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+−]?[0-9]+)?)
      | (?P<symbol>\*\*|[<>!=/]=|<>|&&|[-+*/^(),\[\]|√<>=;])
      | (?P<superscript>[⁻⁺]?[{SUPERSCRIPTS}]+)
      | (?P<other>\S)
      | $
    )""",
    re.VERBOSE,
)
_SYMBOLS = {"**": "^", "<>": "!=", "/=": "!=", "==": "=", "&&": ",", ";": ","}
_TYPOGRAPHIC = {
    **dict.fromkeys("×·⋅∗∙", "*"),
    **dict.fromkeys("−–", "-"),
    **dict.fromkeys("÷∕⁄", "/"),
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "（": "(",
    "）": ")",
}
_FROM_SUPERSCRIPT = str.maketrans(SUPERSCRIPTS + "⁻⁺", "0123456789-+")


def tokenize(text: str) -> list[Token]:
    """Return the tokens, closed by one of kind "end". A symbol's kind is the symbol itself."""
    if len(text) > limits.FORMULA_LENGTH:
        raise InputError(f"the formula is too long: over {limits.FORMULA_LENGTH:,} characters")
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        kind = match.lastgroup
        if kind is None:
            break
        word, offset = match.group(kind), match.start(kind)
        if kind == "symbol":
            kind = _SYMBOLS.get(word, word)
        elif kind == "name":
            word = unicodedata.normalize("NFC", word)
        elif kind == "number":
            word = word.replace("−", "-")
        elif kind == "superscript":
            word = word.translate(_FROM_SUPERSCRIPT)
        elif word in _TYPOGRAPHIC:
            kind = _TYPOGRAPHIC[word]
        else:
            raise InputError(locate(f"unexpected character {word!r}", text, offset))
        tokens.append((kind, word, offset))
    tokens.append(("end", "", len(text.rstrip())))
    return tokens
