"""Rules that never take Log 0, and the conditions under which the ordinary rules do not.

They shift by `gamma`, a constant that is not real: for real x, neither gamma − x nor gamma·x can be
a value at which a gate would meet 0. `EmlLean/Rules/Shift.lean` has the lemmas.
"""

from __future__ import annotations

from pyeml.rules import arithmetic as r
from pyeml.rules import circle
from pyeml.rules import gates as g
from pyeml.rules.fractions import FRACTIONS
from pyeml.rules.identities import identity
from pyeml.rules.rule import Rule, Step, finite, named, rule

for _always in (
    *(g.one, g.logflog_one, g.exp_zero, g.logflip_zero, g.half_turn),
    *(g.val_of_log, g.log_of_loglog, g.flog_of_logflog, g.flip_of_logflip, g.exp_of_val),
    *(g.log_of_flog, g.cflip_of_exp, g.cval_of_flip, g.clog_exp, g.cloglog_exp, g.val_exp),
    *(g.exp_log, g.cflip_log, g.csub_log, g.csub, g.cadd, g.cdiff, g.cexp_sub, g.cdiv, g.cquot),
    *(r.flip_of_exp, r.val_of_flip, r.log_exp, r.sub, r.add, r.diff, r.div, r.quot, r.neg),
    *(r.flip_zero, r.minus_one, r.flip_two, r.two, r.logflog_two, r.loglog_exp),
    *FRACTIONS.values(),
    *(circle.loglog_minus_i, circle.minus_i, circle.logflog_minus_i, circle.i, circle.pi),
):
    finite(_always)
finite(g.flog_of_val, "z != 0")
finite(g.flog_of_log, "z != 0")
finite(g.loglog_of_log, "z != 1")
finite(g.logflog_of_flog, "z != exp(exp(1))")
finite(g.logflip_of_flip, "z != exp(1)")
finite(g.cmul, "w != 0")
finite(g.unit_ipow, "x != 1")
finite(r.mul, "y != 0")

a, b, c = named("a"), named("b"), named("c")
_REAL = ("strip_ofReal",)


def _rule(name: str, holes: str, yields: str, body: Step, *needs: str) -> Rule:
    return finite(rule(f"finite_{name}", holes, yields, body, *needs))


def _less(minuend: Step, subtrahend: Step, in_strip: str) -> Step:
    return g.csub(r.log_of_val(minuend), g.exp_of_val(subtrahend), by=(in_strip,))


def _log_product(left: Step, right: Step) -> Step:
    return g.log_of_flog(g.cmul(left, right))


_log_e = r.log_exp(g.one())
_negative = r.sub(_log_e, g.exp_of_val(g.val_exp(g.exp_of_val(g.val_exp(g.exp_of_val(g.one()))))))
_below = g.csub_log(_log_e, _negative, by=("negative_ne",))
gamma = _rule("gamma", "", "val gamma", g.csub_log(_log_e, _below, by=("below_ne",)))
_logflog_gamma = r.logflog_of_val(gamma())

# Sums are kept as gamma minus their value.
shift = _rule("shift", "exp x", "val gamma - x", g.csub(r.log_of_val(gamma()), a, by=_REAL))
shift_add = _rule(
    "shift_add",
    "val gamma - x; exp y",
    "val gamma - (x + y)",
    g.csub(r.log_of_val(a), b, by=_REAL).because("shift_sub"),
)
shift_diff = _rule(
    "shift_diff",
    "val gamma - y; val gamma - x",
    "val x - y",
    _less(a, b, "strip_shift").because("shift_sub_shift"),
)
unshift = _rule(
    "unshift",
    "val gamma - x",
    "val x",
    _less(gamma(), a, "strip_shift").because("sub_sub_cancel _ _"),
)
unshift_neg = _rule(
    "unshift_neg",
    "val gamma - x",
    "val -x",
    _less(a, gamma(), "strip_gamma").because("shift_sub_gamma"),
)

# Products of numbers other than 0 are kept with gamma as one more factor.
tilt = _rule("tilt", "val x", "flog gamma * x", g.cmul(_logflog_gamma, a), "x != 0")
tilt_mul = _rule(
    "tilt_mul",
    "flog gamma * x; val y",
    "flog gamma * (x * y)",
    g.cmul(g.logflog_of_flog(a), b).because("tilt_assoc"),
    "x != 0",
    "y != 0",
)
tilt_quot = _rule(
    "tilt_quot",
    "flog gamma * y; flog gamma * x",
    "log x / y",
    g.cquot(g.logflog_of_flog(a), b, by=("tilt_ne h1",)).because("tilt_div"),
    "y != 0",
)
untilt = _rule(
    "untilt",
    "flog gamma * x",
    "log x",
    g.cquot(_logflog_gamma, a, by=("gamma_ne",)).because("tilt_div_gamma"),
)

# Where a factor may be 0: xy = (gamma − x)(gamma − y) − gamma·(gamma − x − y).
_cross = g.val_of_log(_log_product(_logflog_gamma, shift_add(a, c)))
shifted_mul = _rule(
    "shifted_mul",
    "val gamma - x; val gamma - y; exp y",
    "exp x * y",
    g.cexp_sub(_log_product(r.logflog_of_val(a), b), g.exp_of_val(_cross)).because("shift_mul"),
)
# x/y = (gamma·y + x)/y − gamma. The quotient passes through no exponential, so it may be large.
_raised = g.csub(g.log_of_flog(tilt(b, by=("h1",))), g.exp_of_val(unshift_neg(shift(a))), by=_REAL)
_loglog_raised = g.loglog_of_log(r.log_of_val(_raised), by=("raised_ne h1",))
shifted_div = _rule(
    "shifted_div",
    "exp x; val y",
    "val x / y",
    g.csub(
        g.cdiv(_loglog_raised, b, by=("ofReal_ne h1",)), g.exp_of_val(gamma()), by=("strip_gamma",)
    ).because("raised_div h1"),
    "y != 0",
)

# The circular functions shift by −i instead: ix = −i·(−i − x) + 1.
_logflog_unit = circle.logflog_minus_i()


def _lowered(exp_x: Step) -> Step:
    return g.csub(g.log_of_loglog(circle.loglog_minus_i()), exp_x, by=_REAL)


_turn = g.csub(_log_product(_logflog_unit, _lowered(a)), g.exp_of_val(r.minus_one()), by=_REAL)
shifted_turn = _rule(
    "shifted_turn", "exp x", "log exp(x * i)", g.clog_exp(_turn.because("lowered_turn"))
)
_on_circle = g.val_of_log(shifted_turn(a))


def _over_circle(loglog: Step) -> Step:
    return g.exp_of_val(g.val_of_log(g.cdiv(loglog, _on_circle, by=("Complex.exp_ne_zero _",))))


_loglog_minus_one = g.loglog_of_log(r.log_of_val(r.minus_one()), by=("minus_one_ne",))
shifted_cos = _rule(
    "shifted_cos",
    "exp x",
    "val 2 * cos(x)",
    g.csub(shifted_turn(a), _over_circle(_loglog_minus_one), by=("strip_minus_one_div",)).because(
        "cos_by_quotient"
    ),
)
shifted_sin = _rule(
    "shifted_sin",
    "exp x",
    "val 2 * sin(x)",
    g.csub(
        _log_product(_logflog_unit, _on_circle),
        _over_circle(circle.loglog_minus_i()),
        by=("strip_minus_i_div",),
    ).because("sin_by_quotient"),
)


def _turned_log(exp_x: Step) -> Step:
    flipped = g.cflip_log(_lowered(exp_x), by=("minus_i_sub_ne",))
    return _log_product(_logflog_unit, g.cval_of_flip(flipped, by=("strip_log_lowered",)))


shifted_arctan = _rule(
    "shifted_arctan",
    "exp x; exp -x",
    "exp 2 * arctan(x)",
    g.cexp_sub(_turned_log(b), g.exp_of_val(g.val_of_log(_turned_log(a)))).because(
        "arctan_by_logs"
    ),
)

_INSIDE = "-1 < x; x < 1"
INTERIOR = {
    "arcsin": identity(
        "finite_arcsin", "arcsin(x) = arctan(x / sqrt(1 - x^2))", _INSIDE, "0 < 1 - x^2"
    ),
    "arccos": identity(
        "finite_arccos", "arccos(x) = pi / 2 - arctan(x / sqrt(1 - x^2))", _INSIDE, "0 < 1 - x^2"
    ),
    "arcosh": identity("finite_arcosh", "x = x", "1 < x", "0 < x^2 - 1"),
}
"""What holds once the ends of these functions' domains are left out."""

KINKS = {
    **dict.fromkeys(("sqrt", "rpow"), ("0 < x",)),
    **dict.fromkeys(("arcsin", "arccos"), ("-1 < x", "x < 1")),
    **dict.fromkeys(("abs", "relu"), ("x != 0",)),
    **dict.fromkeys(("min", "max"), ("x != y",)),
    "arcosh": ("1 < x",),
    "hypot": ("0 < x^2 + y^2",),
}
"""The conditions that keep each function off its kinks and branch points."""
