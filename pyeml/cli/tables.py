"""`pyeml eval --csv`: a table of points, with a column of results added."""

from __future__ import annotations

import csv
import io
import sys
import unicodedata

from pyeml.arrays.call import call_tree
from pyeml.cli.streams import read_file
from pyeml.errors import InputError, shorten
from pyeml.trees.tree import Tree


def add_results(tree: Tree, path: str, *, gates: bool) -> None:
    """Print the table with one more column. Nothing is printed if a cell is bad."""
    text = read_file(path)
    delimiter = max(",;\t", key="".join(text.lstrip().splitlines()[:1]).count)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    try:
        lines = [(reader.line_num, row) for row in reader if delimiter.join(row).strip(" ")]
    except csv.Error as error:
        raise InputError(f"{path}, line {reader.line_num}: {error}") from None
    if not lines:
        raise InputError(f"{path} is empty: its first line must name the columns")
    (_, header), *rows = lines
    names = [unicodedata.normalize("NFC", name.strip()) for name in header]
    for name in tree.variables:
        if names.count(name) != 1:
            raise InputError(
                f"{path} must have one column named {name}, "
                f"but its first line is {shorten(delimiter.join(header))!r}"
            )
    for line, row in rows:
        if len(row) != len(header):
            raise InputError(f"{path}, line {line}: {len(row)} cells, for {len(header)} columns")
    columns = {
        name: [_number(row[k], f"{path}, line {line}, column {name}") for line, row in rows]
        for k, name in enumerate(names)
        if name in tree.variables
    }
    results = call_tree(tree, columns or {"": [0] * len(rows)}, gates=gates).tolist()
    title = "result"
    while title in names:
        title += "_"
    writer = csv.writer(sys.stdout, delimiter=delimiter, lineterminator="\n")
    writer.writerow([*header, title])
    for (_, row), value in zip(rows, results, strict=True):
        writer.writerow([*row, value if value.imag else value.real])


def _number(cell: str, place: str) -> float | complex:
    """Read a cell. An empty one is a missing value."""
    text = cell.strip().replace("−", "-") or "nan"
    try:  # Only a complex number may have brackets: a spreadsheet's (3) is −3.
        number = complex(text) if "j" in text else float(text)
    except ValueError:
        raise InputError(f"{place}: {shorten(cell)!r} is not a number such as 1.5") from None
    return number if number.imag else number.real
