"""Small fractions, as `search --robust` found them.

The leaf 1 is a logarithm of a logarithm of E = exp(e), so E divided by anything costs two nodes.
Each rule builds a multiple of E by subtraction, and divides E by it.
"""

from __future__ import annotations

from fractions import Fraction

from pyeml.rules import arithmetic as r
from pyeml.rules import gates as g
from pyeml.rules.rule import Rule, Step, rule

_BY_ALGEBRA = "by with_exp_e"
_loglog_whole = r.loglog_exp(r.log_exp(g.one()))
_log_whole = g.log_of_loglog(_loglog_whole)
_whole = g.val_of_log(_log_whole)


def _over(divisor: Step) -> Step:
    """A logarithm of E over a number."""
    return r.div(_loglog_whole, divisor, by=(_BY_ALGEBRA,))


def _minus(logarithm: Step, value: Step) -> Step:
    return r.sub(logarithm, g.exp_of_val(value))


def _fraction(name: str, value: Fraction, multiple: Step) -> tuple[Fraction, Rule]:
    body = _over(multiple).because(f"congrArg Complex.ofReal ({_BY_ALGEBRA})")
    return value, rule(name, "", f"log {value}", body)


_log_negated = _over(r.minus_one())
_minus_twice = _minus(_log_negated, _whole)
_minus_half = _minus(_over(r.two()), _whole)

FRACTIONS = dict(
    [
        _fraction("half", Fraction(1, 2), _minus(_log_whole, g.val_of_log(_log_negated))),
        _fraction("minus_half", Fraction(-1, 2), _minus_twice),
        _fraction("third", Fraction(1, 3), _minus(_log_whole, _minus_twice)),
        _fraction("two_thirds", Fraction(2, 3), _minus(_log_whole, _minus_half)),
    ]
)
"""The rule for each."""
