"""Reading trees from text, in any of the syntaxes."""

from __future__ import annotations

import re
from collections.abc import Iterable

from pyeml import limits
from pyeml.errors import InputError, locate
from pyeml.names import checked_name, is_name
from pyeml.trees.tree import ONE, Tree, eml, leaf

_BRACKETED = re.compile(r"(?P<gate>(?i:eml)\s*[(\[])|[^\s,()\[\]]+|\S")
_CLOSER = {"(": ")", "[": "]"}


class _Fault(Exception):
    """A malformed tree: the message and the offset."""


def read_tree(text: str) -> Tree:
    """Read `eml(1, x)`, `EML[1,x]`, spaced RPN, packed RPN or JSON."""
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise InputError("the tree is empty")
    if len(text) > 8 * limits.TREE_NODES:
        raise InputError(f"the tree is too large to read: over {limits.TREE_NODES:,} nodes")
    if re.match(r'\s*\{\s*["}\']', text):
        from pyeml.trees.documents import read_document

        return read_document(text)
    try:
        return _read_bracketed(text) if re.search(r"[,()\[\]]", text) else _read_rpn(text)
    except _Fault as fault:
        raise InputError(locate(fault.args[0], text, fault.args[1])) from None


def _leaf(token: str, offset: int) -> Tree:
    if token == "1":
        return ONE
    name = token.replace("$", "_")
    if not is_name(name):
        raise _Fault("expected 1, a variable or a gate", offset)
    return leaf(checked_name(name))


def _read_bracketed(text: str) -> Tree:
    gates: list[tuple[str, list[Tree]]] = []  # Each open gate's closer, and its left input.
    last: Tree | None = None
    for match in _BRACKETED.finditer(text):
        token = match.group()
        if last is None:
            if match.lastgroup == "gate":
                gates.append((_CLOSER[token[-1]], []))
            else:
                last = _leaf(token, match.start())
            continue
        if not gates:
            raise _Fault("unexpected text after the tree", match.start())
        closer, left = gates[-1]
        expected = closer if left else ","
        if token != expected:
            raise _Fault(f"expected '{expected}', as eml takes two inputs", match.start())
        if left:
            gates.pop()
            last = eml(left[0], last)
        else:
            left.append(last)
            last = None
    if gates or last is None:
        raise _Fault("the tree ends too early", len(text.rstrip()))
    return last


def _read_rpn(text: str) -> Tree:
    """Read words as tokens, or else single characters: packed text may be wrapped or spaced."""
    words = text.split()
    could_be_packed = words[-1].endswith("E") and any(len(word) > 1 for word in words)
    if len(words) > 1 or not could_be_packed:
        try:
            return _run(re.finditer(r"\S+", text), text)
        except _Fault:
            if not any(re.match(r"1\S|E[1E]", word) for word in words):
                raise
    try:
        return _run(re.finditer(r"\S", text), text)
    except _Fault:
        if len(words) == 1 and words[0].count("E") == 1 and "1" not in words[0]:
            return _leaf(words[0], 0)  # A lone name such as KE.
        raise


def _run(tokens: Iterable[re.Match[str]], text: str) -> Tree:
    stack: list[Tree] = []
    for match in tokens:
        if match.group() != "E":
            stack.append(_leaf(match.group(), match.start()))
        elif len(stack) < 2:
            raise _Fault("E needs two values before it", match.start())
        else:
            right = stack.pop()
            stack[-1] = eml(stack[-1], right)
    if len(stack) > 1:
        raise _Fault(f"{len(stack)} values are left, so an E is missing", len(text.rstrip()))
    return stack[0]
