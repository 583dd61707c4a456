"""Compiling to finite trees, in which no node takes Log 0 anywhere on the domain."""

from __future__ import annotations

from fractions import Fraction
from functools import reduce

from pyeml.compiler.claims import Rearranged, claimed
from pyeml.compiler.constants import constant
from pyeml.compiler.nodes import Node, spelled_out
from pyeml.compiler.normaliser import Normaliser
from pyeml.compiler.rewrites import exp_plus, find_late_rewrite
from pyeml.compiler.tiler import Tiler
from pyeml.compiler.tiles import Tile, routes
from pyeml.formulas.formula import Condition, Formula, Rational, apply, power, rational
from pyeml.graphs import postorder
from pyeml.rules import arithmetic as r
from pyeml.rules import circle
from pyeml.rules import finite as f
from pyeml.rules import gates as g
from pyeml.rules import signs as s
from pyeml.rules.identities import expm1_by_tanh
from pyeml.rules.patterns import condition
from pyeml.rules.rule import EXP, LOG, VAL, Step, named

_SAFE = (g.val_of_log, g.exp_of_val, r.flip_of_exp, r.val_of_flip)
_WAYS = routes(*_SAFE), routes(*_SAFE, g.flog_of_val, g.log_of_flog)
"""For any real number, and for one that is not 0."""


def leave_out_kinks(n: Normaliser, formula: Formula) -> list[Condition]:
    """Narrow the domain off each kink or branch point that is still there in the normal form."""
    before = len(n.hypotheses)
    used = dict.fromkeys(postorder(n(formula), _arguments))
    seen: set[Node] = set()
    for step in formula.steps():  # Speak of the user's own steps, where one is the cause.
        if step.op in f.KINKS:
            below = postorder(n(step), _arguments, seen)
            seen.update(below)
            if any(node in used and _has_kink(n, node) for node in below):
                _keep_off(n, step)
    for node in used:
        if _has_kink(n, node):
            _keep_off(n, spelled_out(node))
    return [hypothesis.condition for hypothesis in n.hypotheses[before:]]


def _keep_off(n: Normaliser, step: Formula) -> None:
    for text in f.KINKS[step.op]:
        n.require(condition(text).substitute(dict(zip("xy", step.args, strict=False))), step)
    if step.op in f.INTERIOR:
        n.use(f.INTERIOR[step.op], x=n(step.args[0]))
    n.nodes.refresh()


def _arguments(node: Node) -> tuple[Node, ...]:
    return node.args


def _has_kink(n: Normaliser, node: Node) -> bool:
    texts = f.KINKS.get(node.op, ())
    kinked = not all(n.holds(condition(t).substitute({"x": node.args[0]})) for t in texts)
    return kinked and not (node.op == "sqrt" and find_late_rewrite(n, node))


def _tile(steps: list[Step], nonzero: bool) -> Tile:
    return Tile(steps, nonzero, _WAYS[nonzero])


def _constant(value: Rational) -> Tile:
    """The ordinary tree of a rational number is finite, since it is never e or exp(e)."""
    ordinary = constant(value)
    return _tile([ordinary[VAL], ordinary[LOG]] if value else [ordinary[EXP]], bool(value))


class FiniteTiler(Tiler):
    """Tiles with only those rules whose finiteness follows from signs."""

    def tile(self, node: Node) -> Tile:
        """Return the tile of a node."""
        if node not in self.tiles:
            exact = node.op == "num"
            self.tiles[node] = (
                _constant(node.data) if exact else _tile(self._steps(node), not node.signs & s.NULL)
            )
        return self.tiles[node]

    def _prepare(self, node: Node) -> None:
        self.tile(node)

    def _steps(self, node: Node) -> list[Step]:
        if node.op == "var":
            return [named(node.data)]
        if node.op == "sum" and node.split()[1] is node:
            return claimed(self._sum(node), Rearranged("sum", node))
        if node.op in ("sum", "product"):
            return claimed(self._product(node), Rearranged("product", node))
        n = self.normaliser
        interior = f.INTERIOR.get(node.op)
        if rewrite := n.use(interior, x=node.args[0]) if interior else find_late_rewrite(n, node):
            return claimed(self._restated(rewrite), Rearranged("", node))
        return self._function(node)

    def _function(self, node: Node) -> list[Step]:
        op = node.op
        if op == "pi":
            return [circle.pi()]
        (argument,) = node.args
        x = self.tile(argument)
        if op in ("exp", "log"):
            steps = [r.log_exp(x[VAL]), g.val_exp(x[EXP])] if op == "exp" else [g.exp_log(x[VAL])]
            return claimed(steps, Rearranged("", node))
        if op in ("tan", "cot"):
            top, bottom = ("sin", "cos") if op == "tan" else ("cos", "sin")
            parts = (
                self._derived(apply(top, argument), EXP),
                self._derived(apply(bottom, argument), VAL),
            )
            return [f.shifted_div(*parts).because(Rearranged("", node))]
        if op == "arctan":
            double = f.shifted_arctan(x[EXP], self._derived(apply("neg", argument), EXP))
        else:
            double = {"sin": f.shifted_sin, "cos": f.shifted_cos}[op](x[EXP])
        half = f.shifted_div(_tile([double], False)[EXP], _constant(2)[VAL])
        return [half.because(Rearranged("product", node))]

    def _sum(self, node: Node) -> list[Step]:
        offset, coefficients = node.data
        ups: list[Tile] = []
        downs: list[Tile] = []
        for c, term in zip(coefficients, node.args, strict=True):
            (ups if c > 0 else downs).append(self.tile(self.normaliser.nodes.scaled(abs(c), term)))
        if offset:
            lone = len(ups) == 1 and ups[0].nonzero and not downs
            raises = offset > 0 and not lone
            (ups if raises else downs).append(_constant(offset if raises else -offset))
        if len(ups) == len(downs) == 1 and ups[0].nonzero:
            return [r.sub(ups[0][LOG], downs[0][EXP])]
        if not (ups and downs):
            return [f.unshift(_shifted(ups)) if ups else f.unshift_neg(_shifted(downs))]
        return [f.shift_diff(_shifted(downs), _shifted(ups))]

    def _product(self, node: Node) -> list[Step]:
        scale, monomial = node.split()
        assert monomial
        vanishing: list[Tile] = []
        ups: list[Tile] = []
        downs: list[Tile] = []
        for base, exponent in monomial.factors():
            if base.signs & s.NULL and monomial.op == "product" and (x := exp_plus(base, -1)):
                # A factor that may be 0 passes through an exponential, so make it a bounded one.
                bounded = monomial.unfold(base, self.normaliser.use(expm1_by_tanh, x=x, y=base))
                return self._restated(apply("mul", self.normaliser.nodes.number(scale), bounded))
            tile = self._power(base, abs(exponent))
            (downs if exponent < 0 else ups if tile.nonzero else vanishing).append(tile)
        if not vanishing:
            return _quotient([_constant(scale)] * (scale != 1) + ups, downs).steps
        product = _multiplied(vanishing)
        if abs(scale) == 1 and not (ups or downs):
            return product.steps if scale == 1 else [f.unshift_neg(f.shift(product[EXP]))]
        divisor = _quotient([_constant(rational(1 / Fraction(scale)))] * (scale != 1) + downs, ups)
        return [f.shifted_div(product[EXP], divisor[VAL])]

    def _power(self, base: Node, exponent: int) -> Tile:
        """Raise to a power by repeated squaring."""
        tile = result = self.tile(base)
        reached = 1
        for bit in bin(exponent)[3:]:
            factors = [result, result, *[tile] * int(bit)]
            reached = 2 * reached + int(bit)
            steps = (_quotient(factors, []) if tile.nonzero else _multiplied(factors)).steps
            result = _tile(
                claimed(steps, Rearranged("product", power(base, reached))), tile.nonzero
            )
        return result


def _shifted(terms: list[Tile]) -> Step:
    return reduce(
        lambda step, term: f.shift_add(step, term[EXP]), terms[1:], f.shift(terms[0][EXP])
    )


def _tilted(factors: list[Tile]) -> Step:
    return reduce(lambda step, x: f.tilt_mul(step, x[VAL]), factors[1:], f.tilt(factors[0][VAL]))


def _quotient(ups: list[Tile], downs: list[Tile]) -> Tile:
    """Multiply and divide numbers that are not 0."""
    if downs:
        return _tile([f.tilt_quot(_tilted(downs), _tilted(ups or [_constant(1)]))], True)
    return ups[0] if len(ups) == 1 else _tile([f.untilt(_tilted(ups))], True)


def _multiplied(factors: list[Tile]) -> Tile:
    """Multiply numbers that may be 0. Each product holds its factors twice, so pair them off."""
    while len(factors) > 1:
        pairs = zip(factors[::2], factors[1::2], strict=False)
        products = [f.shifted_mul(f.shift(x[EXP]), f.shift(y[EXP]), y[EXP]) for x, y in pairs]
        factors = [*[_tile([step], False) for step in products], *factors[2 * len(products) :]]
    return factors[0]
