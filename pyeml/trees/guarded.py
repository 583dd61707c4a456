"""A compiled tree, with the domain outside which it is not to be believed."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from pyeml.trees.tree import Tree

RELATIONS = {"<": 1, "<=": 1, "=": 1, "!=": 1, "^": 2, "complex ^": 2}
"""The relations that a guard tests, and how many trees each takes."""


class Guard(NamedTuple):
    """A domain, in a form that trees can test."""

    variables: tuple[str, ...]
    """The formula's variables, of which the tree may have lost some."""
    real: tuple[str, ...]
    tests: tuple[tuple[str, tuple[Tree, ...]], ...]
    """Each condition's relation, with a tree for its right side less its left, or for a power with
    trees for the base and the exponent. A test is right wherever the earlier ones pass."""
    formula: str
    domain: tuple[str, ...]
    """The formula and its conditions as text, for people. Nothing is computed from them."""


def passes(relation: str, sign: Any, exponent: Any = 0) -> Any:
    """Judge a test by its trees' signs, which are numbers or arrays.

    A sign is 1 at a positive number, 0 at 0, −1 at any other number, and NaN where it is unknown.
    """
    zero = sign == 0
    match relation:
        case "<":
            return sign > 0
        case "<=":
            return sign >= 0
        case "=":
            return zero
        case "!=":
            return abs(sign) > 0
        case "^":
            return (sign > 0) | (zero & (exponent > 0))
        case _:
            return (abs(sign) > 0) | (zero & (exponent >= 0))


class GuardedTree(Tree):
    """Equal to its bare tree, which stays shared. The guard is made when it is first needed."""

    __slots__ = ("_bare", "_guard")

    def __init__(self, bare: Tree, guard: Guard | Callable[[], Guard]) -> None:
        self._bare, self._guard = bare, guard
        self.name, self.children = bare.name, bare.children
        self.size, self.depth = bare.size, bare.depth

    @property
    def bare(self) -> Tree:
        """The tree alone."""
        return self._bare

    @property
    def guard(self) -> Guard:
        """The tests of the domain."""
        guard = self._guard
        self._guard = guard = guard if isinstance(guard, Guard) else guard()
        return guard

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tree) and other.bare is self._bare

    def __hash__(self) -> int:
        return hash(self._bare)

    def __reduce__(self) -> tuple[Any, ...]:
        return GuardedTree, (self._bare, self.guard)
