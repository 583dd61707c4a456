"""Trees as JSON, which shares sub-trees and keeps the guard. docs/running.md gives the format."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any

from pyeml import limits
from pyeml.errors import InputError, locate, shorten
from pyeml.graphs import postorder
from pyeml.names import checked_name
from pyeml.trees.guarded import RELATIONS, Guard, GuardedTree
from pyeml.trees.tree import ONE, Tree, eml, leaf

_FORMAT, _VERSION = "pyeml-tree", 1
_KINDS = {str: "text", list: "a list", dict: "an object", int: "a whole number"}


def write_document(tree: Tree) -> str:
    """Return the JSON that `read_document` reads back as the same tree, with the same guard."""
    guard, roots = tree.guard, _roots(tree.bare, tree.guard)
    _check_size(roots)
    place: dict[Tree, int] = {}
    for root in roots:
        for node in postorder(root, lambda node: node.children, place):
            place[node] = len(place)
    document = {
        "format": _FORMAT,
        "version": _VERSION,
        "guard": guard
        and {
            "formula": guard.formula,
            "domain": guard.domain,
            "variables": guard.variables,
            "real": guard.real,
            "tests": [{"relation": r, "nodes": [place[t] for t in ts]} for r, ts in guard.tests],
        },
        "root": place[tree.bare],
        "nodes": [node.name or [place[child] for child in node.children] for node in place],
    }
    return json.dumps(document, ensure_ascii=False)


def read_document(text: str) -> Tree:
    """Read a tree's JSON. Keys that this version does not know are ignored."""
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(locate(f"bad JSON: {error.msg}", text, error.pos)) from None
    except (RecursionError, ValueError):
        raise InputError("bad JSON: it is nested too deeply, or a number is too long") from None
    if document.get("format") != _FORMAT:
        raise InputError("this JSON is not a tree: write one with `pyeml compile -f json`")
    try:
        if (version := _field(document, "version", int)) != _VERSION:
            raise InputError(f"version {shorten(str(version))} is not {_VERSION}: upgrade pyeml")
        nodes = _read_nodes(_field(document, "nodes", list))
        tree = _pick(nodes, _field(document, "root", int), '"root"')
        if document.get("guard", ...) is None:
            return tree
        guard = _read_guard(_field(document, "guard", dict), nodes)
        _check_variables(tree, guard)
    except InputError as error:
        raise InputError(f"in the tree's JSON: {error}") from None
    return GuardedTree(tree, guard)


def _roots(tree: Tree, guard: Guard | None) -> list[Tree]:
    return [tree, *(root for _, trees in (guard.tests if guard else ()) for root in trees)]


def _check_size(trees: Iterable[Tree]) -> None:
    """A few shared nodes can stand for a tree of any size, so count each repeat."""
    if sum(tree.size for tree in trees) > limits.TREE_NODES:
        raise InputError(f"the tree is too large: over {limits.TREE_NODES:,} nodes with its guard")


def _field(parent: Any, key: str, kind: type) -> Any:
    value = parent.get(key) if isinstance(parent, dict) else None
    if type(value) is not kind:
        raise InputError(f'"{key}" must be {_KINDS[kind]}')
    return value


def _texts(parent: Any, key: str) -> tuple[str, ...]:
    texts = tuple(_field(parent, key, list))
    if not all(isinstance(text, str) for text in texts):
        raise InputError(f'"{key}" must be a list of texts')
    return texts


def _pick(nodes: list[Tree], place: Any, user: str) -> Tree:
    if type(place) is not int or not 0 <= place < len(nodes):
        given = shorten(str(place), 20) if isinstance(place, int) else "something else"
        raise InputError(f"{user} needs the place of one of the first {len(nodes)} nodes: {given}")
    return nodes[place]


def _read_nodes(entries: list[Any]) -> list[Tree]:
    nodes: list[Tree] = []
    for k, entry in enumerate(entries):
        if isinstance(entry, str):
            nodes.append(ONE if entry == "1" else leaf(checked_name(entry)))
        elif isinstance(entry, list) and len(entry) == 2:
            nodes.append(eml(*(_pick(nodes, place, f"node {k}") for place in entry)))
            _check_size(nodes[-1:])
        else:
            raise InputError(f'node {k} must be "1", a name, or the places of two earlier nodes')
    return nodes


def _read_guard(guard: dict[str, Any], nodes: list[Tree]) -> Guard:
    tests = []
    for test in _field(guard, "tests", list):
        relation, places = _field(test, "relation", str), _field(test, "nodes", list)
        if relation not in RELATIONS:
            raise InputError(f"the relation {shorten(relation)!r} is not one of {list(RELATIONS)}")
        if len(places) != RELATIONS[relation]:
            raise InputError(f"a test of {relation!r} takes {RELATIONS[relation]} of the nodes")
        tests.append((relation, tuple(_pick(nodes, place, "a test") for place in places)))
    variables, real = (tuple(map(checked_name, _texts(guard, k))) for k in ("variables", "real"))
    formula, domain = _field(guard, "formula", str), _texts(guard, "domain")
    return Guard(variables, real, tuple(tests), formula, domain)


def _check_variables(tree: Tree, guard: Guard) -> None:
    roots = _roots(tree, guard)
    _check_size(roots)
    used = {name for root in roots for name in root.variables}.union(guard.real)
    if missing := used.difference(guard.variables):
        raise InputError(f'"variables" lacks {shorten(min(missing))}')
    if len(set(guard.variables)) < len(guard.variables):
        raise InputError('"variables" has a name twice')
