"""Reading a table's cells with pandas, and its columns as numbers."""

from __future__ import annotations

import io
import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from pyeml import limits
from pyeml.errors import InputError, shorten
from pyeml.tables import numbers
from pyeml.tables.layout import Rows, clean_name, find_layout, split_names, split_rows
from pyeml.tables.numbers import MARKS

_SUMMARY = re.compile(r"((grand |sub)?totals?|summ?e?|mean|average):?", re.IGNORECASE)
_MARK_NAMES = {".": "point", ",": "comma"}


@dataclass(eq=False)
class Table:
    """The rows below a header. A column is given by its name, or by its place from 0."""

    name: str
    """What messages call the table."""
    names: tuple[str, ...]
    """The columns' names. One may be empty, as that of an index is, and some may be equal."""
    cells: Any
    """A DataFrame of text, whose columns are numbered."""
    delimiter: str
    decimal: str | None
    """The decimal mark, if the user has named it."""
    rows: Rows
    """The header, then the rows of `cells`."""
    notes: tuple[str, ...]
    """What to tell the user about lines that may not have been read as meant."""

    def __len__(self) -> int:
        return len(self.cells)

    @property
    def lines(self) -> list[int]:
        """The line on which each row starts, from 1."""
        return self.rows.starts[1:]

    def place(self, column: str | int) -> int:
        """Return a column's place, or refuse a name that is missing or repeated."""
        if isinstance(column, int):
            return column
        name = clean_name(column)
        if self.names.count(name) == 1:
            return self.names.index(name)
        reason = f"its columns are {shorten(', '.join(map(repr, self.names)), 120)}"
        if name in self.names:
            reason = f"it has {self.names.count(name)}: rename the others"
        elif name.casefold() in map(str.casefold, self.names):
            reason += ": capitals count"
        elif len(self.names) == 1 and " " in self.names[0]:
            reason += ": part them with commas, semicolons or tabs"
        raise InputError(f"{self.name} must have one column named {shorten(name)}, but {reason}")

    def has_numbers(self, column: str | int) -> bool:
        """Tell a column with a number in it from one of labels or of nothing."""
        return any(map(numbers.is_number, self.cells[self.place(column)].unique()))

    def numbers(self, column: str | int, *, complex: bool = False, finite: bool = False) -> Any:
        """Return a column as an array of floats, or with `complex` of complex numbers if need be.

        A missing value is NaN. With `finite`, it is refused, and so is an infinity.
        """
        k = self.place(column)
        if not len(self):
            return np.empty(0)
        text = numbers.column_text(self.cells[k].tolist())
        values = numbers.convert(text, self._mark(k, text))
        if values.dtype.kind == "c" and not complex:
            raise self._fault(k, np.flatnonzero(values.imag)[0], "is not a real number")
        if finite and not np.isfinite(values).all():
            row = np.flatnonzero(~np.isfinite(values))[0]
            cause = "is a missing value" if np.isnan(values[row]) else "is not finite"
            raise self._fault(k, row, f"{cause}: correct it, or delete the row")
        return values

    @cached_property
    def marks(self) -> frozenset[str]:
        """The decimal marks that some column shows beyond doubt."""
        shown: set[str] = set()
        for k in self.cells:
            text = numbers.column_text(self.cells[k].tolist())
            fitting = [mark for mark in MARKS if numbers.first_misfit(text, mark) is None]
            shown.update(fitting if len(fitting) == 1 else ())
        return frozenset(shown)

    def _mark(self, k: int, text: str) -> str:
        """Find a column's decimal mark from its own cells, or else from the other columns."""
        misfits = {mark: numbers.first_misfit(text, mark) for mark in self.decimal or MARKS}
        stops = [(row, mark) for mark, row in misfits.items() if row is not None]
        if len(stops) == len(misfits):
            row, mark = max(stops)
            if numbers.is_number(self.cells[k].iloc[row]):
                whose = "" if self.decimal else " of the cells above it"
                raise self._fault(k, row, f"does not fit the decimal {_MARK_NAMES[mark]}{whose}")
            raise self._fault(k, row, "is not a number")
        fitting = [mark for mark, row in misfits.items() if row is None]
        if len(fitting) == 1 or not (doubtful := re.search("[.,]", text)):
            return fitting[0]
        usual = {"."} if "," not in text and self.delimiter != ";" else set()
        if len(votes := usual | self.marks) == 1:
            return votes.pop()
        raise self._fault(
            k,
            text.count("\n", 0, doubtful.start()),
            "may have a decimal mark or a thousands separator: pass --decimal . or --decimal ,",
        )

    def _fault(self, k: int, row: int, cause: str) -> InputError:
        column, cell = shorten(self.names[k]) or k + 1, shorten(self.cells[k].iloc[row])
        return InputError(f"{self.name}, line {self.lines[row]}, column {column}: {cell!r} {cause}")


def read_table(
    text: str, name: str, wanted: Collection[str] = (), decimal: str | None = None
) -> Table:
    """Read a table, of which only blank rows and the lines above the header are left out.

    `name` is for messages. `wanted` are columns that it must have, which also tell the header from
    a title. `decimal` is "." or ",", for a table that does not show which it has.
    """
    if "\0" in text:
        raise InputError(f"{name} is not UTF-8 text: save it as CSV, in UTF-8")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    delimiter, header = find_layout(text, list(map(clean_name, wanted)))
    every = split_rows(text, delimiter)
    if every.unclosed:
        raise InputError(f"{name}, line {every.unclosed}: a cell opens a quote and does not end it")
    rows = Rows(every.texts[header:], every.starts[header:], every.ends[header:], None)
    if not rows.texts:
        raise InputError(f"{name} is empty: its first line must name the columns")
    names = tuple(split_names(rows.texts[0], delimiter))
    if all(map(numbers.is_number, filter(None, names))):
        raise InputError(f"{name}, line {rows.starts[0]}: add a line above that names the columns")
    cells = _read_cells(text, name, rows, delimiter, len(names))
    table = Table(
        name, names, cells, delimiter, decimal, rows, _notes(name, every, header, delimiter)
    )
    for column in wanted:
        table.place(column)
    return table


def _read_cells(text: str, name: str, rows: Rows, delimiter: str, width: int) -> Any:
    import pandas as pd

    if width * len(rows.texts) > limits.TABLE_CELLS:
        raise InputError(f"{name} is too large: over {limits.TABLE_CELLS:,} cells")
    for line, row in zip(rows.starts, rows.texts, strict=True):
        if row.count(delimiter) >= width and any(split_names(row, delimiter)[width:]):
            hint = ": put quotes around a cell that holds a comma" if delimiter == "," else ""
            cells = row.count(delimiter) + 1
            raise InputError(f"{name}, line {line}: {cells} cells, for {width} columns{hint}")
    lines = text.split("\n")
    kept = ("\n".join(lines[a - 1 : b]) for a, b in zip(rows.starts, rows.ends, strict=True))
    frame = pd.read_csv(
        io.StringIO("\n".join(kept)),
        sep=delimiter,
        header=None,
        usecols=range(width),
        dtype=object,
        na_filter=False,
        skipinitialspace=True,
        skip_blank_lines=False,
        low_memory=False,
    )
    return frame.iloc[1:].reset_index(drop=True)


def _notes(name: str, rows: Rows, header: int, delimiter: str) -> tuple[str, ...]:
    notes = []
    if any(not text.lower().startswith("sep=") for text in rows.texts[:header]):
        notes.append(f"{name}: line {rows.starts[header]} is the header; what is above is no data")
    spans = zip(rows.starts[header + 1 :], rows.ends[header + 1 :], strict=True)
    if long := [(start, end) for start, end in spans if start < end]:
        more = f" ({len(long)} rows are like that)" if long[1:] else ""
        notes.append(f"{name}: quotes join lines {long[0][0]} to {long[0][1]} into one row{more}")
    last = split_names(rows.texts[-1], delimiter)
    lone = len(last) == 1 and delimiter in rows.texts[header]
    if rows.texts[header + 1 :] and (lone or any(map(_SUMMARY.fullmatch, last))):
        notes.append(f"{name}: line {rows.starts[-1]} is read as data, but looks like a footer")
    return tuple(notes)
