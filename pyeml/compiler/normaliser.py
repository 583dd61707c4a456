"""Bringing a formula to normal form, while gathering its domain as hypotheses."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pyeml.compiler import collect
from pyeml.compiler.nodes import (
    Contradiction,
    Node,
    Nodes,
    Reason,
    learn,
    product_signs,
    sum_signs,
    within,
)
from pyeml.errors import InputError, shorten
from pyeml.formulas.domain import step_conditions
from pyeml.formulas.formula import ZERO, Condition, Formula, apply, literal_value
from pyeml.rules import signs as s
from pyeml.rules.identities import Identity
from pyeml.rules.patterns import condition, instantiate

_GATHERERS = {
    "sum": (collect.collect_sum, sum_signs),
    "product": (collect.collect_product, product_signs),
}


class Hypothesis(NamedTuple):
    """A condition of the domain that does not follow from the earlier ones."""

    condition: Condition
    step: Formula | None
    """The step that asks for it; None for an assumption."""


class Use(NamedTuple):
    """An identity at particular values. It is the `data` of a step with the op "by".

    That step stands for the identity's left side, and has the right side as its one argument.
    """

    identity: Identity
    values: dict[str, Formula]
    needs: list[Condition]


def left_side(step: Formula) -> Formula:
    """Return what a "by" step stands for."""
    return instantiate(step.data.identity.left, step.data.values)


class StepError(Exception):
    """A step cannot be compiled: the message, and the step."""


class Normaliser:
    """The normal forms of one compilation, and enough of their history to prove them."""

    def __init__(self, find_rewrite: Callable[[Normaliser, Node], Formula | None]) -> None:
        self.find_rewrite = find_rewrite
        self.nodes = Nodes()
        self.normal: dict[Formula, Node] = {}
        self.collected: dict[Formula, Node] = {}
        """Each step's node before any identity was tried on it."""
        self.rewrites: dict[Formula, Formula] = {}
        """The formula that an identity then gave, for the steps where one did."""
        self.hypotheses: list[Hypothesis] = []
        self.powers: dict[tuple[Node, Node], tuple[Condition, str]] = {}
        """The hypothesis, and its name, that defines each power whose domain no sign settles."""
        self.subjects: dict[Condition, tuple[Formula, int]] = {}
        self.enclosed: set[Node] = set()

    def __call__(self, formula: Formula, *, users: bool = False) -> Node:
        """Return the normal form. A user's formula adds the conditions of its steps."""
        if isinstance(formula, Node):
            return formula
        normal = self.normal
        stack: list[tuple[Formula, list[Formula], list[Formula]]] = [(formula, [], [])]
        while stack:
            step, run, operands = stack.pop()
            if step in normal:
                continue
            if isinstance(step, Node):
                normal[step] = step
            elif step.args and not run:
                run = collect.run_of(step)
                operands = collect.operands_of(run)
                stack.append((step, run, operands))
                stack += [(operand, [], []) for operand in reversed(operands)]
            else:
                try:
                    for part in run if users else ():
                        for needed in step_conditions(part):
                            self.require(needed, part)
                    node = self._collect(step, run, [normal[operand] for operand in operands])
                    self.collected[step] = node
                    normal[step] = node.settled or self._settle(node)
                    if normal[step] is not node:
                        self.rewrites[step] = node.rewrite
                except InputError as error:
                    if not users:
                        raise
                    raise StepError(str(error), step) from None
        return normal[formula]

    def _collect(self, step: Formula, run: list[Formula], operands: list[Node]) -> Node:
        kind = collect.KINDS.get(step.op)
        if kind:
            gather, signs_of = _GATHERERS[kind]
            weights = collect.weights_of(run)
            node = gather(self.nodes, operands, weights)
            # An operand that was merged in may have had a sign that its parts do not show.
            if node.signs & ~(mask := signs_of(operands, weights)):
                learn(node, mask, ("operands", run, [operand.signs for operand in operands]))
            return node
        if step.op == "by":
            return operands[0]
        if step.op == "decimal":
            return self.nodes.make("num", (), literal_value(step))
        return self.nodes.make(step.op, tuple(operands), step.data)

    def _settle(self, node: Node) -> Node:
        node.settled = node  # Checking an identity's conditions may meet this node again.
        if node.args and (rewrite := self.find_rewrite(self, node)):
            return self.redirect(node, rewrite)
        return node

    def redirect(self, node: Node, rewrite: Formula) -> Node:
        """From now on, read a node as the normal form of an equal formula."""
        node.settled, node.rewrite = self(rewrite), rewrite
        learn(node.settled, node.signs, ("rewritten", node, node.signs, rewrite))
        return node.settled

    def freeze(self) -> None:
        """Try no more identities: a proof asks about new formulas, and must not change old ones."""
        self.find_rewrite = lambda _normaliser, _node: None

    def use(self, identity: Identity, **values: Formula) -> Formula | None:
        """Return the step that applies an identity, or None if its conditions are not known."""
        use = Use(identity, values, [])
        for text in identity.needs:
            use.needs.append(condition(text).substitute(values))
            if not self.holds(use.needs[-1]):
                return None
        for index, text in enumerate(identity.gives):
            self._learn(condition(text).substitute(values), ("given", use, index))
        return Formula("by", (instantiate(identity.right, values),), use)

    def carry_signs(self, step: Formula) -> None:
        """Give the right side of an identity's step the signs that its left side has."""
        left = left_side(step)
        signs = self(left).signs
        learn(self(step), signs, ("identity", left, signs, step))

    def holds(self, needed: Condition) -> bool:
        """Tell whether a condition is known to hold on the whole domain."""
        if needed.relation == "^":
            base, exponent = self(needed.left), self(needed.right)
            return (
                (base, exponent) in self.powers
                or self.has(base, s.POSITIVE)
                or (self.has(base, s.NONNEGATIVE) and self.has(exponent, s.POSITIVE))
            )
        subject, mask = self.signed(needed)
        return self.has(self(subject), mask)

    def has(self, node: Node, mask: int) -> bool:
        """Tell whether a node's sign is known to be in a mask. Intervals settle constants."""
        if node.closed and node.signs & mask and node.signs & ~mask:
            self.enclose(node)
        return within(node.signs, mask)

    def enclose(self, node: Node) -> None:
        """Learn a node's sign from an interval that holds its value, if there is one."""
        if node not in self.enclosed:
            from pyeml.compiler.enclosures import enclosed_sign

            self.enclosed.add(node)
            if found := enclosed_sign(node):
                learn(node, found[0], ("enclosure", *found))

    def signed(self, comparison: Condition) -> tuple[Formula, int]:
        """Say a condition as the possible signs of one formula, the same one each time."""
        if comparison not in self.subjects:
            self.subjects[comparison] = _signed(comparison)
        return self.subjects[comparison]

    def require(self, needed: Condition, step: Formula | None) -> None:
        """Narrow the domain to where a condition holds."""
        if needed.relation == "^" and not self.holds(needed):
            # Say it with signs where that is equivalent.
            base, exponent = self(needed.left), self(needed.right)
            if self.has(exponent, s.NONPOSITIVE) or self.has(base, s.NONZERO):
                needed = Condition(ZERO, "<", needed.left)
            elif exponent.signs == s.POSITIVE:
                needed = Condition(ZERO, "<=", needed.left)
        if self.holds(needed):
            return
        self.hypotheses.append(Hypothesis(needed, step))
        try:
            self.assume(needed, f"h{len(self.hypotheses)}")
        except Contradiction:
            raise StepError(_empty_domain(self.hypotheses[-1]), step or ZERO) from None

    def suppose(self, assumption: Condition) -> None:
        """Narrow the domain to where a user's assumption is defined, and holds."""
        self(assumption.left, users=True)
        self(assumption.right, users=True)
        self.require(assumption, None)

    def assume(self, known: Condition, name: str) -> None:
        """Take a condition as given. A proof will cite it by this name."""
        self._learn(known, ("hypothesis", name))
        if known.relation == "^":
            self.powers.setdefault((self(known.left), self(known.right)), (known, name))

    def _learn(self, known: Condition, source: Reason) -> None:
        subject, mask = self.signed(known)
        learn(self(subject), mask, ("condition", known, subject, source))


def _signed(comparison: Condition) -> tuple[Formula, int]:
    left, relation, right = comparison
    if relation == "^":
        return left, s.NONNEGATIVE
    if relation in ("<", "<="):
        if _is_zero(right):
            return left, s.NEGATIVE if relation == "<" else s.NONPOSITIVE
        subject = right if _is_zero(left) else apply("sub", right, left)
        return subject, s.POSITIVE if relation == "<" else s.NONNEGATIVE
    subject = left if _is_zero(right) else apply("sub", left, right)
    return subject, s.NONZERO if relation == "!=" else s.NULL


def _is_zero(formula: Formula) -> bool:
    return formula.op == "num" and formula.data == 0


def _empty_domain(hypothesis: Hypothesis) -> str:
    text = shorten(str(hypothesis.condition))
    if hypothesis.step is None:
        return f"the domain is empty: the assumption {text} cannot hold"
    return f"outside the real domain: this step needs {text}, which cannot hold"
