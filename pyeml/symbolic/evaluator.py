"""A tree's value in one case, with its proof. `EmlLean/Symbolic/Tower.lean` has the lemmas.

A *demand* asks for exp, applied 0, 1 or 2 times to a sub-tree's value. Since
exp(eml(a, b)) = exp(exp(a)) / b, a logarithm that reaches only an exponential is never taken, and
the sign of its argument is never asked for.
"""

from __future__ import annotations

import time
from collections.abc import Generator, Mapping
from typing import NamedTuple

from pyeml.certificates.scope import POINT
from pyeml.compiler.claims import Because, Simplified
from pyeml.compiler.normaliser import Normaliser
from pyeml.formulas.formula import Condition, Formula
from pyeml.numerics.boxes import Special
from pyeml.rules.circle import arccos
from pyeml.rules.patterns import condition, instantiate
from pyeml.rules.rule import FORM_NAMES
from pyeml.symbolic.numbers import Number, Numbers
from pyeml.trees.matching import match_shape
from pyeml.trees.tree import ONE, Tree

Demand = tuple[Tree, int]

_LEAN = {Special.NEG_INF: "negInf", Special.POS_INF: "posInf", Special.UNDEFINED: "undefined"}


class Known(NamedTuple):
    """The answer to a demand."""

    value: Number | Special
    why: Because


Work = Generator[Demand, Known, Known]


class OutOfTime(Exception):
    """The time limit has passed."""


class Evaluator:
    """Answers demands in one case. It raises `Split` where the case must be divided."""

    def __init__(self, n: Normaliser, point: Mapping[str, Formula], deadline: float) -> None:
        self.numbers = Numbers(n)
        self.point = point
        self.deadline = deadline
        self.known: dict[Demand, Known] = {}
        self.at = ONE
        """The sub-tree that was last worked on."""

    def __call__(self, tree: Tree, height: int = 0) -> Known:
        """Answer a demand. Each sub-demand is a paused generator, so depth costs no recursion."""
        stack = [((tree, height), self._work(tree, height))]
        answer: Known | None = None
        while stack:
            if time.monotonic() > self.deadline:
                raise OutOfTime
            demand, work = stack[-1]
            self.at = demand[0]
            try:
                wanted = work.send(answer) if answer else next(work)
            except StopIteration as done:
                answer = self.known[stack.pop()[0]] = done.value
            else:
                answer = self.known.get(wanted)
                if answer is None:
                    stack.append((wanted, self._work(*wanted)))
        return self.known[tree, height]

    def _work(self, tree: Tree, height: int) -> Work:
        inner = _logarithm_of(tree)
        if inner and (known := (yield from self._logarithm(inner, height))):
            return known
        holes = match_shape(arccos.tree, tree) if height == 1 else None
        if holes and (known := (yield from self._arccos(holes["a"], holes["b"]))):
            return known
        if height == 2 or (height and not tree.children):
            return self._up((yield tree, height - 1))
        if not tree.children:
            return self._leaf(tree)
        if tree.children[1] is ONE:
            value, why = yield tree.children[0], height + 1
            return Known(value, Because("Tower.shift", str(height), why))
        return (yield from self._gate(tree.children[0], tree.children[1], height))

    def _leaf(self, leaf: Tree) -> Known:
        zero = self.numbers.zero
        if leaf is ONE:
            return Known(Number(self.numbers.one, zero, zero, zero), Because("Tower.one", POINT))
        formula, index = self.point[leaf.name], list(self.point).index(leaf.name)
        why = Because("Tower.var", POINT, str(index), formula, "rfl", Simplified(formula))
        return Known(Number(self.numbers.n(formula), zero, zero, zero), why)

    def _up(self, known: Known) -> Known:
        """Take the exponential."""
        value, why = known
        zero = self.numbers.zero
        if isinstance(value, Special):
            raised = Number(zero, zero, zero, zero) if value is Special.NEG_INF else value
            return Known(raised, Because(f"Tower.up_{_LEAN[value]}", why))
        re, im, parts = self.numbers.parts(value)
        return Known(Number(self.numbers.one, zero, re, im), Because("Tower.up", why, parts))

    def _logarithm(self, inner: Tree, height: int) -> Generator[Demand, Known, Known | None]:
        """Meet a demand on the 7-node logarithm in one step, where that is possible."""
        value, why = yield inner, max(0, height - 1)
        numbers = self.numbers
        if isinstance(value, Special):
            return None
        if height == 1:
            return Known(value, Because("Tower.exp_ln", why))
        if height == 2:
            vanishes, test = numbers.zero_test(value)
            return None if vanishes else Known(value, Because("Tower.exp_exp_ln", why, test))
        angle = numbers.angle(value.p, value.q) if value.b is numbers.zero else None
        if angle is None:
            return None
        re, real = numbers.simplified("a + m", a=value.a, m=angle.re)
        logarithm = Number(re, angle.im, numbers.zero, numbers.zero)
        return Known(logarithm, Because("Tower.ln", why, angle.why, real))

    def _arccos(self, a: Tree, b: Tree) -> Generator[Demand, Known, Known | None]:
        """Cite the rule for arccos, whose gates take roots of negative numbers."""
        numbers, zero = self.numbers, self.numbers.zero
        below, argument = (yield a, 0), (yield b, 1)
        if isinstance(below.value, Special) or isinstance(argument.value, Special):
            return None
        given = {"x": numbers.parts(argument.value).re}
        premises = []
        for value, why, (form, text) in zip(
            (below.value, argument.value), (below.why, argument.why), arccos.holes, strict=True
        ):
            re, im, parts = numbers.parts(value)
            sides = Condition(re, "=", instantiate(text, given)), Condition(im, "=", zero)
            if not all(map(numbers.n.holds, sides)):
                return None
            real = Because("Tower.real", why, parts, *sides)
            premises.append(Because(f"Tower.to_{FORM_NAMES[form]}", real))
        needs = [condition(text).substitute(given) for text in arccos.needs]
        for need in needs:
            numbers.demand(need, "an inverse cosine's argument may be outside [-1, 1]")
        angle, simplified = numbers.simplified("arccos(x)", **given)
        why = Because("Tower.of_log", Because("Rules.arccos", *premises, *needs), simplified)
        return Known(Number(angle, zero, zero, zero), why)

    def _gate(self, left: Tree, right: Tree, height: int) -> Work:
        a = yield left, height + 1
        b = yield right, 0
        if isinstance(a.value, Special):
            defined = a.value is Special.POS_INF and isinstance(b.value, Number)
            result = Special.POS_INF if defined else Special.UNDEFINED
            lowered = Because(f"Tower.down_{_LEAN[a.value]}", a.why)
            why = Because("Tower.special_left", lowered, b.why, f".{_LEAN[result]}", "rfl")
        elif isinstance(b.value, Special):
            result = b.value if b.value is Special.UNDEFINED else Special.NEG_INF
            why = Because("Tower.special_right", a.why, b.why, "rfl", f".{_LEAN[result]}", "rfl")
        else:
            vanishes, test = self.numbers.zero_test(b.value)
            if not vanishes:
                return self._finite(a.value, b.value, (a.why, b.why, test), height)
            result, why = Special.POS_INF, Because("Tower.log_zero", a.why, b.why, test)
        return self._up(Known(result, why)) if height else Known(result, why)

    def _finite(self, z: Number, w: Number, reasons: tuple[Because, ...], height: int) -> Known:
        if height:
            value, why = self.numbers.divide(z, w)
            return Known(value, Because("Tower.quotient", *reasons, why))
        logarithm = self.numbers.log(w)
        value, why = self.numbers.subtract(z, logarithm)
        return Known(value, Because("Tower.difference", *reasons, logarithm.why, why))


def _logarithm_of(tree: Tree) -> Tree | None:
    """Return t if the tree is eml(1, eml(eml(1, t), 1))."""
    for one_at in (0, 1, 0):
        if not tree.children or tree.children[one_at] is not ONE:
            return None
        tree = tree.children[1 - one_at]
    return tree
