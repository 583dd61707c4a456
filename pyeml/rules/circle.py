"""Rules for π, i and the trigonometric functions.

All but `i` itself rest on `half_turn`, whose sign rounding may flip. They use it as "a square root
of −1", and give the same result for either root.
"""

from __future__ import annotations

from pyeml.rules import arithmetic as r
from pyeml.rules import gates as g
from pyeml.rules.rule import Step, named, rule

a, b = named("a"), named("b")
_half_turn = g.half_turn(r.minus_one())
_UNIT = ("minus_i_ne",)
_ON_CIRCLE = ("strip_exp_turn_back",)


def _quarter_turn(divisor: Step, turn: Step, divisor_ne: str) -> Step:
    return g.cloglog_exp(g.cquot(divisor, g.flog_of_val(turn), by=(divisor_ne,)))


def _exp(step: Step) -> Step:
    return g.val_of_log(g.clog_exp(step))


loglog_minus_i = rule(
    "loglog_minus_i",
    "",
    "loglog -i",
    _quarter_turn(r.logflog_two(), _half_turn, "two_ne").because("exp_quarter_back"),
)
_log_minus_i = g.log_of_loglog(loglog_minus_i())
minus_i = rule("minus_i", "", "val -i", g.val_of_log(_log_minus_i))
logflog_minus_i = rule(
    "logflog_minus_i", "", "logflog -i", g.logflog_of_flog(g.flog_of_log(_log_minus_i))
)

# Log(−1) has a sure sign here: the input is real in floating point too, and no exp follows.
_flip_log = g.cflip_log(r.minus_one(), by=("minus_one_ne",))
_sure_half_turn = g.cdiff(g.logflip_of_flip(_flip_log), r.flip_zero(), by=("strip_ofReal",))
_logflog_minus_two = r.logflog_of_val(r.neg(g.logflip_of_flip(r.flip_two())))
_loglog_i = _quarter_turn(_logflog_minus_two, _sure_half_turn, "minus_two_ne")
i = rule("i", "", "val i", g.val_of_log(g.log_of_loglog(_loglog_i)).because("exp_quarter"))

pi = rule(
    "pi",
    "",
    "log pi",
    g.cquot(logflog_minus_i(), g.flog_of_val(_half_turn), by=_UNIT).because("half_turn_div"),
)
inv_pi = rule(
    "inv_pi",
    "",
    "log 1 / pi",
    g.cdiv(loglog_minus_i(), _half_turn, by=("half_turn_ne",)).because("div_half_turn"),
)
_minus_pi_squared = g.cmul(r.logflog_of_val(_half_turn), _half_turn)
pi_squared = rule(
    "pi_squared",
    "",
    "flog pi^2",
    g.cmul(g.logflog_of_flog(_minus_pi_squared), r.minus_one()).because("half_turn_sq"),
)

turn = rule(
    "turn",
    "flog x",
    "val x * i",
    g.val_of_log(g.cquot(logflog_minus_i(), a, by=_UNIT)).because("div_minus_i"),
)
_turned_back = g.cmul(g.logflog_of_flog(a), minus_i())
turn_back = rule("turn_back", "flog x", "val x * -i", g.val_of_log(g.log_of_flog(_turned_back)))

# Twice the function is cheaper than the function, and the half joins a product's coefficient.
_exp_exp_back = g.exp_of_val(_exp(turn_back(a)))
_flip_circle = g.cflip_of_exp(g.exp_of_val(_exp(turn(a))), by=("strip_exp_turn",))
two_cos = rule(
    "two_cos",
    "flog x",
    "flip 2 * cos(x)",
    g.cadd(g.logflip_of_flip(_flip_circle), _exp_exp_back, by=_ON_CIRCLE).because("euler_cos"),
)
_two_i_sin = g.csub(g.clog_exp(turn(a)), _exp_exp_back, by=_ON_CIRCLE)
two_sin = rule(
    "two_sin",
    "flog x",
    "flog 2 * sin(x)",
    g.cmul(logflog_minus_i(), _two_i_sin).because("euler_sin"),
)


def _cayley(inner: Step, outer: Step, nonzero: str) -> Step:
    """−i·(2/(exp(−2ix) − inner) − outer), which holds x only once."""
    real = ("strip_ofReal",)
    divisor = g.csub(g.clog_exp(turn_back(a)), g.exp_of_val(inner), by=real)
    loglog_two = g.loglog_of_log(r.log_of_val(r.two()), by=("two_ne",))
    quotient = g.cdiv(loglog_two, divisor, by=(nonzero,))
    return g.cmul(logflog_minus_i(), g.csub(quotient, g.exp_of_val(outer), by=real))


tan = rule(
    "tan",
    "flog 2 * x",
    "flog tan(x)",
    _cayley(r.minus_one(), g.one(), "tan_divisor_ne h1").because("euler_tan h1"),
    "cos(x) != 0",
)
cot = rule(
    "cot",
    "flog 2 * x",
    "flog cot(x)",
    _cayley(g.one(), r.minus_one(), "cot_divisor_ne h1").because("euler_cot h1"),
    "sin(x) != 0",
)


def _principal_log(step: Step, nonzero: str, in_strip: str) -> Step:
    return g.cval_of_flip(g.cflip_log(step, by=(nonzero,)), by=(in_strip,))


# Log(x − i) − Log(−i − x): both arguments stay below the real axis, away from the cut.
_right = g.cval_of_flip(
    g.cadd(a, g.exp_of_val(minus_i()), by=("strip_minus_i",)), by=("strip_add_minus_i",)
)
_left = g.csub(_log_minus_i, b, by=("strip_ofReal",))
_log_right = _principal_log(_right, "add_minus_i_ne", "strip_log_add_minus_i")
_two_i_arctan = g.csub_log(r.log_of_val(_log_right), _left, by=("minus_i_sub_ne",))
two_arctan = rule(
    "two_arctan",
    "logflip x; exp x",
    "flog 2 * arctan(x)",
    g.cmul(logflog_minus_i(), _two_i_arctan).because("euler_arctan"),
)

# √(1 − x²) + ix lies on the right half of the unit circle, away from the cut.
_forward = g.csub(a, g.exp_of_val(turn_back(b)), by=("strip_turn_back h1 h2",))
_i_arcsin = _principal_log(_forward, "arc_forward_ne h1 h2", "strip_log_arc h1 h2")
arcsin = rule(
    "arcsin",
    "log sqrt(1 - x^2); flog x",
    "flog arcsin(x)",
    g.cmul(logflog_minus_i(), _i_arcsin).because("euler_arcsin h1 h2"),
    "-1 <= x",
    "x <= 1",
)

# arccos x = √(−Log² (x − √(x² − 1))) needs no i. Rounding picks the side of each cut, and with it
# the sign of the logarithm, which the square loses.
_root = g.exp_of_val(g.val_of_log(r.complex_root(a)))
_turned = g.csub(b, _root, by=("strip_arc_root h1 h2",)).because("euler_arccos h1 h2")
_angle = g.angle(_turned, by=("Real.arccos_nonneg x", "Real.arccos_le_pi x"))
_minus_exp_e = _exp(g.csub_log(g.clog_exp(g.one()), r.minus_one(), by=("minus_one_ne",)))
_squared = g.csquare(
    r.logflog_two(), g.flog_of_val(_angle), _minus_exp_e, by=("Complex.exp_ne_zero _",)
).because("turned_square")
arccos = rule(
    "arccos",
    "val x^2 - 1; log x",
    "log arccos(x)",
    r.sqrt(g.val_of_log(g.log_of_flog(_squared)), by=("sq_nonneg _",)).because(
        "root_of_square (Real.arccos_nonneg x)"
    ),
    "-1 <= x",
    "x <= 1",
)
