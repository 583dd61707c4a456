"""How cells spell numbers. A column is one text, a cell a line, so that one search covers it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np

MARKS = ".,"
"""The decimal marks. Each is the other's thousands separator."""

_MISSING = r"\#?n/a|na|null|none"
_SPACES = "\t\n\u00a0\u2009\u202f"


def _other(mark: str) -> str:
    return MARKS.replace(mark, "")


@cache
def _misfit(mark: str) -> re.Pattern[str]:
    """Match at the start of each line that is not a number with this decimal mark."""
    grouped = rf"[1-9][0-9]{{0,2}}(?:[{_other(mark)} '][0-9]{{3}})+"
    decimal = rf"(?:(?:[0-9]++|{grouped})(?:[{mark}][0-9]*+)?|[{mark}][0-9]++)(?:e[-+]?[0-9]++)?"
    real = rf"(?:{decimal}|inf|infinity|nan)"
    # Only a complex number may have brackets: a spreadsheet's (3) is −3.
    both = rf"[-+]?(?:{real}[-+])?{real}[ij]"
    return re.compile(rf"^(?! *+(?:[-+]?{real}|{both}|\({both}\)|{_MISSING})? *+$)", re.M)


def column_text(cells: Iterable[str]) -> str:
    """Join cells, with one spelling for each space, sign and letter."""
    text = "\0".join(cells).lower().replace("−", "-").replace("’", "'")
    for space in _SPACES:
        text = text.replace(space, " ")
    return text.replace("\0", "\n")


def first_misfit(text: str, mark: str) -> int | None:
    """Return the first row that is neither a number with this decimal mark nor a missing value."""
    match = _misfit(mark).search(text)
    return match and text.count("\n", 0, match.start())


def is_number(cell: str) -> bool:
    """Tell whether a cell is a number in digits, with either decimal mark."""
    text = column_text([cell])
    return any(map(str.isdigit, text)) and any(first_misfit(text, m) is None for m in MARKS)


def convert(text: str, mark: str) -> Any:
    """Return the nearest doubles to cells that fit the mark. A missing value is NaN."""
    for separator in f"{_other(mark)} '":
        text = text.replace(separator, "")
    text = text.replace(mark, ".")
    try:
        return np.array(text.split("\n"), np.float64)
    except ValueError:
        text = re.sub(r"i(?=\)?$)", "j", text, flags=re.M)
        text = re.sub(rf"^(?:{_MISSING})?$", "nan", text, flags=re.M)
    values = np.array(list(map(complex, text.split("\n"))))
    return values if values.imag.any() else values.real.copy()
