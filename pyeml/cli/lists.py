"""Lists of formulas: one a line, each with its own `--var` and `--assume`, and `#` comments."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pyeml.errors import InputError
from pyeml.formulas.parser import parse_conditions
from pyeml.formulas.problem import Problem, read_problem

_OPTION = re.compile(r"\s[-–—]{1,2}(var|assume)(?:\s*=\s*|\s+|$)")
_QUOTES = ('""', "''", "“”", "‘’")


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that holds more than a comment, with its number."""
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if content := line.partition("#")[0].strip():
            yield number, content


def read_line(line: str, assume: list[str], var: list[str]) -> Problem:
    """Read one line. An assumption for the whole list applies where its variables occur."""
    formula, *rest = _OPTION.split(line)
    own: dict[str, list[str]] = {"var": [], "assume": []}
    for option, value in zip(rest[::2], rest[1::2], strict=True):
        if not value.strip():
            raise InputError(f"--{option} has no value")
        own[option].append(_unquoted(value))
    problem = read_problem(_unquoted(formula), own["assume"], var + own["var"])
    variables = problem.formula.variables()
    shared = [
        condition
        for text in assume
        for condition in parse_conditions(text, [*variables, *var])
        if {*condition.left.variables(), *condition.right.variables()} <= {*variables}
    ]
    return problem._replace(assumptions=shared + problem.assumptions)


def _unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1] if len(text) > 1 and text[0] + text[-1] in _QUOTES else text
