"""Finding a table's delimiter, its rows and its header."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection
from itertools import accumulate
from typing import NamedTuple

from pyeml.tables.numbers import is_number

_DELIMITERS = "\t;|,"
"""Of two that fit, the earlier wins: a comma is the likeliest to stand inside cells."""
_SAMPLE_ROWS = 200
_SAMPLE_LENGTH = 200_000
_BREAK, _DELIMITER = "\0n", "\0d"
"""What stands for a line break or a delimiter inside quotes. A table has no NUL of its own."""


class Rows(NamedTuple):
    """The rows that are not blank."""

    texts: list[str]
    """Each without its quotes, and with what they protected hidden."""
    starts: list[int]
    ends: list[int]
    """The first and the last line of each, from 1."""
    unclosed: int | None
    """The first line on which a quoted cell starts that does not end as one."""


def split_rows(text: str, delimiter: str) -> Rows:
    """Find the rows, and the lines that they take. pandas tells neither, nor of a stray quote."""
    edge = re.escape(delimiter) + r"\n"
    faults: list[int] = []

    def hidden(cell: re.Match[str]) -> str:
        if not cell[2]:
            faults.append(cell.start())
            return cell[0]
        return cell[1].replace('""', '"').replace("\n", _BREAK).replace(delimiter, _DELIMITER)

    quoted = rf'(?<![^{edge}]) *+"((?:[^"]++|"")*+)(" *(?![^{edge}]))?'
    texts = (re.sub(quoted, hidden, text) if '"' in text else text).split("\n")
    ends = [0, *accumulate(1 + row.count(_BREAK) for row in texts)]
    kept = [k for k, row in enumerate(texts) if row.replace(delimiter, "").strip()]
    unclosed = text.count("\n", 0, faults[0]) + 1 if faults else None
    starts = [ends[k] + 1 for k in kept]
    return Rows([texts[k] for k in kept], starts, [ends[k + 1] for k in kept], unclosed)


def split_names(row: str, delimiter: str) -> list[str]:
    """Split one of the `Rows.texts` into clean names."""
    return [
        clean_name(cell.replace(_BREAK, " ").replace(_DELIMITER, delimiter))
        for cell in row.split(delimiter)
    ]


def clean_name(cell: str) -> str:
    """Compose accents, and drop stray spaces and the `# ` that NumPy puts before a header."""
    return unicodedata.normalize("NFC", " ".join(cell.split())).removeprefix("# ")


def find_layout(text: str, wanted: Collection[str]) -> tuple[str, int]:
    """Return the delimiter, and the header's place among the rows.

    The best delimiter gives the wanted names, and rows that are as long as the header.
    """
    declared = re.match(r'"?sep=([\t,:;|])\W*$', text.partition("\n")[0], re.IGNORECASE)
    skipped = 1 if declared else 0
    trials: list[tuple[tuple[int, ...], str, int]] = []
    for delimiter in declared[1] if declared else _DELIMITERS:
        texts = split_rows(text[:_SAMPLE_LENGTH], delimiter).texts[skipped:_SAMPLE_ROWS]
        rows = [split_names(row, delimiter) for row in texts]
        if not rows:
            return delimiter, skipped
        header = _header(rows, wanted)
        names, body = rows[header], rows[header + 1 :]
        named = bool(wanted) and all(name in names for name in wanted)
        fitting = [row for row in body if not any(row[len(names) :])]
        if len(names) > 1:
            regular = 2 * sum(len(row) >= len(names) for row in fitting) >= len(body)
            split = any(len(row) > 1 for row in body)
            score: tuple[int, ...] = (named, 2 if regular else 1 if split else -1)
        else:  # A lone column takes commas, unless its cells hold them.
            score = (named, 0, len(fitting), ";,".find(delimiter))
        trials.append((score, delimiter, header + skipped))
    return max(trials, key=lambda trial: trial[0])[1:]


def _header(rows: list[list[str]], wanted: Collection[str]) -> int:
    """Choose the fullest row that has the wanted names, or else the fullest above the numbers."""
    filled = [sum(map(bool, row)) for row in rows]
    places = [k for k, row in enumerate(rows) if wanted and all(name in row for name in wanted)]
    if not places:
        first = next((k for k, row in enumerate(rows) if any(map(is_number, row))), 1)
        places = list(range(first or 1))
    # A title stands above the header, and units below it.
    return max(places, key=lambda k: (filled[k], k if filled[k] == 1 else -k))
