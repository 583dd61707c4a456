"""Tables of numbers, as spreadsheets and scripts save them."""

from pyeml.tables.table import Table, read_table

__all__ = ["Table", "read_table"]
