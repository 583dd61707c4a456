"""Rules, and the derivations that are built from them.

A tree seldom needs to compute a number outright: a product is cheapest kept as a logarithm, and
a sum as e minus its value. A *form* names such a stand-in, and a rule turns trees that yield some
numbers in some forms into a tree that yields another. `EmlLean/Rules/Forms.lean` defines the forms.
"""

from __future__ import annotations

from functools import cached_property
from typing import Any

from pyeml.graphs import postorder
from pyeml.trees.tree import Tree, eml, leaf

FORMS = {
    "val": "z",
    "log": "a logarithm of z; −∞ at 0",
    "loglog": "a logarithm of a logarithm of z",
    "flog": "e minus a logarithm of z; +∞ at 0",
    "logflog": "a logarithm of that",
    "exp": "exp z",
    "flip": "e − z",
    "logflip": "a logarithm of e − z",
}
"""What a tree's value is, when it yields z in each form."""

VAL, LOG, LOGLOG, FLOG, LOGFLOG, EXP, FLIP, LOGFLIP = range(len(FORMS))
FORM_NAMES = list(FORMS)
HOLES = "abc"


class Step:
    """One node of a derivation.

    With a rule, it applies the rule to `premises`. Without one, it is a leaf named by `note` (a
    variable, or a rule's hole), or it restates its one premise, and `note` says why that is so.
    """

    __slots__ = ("form", "note", "premises", "rule", "size")

    def __init__(
        self, rule: Rule | None, premises: tuple[Step, ...], form: int, size: int, note: Any
    ) -> None:
        self.rule = rule
        self.premises = premises
        self.form = form
        self.size = size
        self.note = note

    def because(self, reason: Any) -> Step:
        """Restate what this step yields as an equal number."""
        return Step(None, (self,), self.form, self.size, reason)

    def steps(self) -> list[Step]:
        """List the derivation's distinct steps, each after its premises."""
        return postorder(self, _premises)

    def rules(self) -> list[Rule]:
        """List the rules that the derivation applies."""
        return list(dict.fromkeys(step.rule for step in self.steps() if step.rule))

    def tree(self) -> Tree:
        """Build the tree that the derivation describes."""
        trees: dict[Step, Tree] = {}
        for step in self.steps():
            if step.rule:
                trees[step] = step.rule.fill([trees[p] for p in step.premises])
            else:
                trees[step] = trees[step.premises[0]] if step.premises else leaf(step.note)
        return trees[self]


def _premises(step: Step) -> tuple[Step, ...]:
    return step.premises


def named(name: str, form: int = VAL) -> Step:
    """Return the derivation of a variable, or of a rule's hole."""
    return Step(None, (), form, 1, name)


class Rule:
    """A construction: a tree with holes a, b and c, and what it yields.

    `holes` and `yields` read "form pattern". A *basic* rule has bare gates as its body, and the
    written lemma `Eml.Gates.<name>` justifies it. Any other body is a derivation from earlier
    rules, in which written lemmas supply their conditions and restate their results.
    """

    def __init__(
        self,
        name: str,
        holes: str,
        yields: str,
        body: Tree | Step,
        needs: tuple[str, ...] = (),
    ) -> None:
        self.name = name
        self.holes = [_split(hole) for hole in holes.split("; ") if hole]
        self.form, self.subject = _split(yields)
        self.body = body
        self.needs = needs
        self.finite: tuple[str, ...] | None = None
        """The further conditions under which no gate takes Log 0; None if that is not proved."""

    @cached_property
    def tree(self) -> Tree:
        """The rule's tree, with the variables a, b and c as its holes."""
        return self.body if isinstance(self.body, Tree) else self.body.tree()

    @cached_property
    def _costs(self) -> tuple[int, list[int]]:
        """The nodes that the rule adds, and how often it repeats each hole."""
        count: dict[Tree, list[int]] = {}
        for node in self.tree.nodes():
            below = [count[child] for child in node.children]
            own = [int(node.name == hole) for hole in HOLES]
            count[node] = [sum(column) for column in zip(own, *below, strict=True)]
        return self.tree.size - sum(count[self.tree]), count[self.tree]

    @cached_property
    def _program(self) -> tuple[list[Tree], list[tuple[int, int]]]:
        """The sub-trees that have no hole, and the other gates as indices into a growing list."""
        holes = [leaf(name) for name in HOLES[: len(self.holes)]]
        open_ = dict.fromkeys(holes)
        for node in self.tree.nodes():
            if any(child in open_ for child in node.children):
                open_[node] = None
        closed = {c: None for node in open_ for c in node.children if c not in open_}
        fixed = list(closed) if holes else [self.tree]
        index = {node: k for k, node in enumerate([*fixed, *open_])}
        return fixed, [(index[n.children[0]], index[n.children[1]]) for n in open_ if n.children]

    def fill(self, trees: list[Tree]) -> Tree:
        """Return the rule's tree with its holes filled."""
        fixed, gates = self._program
        built = fixed + trees
        for left, right in gates:
            built.append(eml(built[left], built[right]))
        return built[-1]

    def __call__(self, *premises: Step, by: Any = None) -> Step:
        """Apply the rule.

        In the table, `by` gives the Lean proofs of its conditions. In the compiler, it gives the
        parameters that no premise names outright.
        """
        size, repeats = self._costs
        for premise, times in zip(premises, repeats, strict=False):
            size += premise.size * times
        return Step(self, premises, self.form, size, by)


def _split(text: str) -> tuple[int, str]:
    form, _, subject = text.partition(" ")
    return FORM_NAMES.index(form), subject


TABLE: dict[str, Rule] = {}
"""Every rule by name, each after those that it uses. The table's modules fill it."""


def rule(name: str, holes: str, yields: str, body: Tree | Step, *needs: str) -> Rule:
    """Enter a rule in the table."""
    TABLE[name] = Rule(name, holes, yields, body, needs)
    return TABLE[name]


def finite(entry: Rule, *conditions: str) -> Rule:
    """Declare that a rule's gates take no Log 0, if its holes' do not and the conditions hold."""
    entry.finite = conditions
    return entry
