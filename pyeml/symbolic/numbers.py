"""Complex numbers as real formulas. Each operation cites its lemma in `Symbolic/Numbers.lean`."""

from __future__ import annotations

import math
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from pyeml.compiler.claims import Because, Simplified, Whole
from pyeml.compiler.nodes import Node, spelled_out
from pyeml.compiler.normaliser import Normaliser
from pyeml.compiler.rewrites import turns_in
from pyeml.formulas.formula import ZERO, Condition, Formula, apply, number, substitute
from pyeml.formulas.parser import parse_formula
from pyeml.numerics.gatewise import context
from pyeml.numerics.reference import Reference
from pyeml.rules import signs as s
from pyeml.rules.expansions import within_strip


class Number(NamedTuple):
    """(p + qi)·exp(a + bi). Keeping the exponential apart makes Log(exp z) simple."""

    p: Node
    q: Node
    a: Node
    b: Node


class Parts(NamedTuple):
    """A real and an imaginary part, and why."""

    re: Node
    im: Node
    why: Because


class Split(Exception):
    """The evaluation depends on whether `node` is 0 (relation "!=") or is positive ("<")."""

    def __init__(self, node: Node, relation: str, *, usual: bool = True) -> None:
        self.node = node
        self.relation = relation
        self.usual = usual
        """Whether the relation holds in the case where the logarithm at hand is real."""


class Stuck(Exception):
    """No rule applies; the message says why."""


_pattern = cache(parse_formula)


class Numbers:
    """Complex arithmetic in one case, whose facts the normaliser holds."""

    def __init__(self, normaliser: Normaliser) -> None:
        self.n = normaliser
        self.zero, self.one = normaliser(number(0)), normaliser(number(1))

    def simplified(self, text: str, **values: Formula) -> tuple[Node, Simplified]:
        """Fill in a pattern, and return its normal form with the equation."""
        formula = substitute(_pattern(text), values)
        return self.n(formula), Simplified(formula)

    def parts(self, z: Number) -> Parts:
        """Return the real and imaginary parts."""
        p, q, a, b = z
        if a is self.zero and b is self.zero:
            return Parts(p, q, Because("Symbolic.parts_plain", p, q))
        if q is self.zero and b is self.zero:
            x, why = self.simplified("p * exp(a)", p=p, a=a)
            return Parts(x, self.zero, Because("Symbolic.parts_real", p, a, why))
        x, real = self.simplified("(p * cos(b) - q * sin(b)) * exp(a)", **z._asdict())
        y, imaginary = self.simplified("(p * sin(b) + q * cos(b)) * exp(a)", **z._asdict())
        return Parts(x, y, Because("Symbolic.parts", *z, real, imaginary))

    def zero_test(self, z: Number) -> tuple[bool, Because]:
        """Tell whether a number is 0, with the proof of that or of the contrary."""
        p, q, a, b = z
        if self.n.has(p, s.NONZERO):
            return False, Because("Symbolic.ne_zero_re", q, a, b, Condition(p, "!=", ZERO))
        if self.n.has(q, s.NONZERO):
            return False, Because("Symbolic.ne_zero_im", p, a, b, Condition(q, "!=", ZERO))
        for part in (p, q):
            if part.signs != s.NULL:
                raise Split(_vanishing_factor(part), "!=")
        zeros = Condition(p, "=", ZERO), Condition(q, "=", ZERO)
        return True, Because("Symbolic.eq_zero", a, b, *zeros)

    def divide(self, z: Number, w: Number) -> tuple[Number, Because]:
        """Return z / w, for w other than 0."""
        values = dict(zip("pqabrscd", (*z, *w), strict=True))
        given: tuple[Node, ...]
        if w.q is self.zero:
            lemma, given, front = "div_real", (*z, w.p, w.a, w.b), ("p / r", "q / r")
        elif w.p is self.zero:
            lemma, given, front = "div_imag", (*z, w.q, w.a, w.b), ("q / s", "-1 * (p / s)")
        else:
            lemma, given = "div", (*z, *w)
            front = ("(p * r + q * s) / (r^2 + s^2)", "(q * r - p * s) / (r^2 + s^2)")
        results = [self.simplified(text, **values) for text in (*front, "a - c", "b - d")]
        nodes, reasons = zip(*results, strict=True)
        return Number(*nodes), Because(f"Symbolic.{lemma}", *given, *reasons)

    def subtract(self, z: Number, w: Parts) -> tuple[Number, Because]:
        """Return z − w."""
        zero = self.zero
        circling = z[:3] == (self.one, zero, zero) and w.im is zero and not _is_turns(z.b)
        if circling and w.re.op == "num" and abs(w.re.data) == 1:
            half, halved = self.simplified("b / 2", b=z.b)
            plus = w.re.data < 0
            size, why = self.simplified("2 * cos(h)" if plus else "2 * sin(h)", h=half)
            lemma = f"Symbolic.circle_{'add' if plus else 'sub'}_one"
            front = (size, zero) if plus else (zero, size)
            return Number(*front, zero, half), Because(lemma, z.b, halved, why)
        x, y, why_parts = self.parts(z)
        p, real = self.simplified("x - m", x=x, m=w.re)
        q, imaginary = self.simplified("y - t", y=y, t=w.im)
        return Number(p, q, zero, zero), Because(
            "Symbolic.sub", w.re, w.im, why_parts, real, imaginary
        )

    def angle(self, p: Node, q: Node) -> Parts | None:
        """Return Log(p + qi) with its `Angle`, if the number is known to be off the cut."""
        n = self.n
        if q is self.zero:
            if not n.has(p, s.POSITIVE):
                return None
            m, why = self.simplified("log(p)", p=p)
            return Parts(m, q, Because("Symbolic.angle_pos", Condition(ZERO, "<", p), why))
        unit = Condition(self.simplified("p^2 + q^2", p=p, q=q)[1].formula, "=", number(1))
        if not (p.closed and q.closed) and n.has(p, s.NONNEGATIVE) and n(unit.left) is self.one:
            phi, why = self.simplified("arcsin(q)", q=q)
            reason = Because("Symbolic.angle_unit", Condition(ZERO, "<=", p), unit, why)
            return Parts(self.zero, phi, reason)
        for lemma, known, text in (
            ("right", Condition(ZERO, "<", p), "arctan(q / p)"),
            ("above", Condition(ZERO, "<", q), "pi / 2 - arctan(p / q)"),
            ("below", Condition(q, "<", ZERO), "-(pi / 2) - arctan(p / q)"),
        ):
            if n.holds(known):
                m, size = self.simplified("log(p^2 + q^2) / 2", p=p, q=q)
                phi, why = self.simplified(text, p=p, q=q)
                return Parts(m, phi, Because(f"Symbolic.angle_{lemma}", known, size, why))
        return None

    def log(self, z: Number) -> Parts:
        """Return the principal logarithm of a number other than 0."""
        p, q, a, b = z
        if angle := self.angle(p, q):
            m, phi, why = angle
            polar = Because("Symbolic.Angle.eq", why)
        elif q is self.zero and self.n.has(p, s.NEGATIVE):
            (m, size), phi = self.simplified("log(-p)", p=p), self.n(Formula("pi"))
            polar = Because("Symbolic.exp_neg_axis", Condition(p, "<", ZERO), size)
        else:
            raise self._sign_split(p) if q.signs == s.NULL else self._zero_or_sign_split(q)
        x, real = self.simplified("a + m", a=a, m=m)
        if angle and b is self.zero:
            return Parts(x, phi, Because("Symbolic.log_plain", a, angle.why, real))
        turns = _whole_turns(self.simplified("b + f", b=b, f=phi)[0])
        theta, turned = self.simplified("b + f - 2 * k * pi", b=b, f=phi, k=number(turns))
        pi = Formula("pi")
        strip = Condition(apply("neg", pi), "<", theta), Condition(theta, "<=", pi)
        if not theta.closed:
            self.n.use(within_strip, x=theta)
        for side in strip:
            self.demand(side, "the angle of a logarithm's argument may pass the cut")
        reasons = real, Whole(turns), turned, *strip
        return Parts(x, theta, Because("Symbolic.log_turned", a, b, polar, *reasons))

    def _zero_or_sign_split(self, node: Node) -> Split:
        if node.signs & s.NULL:
            return Split(_vanishing_factor(node), "!=")
        return self._sign_split(node)

    def _sign_split(self, node: Node) -> Split:
        """Split on the one factor whose sign is open, or else on the whole product."""
        scale, monomial = node.split()
        odd = [base for base, exponent in monomial.factors() if exponent & 1] if monomial else []
        unsettled = [b for b in odd if not (self.n.has(b, s.POSITIVE) or self.n.has(b, s.NEGATIVE))]
        if len(unsettled) != 1:
            return Split(node, "<")
        negatives = sum(base.signs == s.NEGATIVE for base in odd) + (scale < 0)
        return Split(unsettled[0], "<", usual=negatives % 2 == 0)

    def demand(self, side: Condition, failure: str) -> None:
        """See that an inequality holds, and divide the case if that is open."""
        subject, mask = self.n.signed(side)
        gap = self.n(subject)
        if gap.signs & ~mask:
            self.n.enclose(gap)
        if not gap.signs & mask:
            raise Stuck(failure)
        if gap.signs & ~mask:
            raise Split(gap, "<")


def _vanishing_factor(node: Node) -> Node:
    """Return the first factor that may be 0."""
    monomial = node.split()[1] or node
    return next((base for base, _ in monomial.factors() if base.signs & s.NULL), node)


def _is_turns(angle: Node) -> bool:
    """Tell whether an angle is a rational multiple of π."""
    scale, monomial = angle.split()
    return monomial.op == "pi" if monomial else not scale


def _whole_turns(angle: Node) -> int:
    """Guess how many whole turns take an angle into (−π, π]."""
    if not angle.closed or _is_turns(angle):
        return math.ceil(Fraction(turns_in(angle) - 1) / 2)
    ctx = context(512)
    try:
        return int(ctx.ceil((Reference(ctx, {})(spelled_out(angle)) / ctx.pi - 1) / 2))
    except ArithmeticError:
        raise Stuck("an angle is too large") from None
