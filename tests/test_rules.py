"""One test over the whole rule table, and one over the identities, against mpmath."""

import itertools

import pytest

from pyeml.formulas.formula import number
from pyeml.numerics.gatewise import context, mpmath_value
from pyeml.numerics.reference import Reference
from pyeml.rules.patterns import condition, instantiate, parameters
from pyeml.rules.rule import FORM_NAMES
from pyeml.rules.table import IDENTITIES, TABLE

mp = context(200)
REALS = [0, 1, -1, 2, 3, 0.5, -0.75]
VALUES = {"z": [*REALS, 0.5 - 2j], "w": [*REALS, -1 + 0.25j], "n": [1, 2, 3, -1]}


def log(z):
    return mp.log(z) if z else mp.ninf


def exp(z):
    return mp.zero if mp.re(z) == mp.ninf else mp.exp(z)


ENCODE = {
    "val": lambda z: z,
    "log": log,
    "loglog": lambda z: log(mp.log(z)),
    "flog": lambda z: mp.e - log(z),
    "logflog": lambda z: log(mp.e - log(z)),
    "exp": exp,
    "flip": lambda z: mp.e - z,
    "logflip": lambda z: log(mp.e - z),
}
DECODE = {
    "val": lambda v: v,
    "log": exp,
    "loglog": lambda v: exp(exp(v)),
    "flog": lambda v: exp(mp.e - v),
    "logflog": lambda v: exp(mp.e - exp(mp.re(v) if mp.isinf(v) else v)),
    "exp": log,
    "flip": lambda v: mp.e - v,
    "logflip": lambda v: mp.e - exp(v),
}


class Patterns(Reference):
    """mpmath's values, with the two names that only patterns use."""

    def _step(self, step, args):
        if step.op == "gamma":
            return mp.e - mp.log(mp.e - mp.log(mp.e - mp.exp(mp.e)))
        if step.op == "pow_or_one":
            return mp.power(*args) if args[0] else mp.one
        return super()._step(step, args)


def value(text, point, real=False):
    return Patterns(mp, point, real=real)(instantiate(text, {"n": number(point.get("n", 0))}))


def holds(text, point):
    left, relation, _ = needed = condition(text)
    reference = Patterns(mp, point, real=False)
    try:
        if relation == "strip":
            return abs(mp.im(reference(left))) < mp.pi
        if relation == "=":
            return abs(reference(left) - reference(needed.right)) < 1e-40
        return reference.holds(needed)
    except (ZeroDivisionError, TypeError):  # Undefined, or not real.
        return False


def points(names, needs, reals=REALS):
    for values in itertools.product(*[VALUES.get(name, reals) for name in names]):
        point = dict(zip(names, values, strict=True))
        if all(holds(text, point) for text in needs):
            yield point


@pytest.mark.parametrize("rule", TABLE.values(), ids=lambda rule: rule.name)
def test_each_rule_yields_what_it_says(rule):
    names = parameters([rule.subject, *[subject for _, subject in rule.holes]], rule.needs)
    checked = 0
    for point in points(names, rule.needs):
        if rule.name in ("complex_rpow", "complex_pow_or_one") and not point["z"]:
            continue  # At this branch point only exact values agree; test_complex.py has those.
        inputs = [(FORM_NAMES[form], value(subject, point)) for form, subject in rule.holes]
        if ("loglog", 0) in inputs:  # No value stands for 0 in this form.
            continue
        holes = {name: ENCODE[form](z) for name, (form, z) in zip("abc", inputs, strict=False)}
        got, form = mpmath_value(rule.tree, holes, 200), FORM_NAMES[rule.form]
        expected = value(rule.subject, point)
        got, expected = (got, exp(expected)) if form == "exp" else (DECODE[form](got), expected)
        # Rounding may swap the two square roots of −1 in the rules that are made for that.
        either = rule.name in ("half_turn", "turn", "turn_back") or "minus_i" in rule.name
        error = min(abs(got - expected), abs(got + expected) if either else mp.inf)
        if rule.name == "finite_shifted_turn":
            error = min(error, abs(got - mp.conj(expected)))
        assert error < 1e-25, point
        checked += 1
    assert checked


@pytest.mark.parametrize("identity", IDENTITIES.values(), ids=lambda identity: identity.name)
def test_each_identity_holds_and_loses_no_domain(identity):
    names = identity.parameters()
    exact = any(" = " in text for text in identity.needs) and len(names) < 3
    reals = [*REALS, mp.pi, mp.pi / 2, mp.e - 1, mp.e + 1] if exact else REALS
    reals = [*REALS, 2 + 2 * mp.pi] if identity.name.endswith("_turns") else reals
    checked = 0
    for point in points(names, identity.needs, reals):
        real = not identity.name.startswith("complex_")
        try:
            expected = value(identity.left, point, real)
        except ArithmeticError:
            continue
        if not mp.isfinite(expected):
            continue
        assert abs(value(identity.right, point, real) - expected) < 1e-25 * max(1, abs(expected)), (
            point
        )
        assert all(holds(text, point) for text in identity.gives), point
        checked += 1
    assert checked
