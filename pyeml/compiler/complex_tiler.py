"""Covering complex steps with rules. Their real parts go to the real tiler."""

from __future__ import annotations

from pyeml.compiler.chains import ZERO
from pyeml.compiler.claims import Because, Cited, Marked, claimed
from pyeml.compiler.complex_steps import ComplexSteps
from pyeml.compiler.constants import constant
from pyeml.compiler.normaliser import Normaliser
from pyeml.compiler.tiler import Tiler
from pyeml.compiler.tiles import PRODUCT_CONVERSIONS, Tile, routes
from pyeml.errors import InputError, shorten
from pyeml.formulas.formula import Condition, Formula, number
from pyeml.formulas.problem import Problem
from pyeml.graphs import postorder
from pyeml.rules import circle
from pyeml.rules import complex as by
from pyeml.rules import gates as g
from pyeml.rules.arithmetic import complex_root
from pyeml.rules.identities import Identity
from pyeml.rules.patterns import PARAMETERS
from pyeml.rules.rule import EXP, FLOG, LOG, LOGFLOG, VAL, Step, named

_WAYS = routes(*PRODUCT_CONVERSIONS)
_FORMS = (VAL, LOG, FLOG, LOGFLOG, EXP)


def orderings(problem: Problem) -> list[Condition]:
    """List the assumptions that order their variables, and so make them real."""
    return [c for c in problem.assumptions if c.relation in ("<", "<=")]


def derive_complex(n: Normaliser, problem: Problem) -> tuple[Step, tuple[ComplexSteps, Formula]]:
    """Derive a formula with complex steps."""
    ordering = orderings(problem)
    real = {name for c in ordering for side in (c.left, c.right) for name in side.variables()}
    steps = ComplexSteps(n, set(problem.formula.variables()) - real if problem.complex else ())
    for assumption in problem.assumptions:
        sides = assumption.left, assumption.right
        if not any(s.op == "i" or s.data in steps.variables for x in sides for s in x.steps()):
            n.suppose(assumption)
        elif assumption.relation == "!=":
            steps.require(Condition(steps.read(sides[0]), "!=", steps.read(sides[1])), None)
        else:
            raise InputError(
                f"of complex numbers only != can be assumed, not {shorten(str(assumption))}"
            )
    marked = steps.read(problem.formula)
    n.nodes.refresh()
    return ComplexTiler(steps).cover(marked)[VAL], (steps, marked)


class ComplexTiler:
    """The tiles of one compilation's complex steps."""

    def __init__(self, steps: ComplexSteps) -> None:
        self.steps = steps
        self.real = Tiler(steps.normaliser)
        self.tiles: dict[Formula, Tile] = {}

    def cover(self, root: Formula) -> Tile:
        """Return the tile of a marked formula."""
        for step in postorder(root, lambda s: () if s.op == "cast" else s.args):
            self.tile(step)
        return self.tiles[root]

    def tile(self, step: Formula) -> Tile:
        """Return the tile of a step whose arguments, or theirs, have been tiled."""
        if step not in self.tiles:
            self.tiles[step] = Tile(self._steps(step), False, _WAYS)
        return self.tiles[step]

    def _steps(self, step: Formula) -> list[Step]:
        op, args = step.op, step.args
        if op == "cast":
            real = self.real.cover(args[0])
            return [real[form] for form in _FORMS]
        if not args:
            return [circle.i() if op == "i" else named(step.data)]
        if op in by.EXPANSIONS:
            return self._through(by.EXPANSIONS[op], **dict(zip("zw", args, strict=False)))
        if op in ("add", "sub"):
            return self._sum(*args) if op == "add" else self._difference(*args)
        if op in ("ipow", "rpow"):
            return self._integer_power(args[0], step.data) if op == "ipow" else self._power(*args)
        z = self.tile(args[0])
        if op == "exp":
            return [g.clog_exp(z[VAL])]
        if op == "sqrt":
            return [complex_root(z[VAL])]
        if op == "pow_or_one":
            negated = self.tile(self.steps.make("neg", args[1:]))
            return [g.cpow_or_one(ZERO[LOG], negated[VAL], z[VAL])]
        w = self.tile(args[1])
        if op == "div":
            return [g.cquot(w[LOGFLOG], z[FLOG], by=self._nonzero(args[1]))]
        commuted = g.cmul(w[LOGFLOG], z[VAL]).because(Because("mul_comm", *map(Marked, args[::-1])))
        return [g.cmul(z[LOGFLOG], w[VAL]), commuted]

    def _nonzero(self, step: Formula) -> Cited:
        reason = self.steps.nonzero(step)
        assert reason, "the domain, or an identity, says that this is not 0"
        return Cited((reason,))

    def _through(self, identity: Identity, **values: Formula) -> list[Step]:
        """Derive an identity's left side from its right side."""
        steps = self.steps
        arguments = [
            values[name] if PARAMETERS[name] == "real" else Marked(values[name])
            for name in identity.parameters()
        ]
        needs = [steps.why(steps.filled(text, values)) for text in identity.needs]
        for k, text in enumerate(identity.gives, 1):
            given = Because(f"Rewrites.{identity.name}_gives{k}", *arguments, *needs)
            steps.known.setdefault(steps.filled(text, values), given)
        equation = Because(f"Rewrites.{identity.name}", *arguments, *needs)
        right = self.tile(steps.fill(identity.right, values))
        return claimed(right.steps, Because("Eq.symm", equation))

    def _sum(self, z: Formula, w: Formula) -> list[Step]:
        if w.op == "cast":
            return self._through(by.real_addition, z=z, x=w.args[0])
        swap = z.op == "cast" or self.tile(z).sizes[LOG] < self.tile(w).sizes[LOG]
        return self._through(by.swapped_sum if swap else by.addition, z=z, w=w)

    def _difference(self, z: Formula, w: Formula) -> list[Step]:
        """A general difference holds its right side five times, so keep the smaller one there."""
        if w.op == "log":
            inner = w.args[0]
            return [g.csub_log(self.tile(z)[LOG], self.tile(inner)[VAL], by=self._nonzero(inner))]
        if w.op == "cast":
            real = Cited((Because("Facts.strip_ofReal"),))
            return [g.csub(self.tile(z)[LOG], self.tile(w)[EXP], by=real)]
        swap = z.op == "cast" or self.tile(z).sizes[LOG] + 8 < self.tile(w).sizes[LOG]
        return self._through(by.swapped_difference if swap else by.subtraction, z=z, w=w)

    def _integer_power(self, z: Formula, n: int) -> list[Step]:
        steps = self.steps
        if n < 0:
            positive = steps.make("ipow", (z,), -n)
            nonzero = Cited((Because("pow_ne_zero", str(-n), *self._nonzero(z).reasons),))
            inverse = g.cquot(self.tile(positive)[LOGFLOG], constant(1)[FLOG], by=nonzero)
            return [inverse.because(Because("Facts.one_div_pow", Marked(z), str(-n)))]
        small = self._through(by.SMALL_POWERS[n], z=z) if n < len(by.SMALL_POWERS) else []
        if n < 2:
            return small
        power = g.cipow(ZERO[LOG], constant(n)[LOGFLOG], self.tile(z)[VAL], by={"n": number(n)})
        return [*small, power.because(Because("zpow_natCast", Marked(z), str(n)))]

    def _power(self, z: Formula, w: Formula) -> list[Step]:
        if self.steps.nonzero(z):
            return self._through(by.power_of_nonzero, z=z, w=w)
        if self.steps.nonzero(w):
            holes = ZERO[LOG], self.tile(w)[LOGFLOG], self.tile(z)[VAL]
            return [g.cpow(*holes, by=self._nonzero(w))]
        return self._through(by.any_power, z=z, w=w)
