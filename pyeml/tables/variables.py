"""Turning the titles of columns into names that a formula can hold."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

from pyeml.errors import InputError
from pyeml.formulas.parser import parse_formula
from pyeml.names import is_name
from pyeml.trees.tree import Tree


def _is_variable(name: str) -> bool:
    """Tell whether both a formula and a tree read this as a variable."""
    try:
        return parse_formula(name).op == "var" and Tree.parse(name).name == name != "eml"
    except InputError:
        return False


def _variable_name(title: str) -> str:
    text = unicodedata.normalize("NFC", title)
    if not is_name(text):
        text = unicodedata.normalize("NFKC", text)
        text = re.sub("_+", "_", "".join(c if is_name("x" + c) else "_" for c in text)).strip("_")
        text = text if is_name(text) else f"x_{text}".rstrip("_")
    return text if _is_variable(text) else text + "_"


def variable_names(titles: Sequence[str]) -> list[str]:
    """Return a different name for each title. A title that will do as it is stays."""
    wishes = list(map(_variable_name, titles))
    kept = {title for title, wish in zip(titles, wishes, strict=True) if title == wish}
    names: list[str] = []
    for title, wish in zip(titles, wishes, strict=True):
        name, count = wish, 1
        while name in names or (name in kept and name != title):
            count += 1
            name = f"{wish.rstrip('_')}_{count}"
        names.append(name)
    return names
