"""Tiles: the cheapest known derivation of one number in each form."""

from __future__ import annotations

from collections.abc import Iterable

from pyeml.rules import arithmetic as r
from pyeml.rules import gates as g
from pyeml.rules.rule import FORMS, Rule, Step

UNREACHABLE = float("inf")

_CONVERSIONS = (
    *(g.val_of_log, g.log_of_loglog, g.flog_of_logflog, g.flip_of_logflip, g.exp_of_val),
    *(g.flog_of_val, g.log_of_flog, g.flog_of_log, g.logflog_of_flog, g.logflip_of_flip),
    *(r.flip_of_exp, r.val_of_flip),
)


def _routes(start: int, rules: Iterable[Rule]) -> tuple[list[float], list[list[Rule]]]:
    """The cost of the cheapest way from one form to each form, and the rules along it."""
    costs = [0 if form == start else UNREACHABLE for form in range(len(FORMS))]
    paths: list[list[Rule]] = [[] for _ in FORMS]
    edges = [(rule.holes[0][0], rule, rule.tree.size - 1) for rule in rules]
    for _ in FORMS:
        for source, rule, cost in edges:
            if costs[source] + cost < costs[rule.form]:
                costs[rule.form], paths[rule.form] = costs[source] + cost, [*paths[source], rule]
    return costs, paths


_ROUTES = [
    [_routes(form, _CONVERSIONS + (g.loglog_of_log,) * nonzero) for form in range(len(FORMS))]
    for nonzero in (False, True)
]


def convert(step: Step, form: int, nonzero: bool = True) -> Step:
    """Take a derivation to another form. `LOGLOG` needs a number other than 0."""
    for rule in _ROUTES[nonzero][step.form][1][form]:
        step = rule(step)
    return step


class Tile:
    """The ways to get one number. Of equally small ways, the earlier is taken."""

    __slots__ = ("_chosen", "nonzero", "sizes", "steps")

    def __init__(self, steps: list[Step], nonzero: bool) -> None:
        self.nonzero = nonzero
        self._chosen: dict[int, Step] = {}
        routes = _ROUTES[nonzero]
        rows = [[step.size + cost for cost in routes[step.form][0]] for step in steps]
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
            routes = _ROUTES[self.nonzero]
            for step in self.steps:
                if step.size + routes[step.form][0][form] == self.sizes[form]:
                    self._chosen[form] = convert(step, form, self.nonzero)
                    break
        return self._chosen[form]
