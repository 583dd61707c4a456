"""Tiles: the cheapest known derivation of one number in each form."""

from __future__ import annotations

from collections.abc import Iterable

from pyeml.rules import arithmetic as r
from pyeml.rules import gates as g
from pyeml.rules.rule import FORMS, Rule, Step

UNREACHABLE = float("inf")

Routes = list[tuple[list[float], list[list[Rule]]]]
"""From each form: the cost of the cheapest way to each form, and the rules along it."""


def _routes_from(start: int, rules: Iterable[Rule]) -> tuple[list[float], list[list[Rule]]]:
    costs = [0 if form == start else UNREACHABLE for form in range(len(FORMS))]
    paths: list[list[Rule]] = [[] for _ in FORMS]
    edges = [(rule.holes[0][0], rule, rule.tree.size - 1) for rule in rules]
    for _ in FORMS:
        for source, rule, cost in edges:
            if costs[source] + cost < costs[rule.form]:
                costs[rule.form], paths[rule.form] = costs[source] + cost, [*paths[source], rule]
    return costs, paths


def routes(*rules: Rule) -> Routes:
    """Find the cheapest ways between forms, by these rules alone."""
    return [_routes_from(form, rules) for form in range(len(FORMS))]


PRODUCT_CONVERSIONS = (
    *(g.val_of_log, g.flog_of_logflog, g.exp_of_val),
    *(g.flog_of_val, g.log_of_flog, g.flog_of_log, g.logflog_of_flog, g.log_of_loglog),
)
_CONVERSIONS = (
    *PRODUCT_CONVERSIONS,
    g.flip_of_logflip,
    g.logflip_of_flip,
    r.flip_of_exp,
    r.val_of_flip,
)
_REAL = routes(*_CONVERSIONS), routes(*_CONVERSIONS, g.loglog_of_log)
"""For any real number, and for one that is not 0."""


def convert(step: Step, form: int, ways: Routes = _REAL[True]) -> Step:
    """Take a derivation to another form."""
    for rule in ways[step.form][1][form]:
        step = rule(step)
    return step


class Tile:
    """The ways to get one number. Of equally small ways, the earlier is taken."""

    __slots__ = ("_chosen", "nonzero", "sizes", "steps", "ways")

    def __init__(self, steps: list[Step], nonzero: bool, ways: Routes | None = None) -> None:
        self.nonzero = nonzero
        self._chosen: dict[int, Step] = {}
        self.ways = ways = ways or _REAL[nonzero]
        rows = [[step.size + cost for cost in ways[step.form][0]] for step in steps]
        self.sizes: list[float] = rows[0] if len(rows) == 1 else list(map(min, *rows))
        """The size of the smallest tree in each form."""
        self.steps = steps
        if len(steps) > 6:  # Keep only those that are the best in some form.
            best = {
                next(k for k, r in enumerate(rows) if r[f] == s) for f, s in enumerate(self.sizes)
            }
            self.steps = [steps[k] for k in sorted(best)]

    def __getitem__(self, form: int) -> Step:
        """Return the derivation of the smallest tree in a form."""
        if form not in self._chosen:
            for step in self.steps:
                if step.size + self.ways[step.form][0][form] == self.sizes[form]:
                    self._chosen[form] = convert(step, form, self.ways)
                    break
        return self._chosen[form]
