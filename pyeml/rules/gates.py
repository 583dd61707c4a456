"""The basic rules: a few bare gates each, justified by a lemma in `EmlLean/Rules/`."""

from __future__ import annotations

from pyeml.rules.rule import rule
from pyeml.trees.tree import ONE, Tree, eml, leaf

a, b, c = map(leaf, "abc")


def _exp(t: Tree) -> Tree:
    return eml(t, ONE)


def _flip(t: Tree) -> Tree:
    """e − t, with the imaginary part of t wrapped into (−π, π]."""
    return eml(ONE, _exp(t))


def _ln(t: Tree) -> Tree:
    return _flip(eml(ONE, t))


# The leaf 1, read in four ways.
one = rule("one", "", "val 1", ONE)
logflog_one = rule("logflog_one", "", "logflog 1", ONE)
exp_zero = rule("exp_zero", "", "exp 0", ONE)
logflip_zero = rule("logflip_zero", "", "logflip 0", ONE)

# From one form of a number to another.
val_of_log = rule("val_of_log", "log z", "val z", _exp(a))
log_of_loglog = rule("log_of_loglog", "loglog z", "log z", _exp(a))
flog_of_logflog = rule("flog_of_logflog", "logflog z", "flog z", _exp(a))
flip_of_logflip = rule("flip_of_logflip", "logflip z", "flip z", _exp(a))
exp_of_val = rule("exp_of_val", "val z", "exp z", _exp(a))
flog_of_val = rule("flog_of_val", "val z", "flog z", eml(ONE, a))
log_of_flog = rule("log_of_flog", "flog z", "log z", _flip(a))
flog_of_log = rule("flog_of_log", "log z", "flog z", _flip(a))
loglog_of_log = rule("loglog_of_log", "log z", "loglog z", _ln(a), "z != 0")
logflog_of_flog = rule("logflog_of_flog", "flog z", "logflog z", _ln(a))
logflip_of_flip = rule("logflip_of_flip", "flip z", "logflip z", _ln(a))
cflip_of_exp = rule("cflip_of_exp", "exp z", "flip z", eml(ONE, a), "z in strip")
cval_of_flip = rule("cval_of_flip", "flip z", "val z", _flip(a), "z in strip")

# A form of z is another form of exp z or of log z, at little or no cost.
clog_exp = rule("clog_exp", "val z", "log exp(z)", a)
cloglog_exp = rule("cloglog_exp", "log z", "loglog exp(z)", a)
val_exp = rule("val_exp", "exp x", "val exp(x)", a)
flog_exp = rule("flog_exp", "flip x", "flog exp(x)", a)
logflog_exp = rule("logflog_exp", "logflip x", "logflog exp(x)", a)
exp_log = rule("exp_log", "val x", "exp log(x)", a, "0 < x")
val_log = rule("val_log", "flog x", "val log(x)", _flip(a), "0 < x")
cflip_log = rule("cflip_log", "val z", "flip log(z)", eml(ONE, a), "z != 0")

# The gate subtracts. Read through the forms, it also adds, multiplies and divides.
csub_log = rule("csub_log", "log z; val w", "val z - log(w)", eml(a, b), "w != 0")
csub = rule("csub", "log z; exp w", "val z - w", eml(a, b), "w in strip")
cadd = rule("cadd", "logflip z; exp w", "flip z + w", eml(a, b), "w in strip")
cdiff = rule("cdiff", "logflip w; flip z", "val z - w", eml(a, _exp(b)), "z in strip")
cexp_sub = rule("cexp_sub", "log z; exp w", "exp z - w", _exp(eml(a, b)))
cdiv = rule("cdiv", "loglog z; val w", "log z / w", eml(a, b), "w != 0")
cmul = rule("cmul", "logflog z; val w", "flog z * w", eml(a, b))
cquot = rule("cquot", "logflog w; flog z", "log z / w", eml(a, _exp(b)), "w != 0")

# Exactly −πi, but rounding may give +πi. Every use has the same result for both.
half_turn = rule("half_turn", "val -1", "val -(pi * i)", _ln(a))
angle = rule("angle", "val exp(x * -i)", "val x * -i", _ln(a), "0 <= x", "x <= pi")

# Powers multiply a logarithm. Where the base may be 0 they scale −log x, which is then +∞: the
# gates keep the sign of +∞, and lose that of −∞.
_minus_log = eml(a, c)
_power = eml(a, _exp(_exp(_flip(eml(b, _minus_log)))))
_root = eml(a, _exp(_exp(eml(b, _exp(eml(ONE, _minus_log))))))
rpow = rule("rpow", "log 0; logflog y; val x", "log x^y", _power, "x^y defined")
ipow = rule("ipow", "log 0; logflog k; val x", "log x^n", _power, "k = n", "0 < k")
root = rule("root", "log 0; logflog k; val x", "log x^(1/k)", _root, "0 <= x", "0 < k")
unit_ipow = rule("unit_ipow", "logflog k; log x", "loglog x^n", _flip(eml(a, b)), "k = n", "x != 0")
_doubled = eml(_flip(eml(a, b)), c)
square = rule("square", "logflog 2; flog x; val exp(exp(1))", "flog x^2", _doubled)
csquare = rule(
    "csquare", "logflog 2; flog z; val w", "flog z^2 * w / exp(exp(1))", _doubled, "w != 0"
)

# `search` found these two. They scale q − log x for a q that is not 0, and so need no Log 0.
_short_power = eml(a, _exp(_exp(_flip(eml(b, eml(_ln(ONE), c))))))
_short_root = eml(a, _exp(_exp(eml(b, _exp(eml(ONE, eml(_exp(ONE), c)))))))
short_rpow = rule("short_rpow", "log y; logflog y; val x", "log x^y", _short_power, "x^y defined")
csqrt = rule("csqrt", "flog 2; logflog 2; val z", "log sqrt(z)", _short_root)

# The same at complex arguments. `pow_or_one` is z^w, but 1 at z = 0 whatever w is.
cpow = rule("complex_rpow", "log 0; logflog w; val z", "log z^w", _power, "w != 0")
cipow = rule("complex_ipow", "log 0; logflog k; val z", "log z^n", _power, "k = n", "0 < k")
cpow_or_one = rule(
    "complex_pow_or_one",
    "log 0; val -w; val z",
    "loglog pow_or_one(z, w)",
    _flip(eml(_ln(eml(ONE, _minus_log)), b)),
)
