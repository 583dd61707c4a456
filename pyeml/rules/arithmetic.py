"""Rules for real arithmetic and the small constants, derived from the basic rules."""

from __future__ import annotations

from pyeml.rules import gates as g
from pyeml.rules.rule import Step, named, rule

a, b = named("a"), named("b")
_REAL = ("strip_ofReal",)
_NONZERO = ("ofReal_ne h1",)

flip_of_exp = rule("flip_of_exp", "exp x", "flip x", g.cflip_of_exp(a, by=_REAL))
val_of_flip = rule("val_of_flip", "flip x", "val x", g.cval_of_flip(a, by=_REAL))
log_exp = rule("log_exp", "val x", "log exp(x)", g.clog_exp(a).because("exp_ofReal"))
loglog_exp = rule("loglog_exp", "log x", "loglog exp(x)", g.cloglog_exp(a).because("exp_ofReal"))

sub = rule("sub", "log x; exp y", "val x - y", g.csub(a, b, by=_REAL).because("sub_ofReal"))
add = rule("add", "logflip x; exp y", "flip x + y", g.cadd(a, b, by=_REAL).because("add_ofReal"))
diff = rule("diff", "logflip y; flip x", "val x - y", g.cdiff(a, b, by=_REAL).because("sub_ofReal"))
mul = rule("mul", "logflog x; val y", "flog x * y", g.cmul(a, b).because("mul_ofReal"))
div = rule(
    "div", "loglog x; val y", "log x / y", g.cdiv(a, b, by=_NONZERO).because("div_ofReal"), "y != 0"
)
quot = rule(
    "quot",
    "logflog y; flog x",
    "log x / y",
    g.cquot(a, b, by=_NONZERO).because("div_ofReal"),
    "y != 0",
)


def log_of_val(step: Step) -> Step:
    """The 7-node logarithm."""
    return g.log_of_flog(g.flog_of_val(step))


def logflog_of_val(step: Step) -> Step:
    """Prepare a number to be multiplied, or to divide another."""
    return g.logflog_of_flog(g.flog_of_val(step))


flip_zero = rule("flip_zero", "", "flip 0", g.flip_of_logflip(g.logflip_zero()))
neg = rule("neg", "logflip x", "val -x", diff(a, flip_zero()).because("zero_sub_ofReal"))

_exp_one = g.exp_of_val(g.one())
_logflip_one = g.logflip_of_flip(flip_of_exp(_exp_one))
minus_one = rule("minus_one", "", "val -1", neg(_logflip_one))
flip_two = rule("flip_two", "", "flip 2", add(_logflip_one, _exp_one).because("one_add_one"))
two = rule("two", "", "val 2", val_of_flip(flip_two()))
logflog_two = rule("logflog_two", "", "logflog 2", logflog_of_val(two()))


def complex_root(step: Step) -> Step:
    """The principal square root."""
    return g.csqrt(g.flog_of_val(two()), logflog_two(), step)


sqrt = rule(
    "sqrt",
    "val x",
    "log sqrt(x)",
    complex_root(a).because("(Complex.ofReal_sqrt h1).symm"),
    "0 <= x",
)
