"""`pyeml eval --csv`: a table of points, with a column of results added."""

from __future__ import annotations

import re
import sys
import warnings

from pyeml.arrays.call import call_tree
from pyeml.cli.streams import progress, read_file
from pyeml.errors import InputError
from pyeml.tables import Table, read_table
from pyeml.tables.variables import variable_names
from pyeml.trees.tree import Tree


def add_results(tree: Tree, path: str, *, decimal: str | None, gates: bool) -> None:
    """Print the table with one more column. Nothing is printed if a cell is bad."""
    text = read_file(path)
    names = tree.guard.variables if tree.guard else tree.variables
    table, titles = _read(text, "standard input" if path == "-" else path, names, decimal)
    columns = {name: table.numbers(titles.get(name, name), complex=True) for name in names}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", RuntimeWarning)
        results = call_tree(tree, columns or {"": [0] * len(table)}, gates=gates).tolist()
    title = "result"
    while title in table.names:
        title += "_"
    cells = [str(value if value.imag else value.real) for value in results]
    if _has_decimal_commas(table):
        quote = '"' if table.delimiter == "," else ""
        cells = [quote + cell.replace(".", ",") + quote for cell in cells]
    for note in (*table.notes, *sorted({f"pyeml: {warning.message}" for warning in caught})):
        progress(note)
    sys.stdout.buffer.write(_with_column(text, table, [title, *cells]).encode())


def _read(
    text: str, source: str, names: tuple[str, ...], decimal: str | None
) -> tuple[Table, dict[str, str]]:
    """Find each variable under its own name, or else under the title that `fit` made it from."""
    try:
        return read_table(text, source, names, decimal), {}
    except InputError:
        table = read_table(text, source, (), decimal)
        titles = dict(zip(variable_names(table.names), table.names, strict=True))
        if not titles.keys() >= set(names):
            raise
        return table, titles


def _has_decimal_commas(table: Table) -> bool:
    """Semicolons go with decimal commas, in a table that shows no mark."""
    marks = {table.decimal} if table.decimal else table.marks
    return marks == {","} or (not marks and table.delimiter == ";")


def _with_column(text: str, table: Table, cells: list[str]) -> str:
    """Add a cell to the header and to each row, and leave all else as it is written."""
    pieces = re.split(r"(\r\n?|\n)", text)  # Line k is piece 2k − 2.
    if pieces[-1]:
        pieces.append(pieces[1] if len(pieces) > 1 else "\n")
    counts = [row.count(table.delimiter) for row in table.rows.texts]
    most = max(counts)
    for line, count, cell in zip(table.rows.ends, counts, cells, strict=True):
        pieces[2 * line - 2] += table.delimiter * (most - count + 1) + cell
    return "".join(pieces)
