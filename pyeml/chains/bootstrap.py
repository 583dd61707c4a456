"""The procedure: find short expressions for missing primitives, add them, and go on."""

from __future__ import annotations

import itertools
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from pyeml.chains.functions import Call, Function
from pyeml.chains.given import given_functions
from pyeml.chains.meeting import Meeting
from pyeml.chains.targets import Faults, Target
from pyeml.errors import InputError
from pyeml.lean.toolchain import Progress, silent
from pyeml.rules.primitives import PRIMITIVES

if TYPE_CHECKING:
    import networkx as nx

_EFFORTS = ((300, 0), (2000, 0), (12_000, 0), (80_000, 2), (500_000, 99), (4_000_000, 99))
"""The values in each direction, and the generic points at which a witness may then fail.

After a find, the search starts again from the least effort.
"""
_LOOKED_AT, _TRIED = 150, 6
"""Of one primitive's matches in one round, how many are listed, and how many are run."""


Choice = tuple[Faults, Call]


class Link(NamedTuple):
    """A primitive, and how it follows from what came before."""

    name: str
    left: str
    witness: str
    uses: list[str]
    holds: str
    """Where the witness agreed with mpmath, with every earlier witness written out."""


@dataclass
class Chain:
    """The outcome of `bootstrap`. The leaves x and y count as reached from the start."""

    given: dict[str, str]
    links: list[Link] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)

    def graph(self) -> nx.DiGraph[str]:
        """Return the DAG, with an edge to each primitive from those that its witness uses."""
        import networkx as nx

        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from(name.partition("(")[0] for name in self.given)
        for link in self.links:
            graph.add_node(link.name, label=f"{link.left} = {link.witness}")
            graph.add_edges_from((used, link.name) for used in link.uses)
        return graph


def find_chain(
    operators: Sequence[str],
    constants: Sequence[str],
    seconds: float,
    check: bool = True,
    progress: Progress = silent,
) -> Chain:
    """Search for at most `seconds`, or until an interrupt, and then check each witness."""
    if not seconds > 0:
        raise InputError("the time must be a positive number of seconds")
    given = given_functions(operators, constants)
    search = _Search(given, seconds)
    try:
        search.run(progress)
    except KeyboardInterrupt:
        progress("The search was interrupted.")
    chain = Chain({_left(f.name, f.variables): str(f.formula) for f in given})
    chain.missing = [target.name for target in search.missing]
    for target, witness in search.found:
        heads = (part.head for part in witness.parts())
        uses = dict.fromkeys(head.name for head in heads if isinstance(head, Function))
        holds = target.where(witness) if check else "not checked"
        left = _left(target.name, target.variables)
        chain.links.append(Link(target.name, left, str(witness), list(uses), holds))
    return chain


def _left(name: str, variables: Sequence[str]) -> str:
    return str(Call(name, tuple(map(Call, variables))))


class _Search:
    def __init__(self, given: list[Function], seconds: float) -> None:
        self.known = list(given)
        targets = [Target(p) for p in PRIMITIVES.values() if p.kind != "leaf"]
        self.missing = [t for t in targets if t.name not in {f.name for f in given}]
        self.found: list[tuple[Target, Call]] = []
        self.faults: dict[tuple[str, Call], Faults | None] = {}
        Meeting(given, np.ones(1, complex), 10, bool).matches()  # Compile the kernels first.
        self.deadline = time.monotonic() + seconds

    def late(self) -> bool:
        return time.monotonic() > self.deadline

    def run(self, progress: Progress) -> None:
        level = 0
        while self.missing and level < len(_EFFORTS) and not self.late():
            if level == len(_EFFORTS) - 1:
                progress(f"Looking harder for the {len(self.missing)} missing primitives")
            count = len(self.found)
            if not self.round(*_EFFORTS[level]):
                level += 1
            elif len(self.found) > count:
                level = 0

    def round(self, effort: int, allowed: int) -> bool:
        """Add primitives that have a witness. Tell whether any had a candidate."""
        # A witness may take the other side of a cut than its formula, so −i may turn out to be i.
        goals = [(t, z) for t in self.missing for z in {t.value: 0, t.value.conjugate(): 0}]
        meeting = Meeting(self.known, np.array([z for _, z in goals]), effort, self.late)
        best: dict[Target, Choice] = {}
        for index, matches in meeting.matches().items():
            target = goals[index][0]
            if target not in best and (choice := self.choose(target, matches, allowed)):
                best[target] = choice
        ranked = sorted(best, key=lambda target: (best[target][0], len(best[target][1].parts())))
        # A flawed witness waits while others are added, since they may allow a better one.
        for target in [t for t in ranked if best[t][0] == best[ranked[0]][0]]:
            witness = best[target][1]
            if not target.confirms(witness):
                self.faults[target.name, witness] = None
                continue
            self.known.append(target.function(witness))
            self.found.append((target, witness))
            self.missing.remove(target)
        return bool(best)

    def choose(self, target: Target, matches: Iterable[Call], allowed: int) -> Choice | None:
        """Take the match that fails at the fewest points, then the shortest, then the cheapest."""
        adapted = map(target.adapted, itertools.islice(matches, _LOOKED_AT))
        ranked: list[Choice] = []
        tried = 0
        for size, group in itertools.groupby(filter(None, adapted), lambda c: len(c.parts())):
            if any(not f.generic and size > len(call.parts()) + 1 for f, call in ranked):
                break
            for call in sorted(dict.fromkeys(group), key=lambda call: call.cost):
                key = target.name, call
                if key not in self.faults and tried < _TRIED and not self.late():
                    self.faults[key], tried = target.faults(call), tried + 1
                faults = self.faults.get(key)
                if faults == (0, 0, 0):
                    return Faults(0, 0, 0), call
                if faults and faults.generic <= allowed:
                    ranked.append((faults, call))
        return min(ranked, key=lambda choice: choice[0], default=None)
