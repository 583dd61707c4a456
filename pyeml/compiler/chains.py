"""Ordering the terms of a sum, or the factors of a product, into a short chain of gates.

The two are one problem: a product is a sum of logarithms. Each gate takes one item off a running
result. Kept the right way up, that subtracts or divides; kept flipped, it adds or multiplies.
"""

from __future__ import annotations

from typing import NamedTuple

from pyeml.compiler.tiles import UNREACHABLE, Tile, convert
from pyeml.rules import arithmetic as r
from pyeml.rules import gates as g
from pyeml.rules.rule import Rule, Step


class Group(NamedTuple):
    """The rules of one kind of chain."""

    grow: Rule
    shrink: Rule
    cancel: Rule
    """Takes one flipped result off another."""
    neutral: Tile


# Its logarithm, −∞, degrades gently under rounding. The shorter eml(1, eml(1, 0)) needs an exact 0.
ZERO = Tile([g.exp_zero(), g.logflip_zero()], False)
ONE = Tile([g.one(), g.logflog_one()], True)
SUMS = Group(r.add, r.sub, r.diff, ZERO)
PRODUCTS = Group(r.mul, r.div, r.quot, ONE)


def chains(group: Group, ups: list[Tile], downs: list[Tile]) -> list[Step]:
    """List ways to add up `ups` less `downs`, or to multiply them and divide by `downs`."""
    if not downs:
        return ups[0].steps if len(ups) == 1 else [_grown(group, ups, group.grow.form)]
    found = []
    head = _best_head(group.shrink, ups)
    if head is not None:
        step = _extend(group.shrink, ups[head][group.shrink.holes[0][0]], downs)
        found.append(_extend(group.grow, step, ups[:head] + ups[head + 1 :]))
    (lower, _), (upper, _) = group.cancel.holes
    bottom, top = _grown(group, downs, lower), _grown(group, ups or [group.neutral], upper)
    return [*found, group.cancel(bottom, top)]


def _best_head(rule: Rule, items: list[Tile]) -> int | None:
    """Find the item that gains most by starting the chain."""
    (first, _), (later, _) = rule.holes
    best, loss = None, UNREACHABLE
    for index, item in enumerate(items):
        if item.sizes[first] < UNREACHABLE and item.sizes[first] - item.sizes[later] < loss:
            best, loss = index, item.sizes[first] - item.sizes[later]
    return best


def _extend(rule: Rule, step: Step, items: list[Tile]) -> Step:
    (first, _), (later, _) = rule.holes
    for item in items:
        step = rule(convert(step, first), item[later])
    return step


def _grown(group: Group, items: list[Tile], form: int) -> Step:
    if len(items) == 1:
        return items[0][form]
    head = _best_head(group.grow, items) or 0
    start = items[head][group.grow.holes[0][0]]
    return convert(_extend(group.grow, start, items[:head] + items[head + 1 :]), form)
