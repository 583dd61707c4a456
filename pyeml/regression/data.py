"""The numbers to fit, out of a table. Whatever is left out is reported."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pyeml.errors import InputError, shorten
from pyeml.regression.tape import Array
from pyeml.tables import Table
from pyeml.tables.variables import variable_names

FEWEST_ROWS = 3


class Data(NamedTuple):
    """`x` has a column for each title."""

    x: Array
    y: Array
    titles: list[str]
    names: list[str]
    """The titles as variables. They do not depend on which columns are used."""
    notes: list[str]


def _inputs(table: Table, others: list[int], notes: list[str]) -> list[int]:
    """Return the columns that have a title and numbers."""
    inputs = []
    for k in others:
        title = table.names[k]
        if title and table.has_numbers(k):
            inputs.append(table.place(title))
        elif title:
            notes.append(f"The column {shorten(title)!r} is left out: it holds no numbers.")
        elif table.has_numbers(k):
            notes.append(f"Column {k + 1} is left out: it has no name.")
    return inputs


def read_data(
    table: Table, target: str, use: Sequence[str], ignore: Sequence[str], skip_missing: bool
) -> Data:
    """Take the columns in `use`, or else all that have numbers, but for those in `ignore`."""
    notes, goal = list(table.notes), table.place(target)
    if goal in map(table.place, use):
        raise InputError(f"the target {shorten(target)} cannot also be used to explain itself")
    if len(table) < FEWEST_ROWS:
        raise InputError(f"{table.name} must have {FEWEST_ROWS} rows or more, below its header")
    barred = {goal, *map(table.place, ignore)}
    others = [k for k in map(table.place, use or range(len(table.names))) if k not in barred]
    inputs = list(dict.fromkeys(others)) if use else _inputs(table, others, notes)
    if not inputs:
        raise InputError(f"{table.name} has no column of numbers to explain {shorten(target)} with")
    values = np.column_stack([table.numbers(k) for k in (*inputs, goal)])
    whole = np.isfinite(values).all(axis=1)
    if not whole.all() and not skip_missing:
        try:
            table.numbers((*inputs, goal)[np.isfinite(values).all(axis=0).argmin()], finite=True)
        except InputError as error:
            raise InputError(f"{error}, or pass --skip-missing") from None
    if lines := [str(table.lines[row]) for row in np.flatnonzero(~whole)]:
        where = shorten(", ".join(lines), 80)
        notes.append(f"Left out for a missing value: {len(lines):,} of the rows (line {where}).")
    if whole.sum() < FEWEST_ROWS:
        raise InputError(f"{table.name} must have {FEWEST_ROWS} rows or more with no missing value")
    names = variable_names(table.names)
    titles, used = ([every[k] for k in inputs] for every in (table.names, names))
    return Data(values[whole, :-1], values[whole, -1], titles, used, notes)
