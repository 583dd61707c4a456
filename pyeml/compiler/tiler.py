"""Covering a formula in normal form with rules, from the leaves up."""

from __future__ import annotations

from fractions import Fraction

from pyeml.compiler import constants
from pyeml.compiler.alternatives import product_alternative, sum_alternative
from pyeml.compiler.chains import PRODUCTS, SUMS, ZERO, chains
from pyeml.compiler.claims import Denormalised, Rearranged, claimed
from pyeml.compiler.constants import constant
from pyeml.compiler.nodes import Node
from pyeml.compiler.normaliser import Normaliser
from pyeml.compiler.rewrites import find_late_rewrite
from pyeml.compiler.tiles import Tile
from pyeml.formulas.formula import Formula, Rational, rational
from pyeml.graphs import postorder
from pyeml.rules import arithmetic as r
from pyeml.rules import circle
from pyeml.rules import gates as g
from pyeml.rules.identities import arc_root
from pyeml.rules.patterns import instantiate
from pyeml.rules.rule import EXP, FLOG, LOG, LOGFLIP, LOGFLOG, VAL, Step, named
from pyeml.rules.signs import NULL

_DOUBLED = ("sin", "cos", "arctan")
"""The functions whose rules yield twice their value."""
_ALTERNATIVES = 24
"""How many alternatives may be built one on another."""


class Tiler:
    """The tiles of one compilation."""

    def __init__(self, normaliser: Normaliser) -> None:
        self.normaliser = normaliser
        self.tiles: dict[Node, Tile] = {}
        self.doubles: dict[Node, Tile] = {}
        self.open: set[Node] = set()
        """The nodes whose alternatives are being tiled."""

    def cover(self, formula: Formula) -> Tile:
        """Return the tile of a formula that has been normalised."""
        root = self.normaliser(formula)
        # Tiling the deepest nodes first keeps the recursion in `tile` a few calls deep.
        for node in postorder(root, _operands):
            self._prepare(node)
        tile = self.tile(root)
        return Tile(claimed(tile.steps, Denormalised(formula)), tile.nonzero, tile.ways)

    def _prepare(self, node: Node) -> None:
        (self.doubled if node.op in _DOUBLED else self.tile)(node)

    def tile(self, node: Node) -> Tile:
        """Return the tile of a node."""
        tile = self.tiles.get(node)
        if tile is None:
            if node.op == "num":
                tile = constant(node.data)
            else:
                tile = Tile(self._steps(node), not node.signs & NULL)
            self.tiles[node] = tile
        return tile

    def _steps(self, node: Node) -> list[Step]:
        op = node.op
        if op == "var":
            return [named(node.data)]
        if op == "sum" and node.split()[1] is node:
            steps = claimed(self._sum(node), Rearranged("sum", node))
            return steps + self._tried(sum_alternative(self.normaliser, node), "sum", node)
        if op in ("sum", "product") or op in _DOUBLED:
            return self._product(node)
        if rewrite := find_late_rewrite(self.normaliser, node):
            return claimed(self._restated(rewrite), Rearranged("", node))
        return claimed(self._function(node), Rearranged("", node))

    def _restated(self, formula: Formula) -> list[Step]:
        return claimed(self.tile(self.normaliser(formula)).steps, Denormalised(formula))

    def _derived(self, formula: Formula, form: int) -> Step:
        return self.tile(self.normaliser(formula))[form].because(Denormalised(formula))

    def _function(self, node: Node) -> list[Step]:
        op = node.op
        if op == "pi":
            return [circle.pi()]
        argument = node.args[0]
        if op in ("tan", "cot"):
            rule = circle.tan if op == "tan" else circle.cot
            double = instantiate("2 * x", {"x": argument})
            return [rule(self._derived(double, FLOG), by={"x": argument})]
        x = self.tile(argument)
        if op == "exp":
            return constants.exp_of(x)
        if op == "log":
            return [g.exp_log(x[VAL]), g.val_log(x[FLOG])]
        if op == "sqrt":
            return [r.sqrt(x[VAL])]
        if op == "rpow":
            y = node.args[1]
            if y.op == "num" and y.data.numerator == 1:
                return [g.root(ZERO[LOG], constant(y.data.denominator)[LOGFLOG], x[VAL])]
            k = self.tile(y)
            return [g.rpow(ZERO[LOG], k[LOGFLOG], x[VAL]), g.short_rpow(k[LOG], k[LOGFLOG], x[VAL])]
        if op == "arccos":
            below = instantiate("x^2 - 1", {"x": argument})
            return [circle.arccos(self._derived(below, VAL), x[LOG], by={"x": argument})]
        root = self.normaliser.use(arc_root, x=argument)
        assert root, "the domain of an inverse sine makes its root real"
        return [circle.arcsin(self._derived(root, LOG), x[FLOG], by={"x": argument})]

    def doubled(self, node: Node) -> Tile:
        """Return the tile for twice a sine, a cosine or an arctangent."""
        if node not in self.doubles:
            x = self.tile(node.args[0])
            if node.op == "arctan":
                step = circle.two_arctan(x[LOGFLIP], x[EXP])
            else:
                step = (circle.two_sin if node.op == "sin" else circle.two_cos)(x[FLOG])
            self.doubles[node] = Tile([step], not node.signs & NULL)
        return self.doubles[node]

    def _product(self, node: Node) -> list[Step]:
        scale, monomial = node.split()
        assert monomial
        steps = claimed(
            chains(PRODUCTS, *self._items(scale, monomial)), Rearranged("product", node)
        )
        if scale < 0 or (scale in (2, 3) and monomial.op != "product"):
            steps += claimed(self._sum(node), Rearranged("sum", node))
        return steps + self._tried(product_alternative(self.normaliser, node), "product", node)

    def _tried(self, alternative: Formula | None, kind: str, node: Node) -> list[Step]:
        """Derive a node by way of an alternative, unless that leads back to an open node."""
        if alternative is None or len(self.open) >= _ALTERNATIVES:
            return []
        self.open.add(node)
        steps = [] if self.normaliser(alternative) in self.open else self._restated(alternative)
        self.open.discard(node)
        return claimed(steps, Rearranged(kind, node))

    def _items(self, scale: Rational, monomial: Node) -> tuple[list[Tile], list[Tile]]:
        ups: list[Tile] = []
        downs: list[Tile] = []
        for base, exponent in monomial.factors():
            if base.op == "pi":
                above, below = constants.pi_items(exponent)
                ups += above
                downs += below
                continue
            if base.op in _DOUBLED and abs(exponent) <= 2:
                tile, scale = self.doubled(base), rational(scale / Fraction(2) ** exponent)
            else:
                tile = self.tile(base)
            (ups if exponent > 0 else downs).extend(constants.power_items(tile, abs(exponent)))
        above, below = constants.coefficient_items(scale)
        return above + ups, below + downs

    def _sum(self, node: Node) -> list[Step]:
        offset, coefficients = node.data
        ups: list[Tile] = []
        downs: list[Tile] = []
        for coefficient, term in zip(coefficients, node.args, strict=True):
            (ups if coefficient > 0 else downs).extend(self._multiple(abs(coefficient), term, node))
        if not offset:
            return chains(SUMS, ups, downs)
        # A positive constant may also be taken off as its negative. That overflows less, so it
        # comes first: exp(x) + 1 then has no exponential of an exponential.
        steps = chains(SUMS, ups, [*downs, constant(-offset)]) if offset < 0 or ups else []
        return steps + chains(SUMS, [constant(offset), *ups], downs) if offset > 0 else steps

    def _multiple(self, times: Rational, term: Node, whole: Node) -> list[Tile]:
        """List the items that times·term adds to the sum `whole`: itself, or the term repeated."""
        multiple = self.normaliser.nodes.scaled(times, term)
        if times in (2, 3) and term.op != "product":
            tile = self.tile(term)
            repeated = times * (tile.sizes[EXP] + 7)
            if multiple is whole or repeated < self.tile(multiple).sizes[EXP] + 7:
                return [tile] * int(times)
        return [self.tile(multiple)]


def _operands(node: Node) -> list[Node] | tuple[Node, ...]:
    """A node's arguments. A product inside a sum is tiled with its coefficient, so look inside."""
    if node.op != "sum":
        return node.args
    return [base for term in node.args for base, _ in term.factors()]
