"""Choosing the identity that expands a node, so that equal formulas tend to one normal form.

Roots and powers become exponentials, exponentials of sums become products, and logarithms of
products become sums.
"""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import reduce

from pyeml.compiler import rewrites
from pyeml.compiler.nodes import Node
from pyeml.compiler.normaliser import Normaliser
from pyeml.formulas.formula import Formula, Rational, apply, number, power
from pyeml.rules import expansions as by
from pyeml.rules import signs as s
from pyeml.rules.identities import log_exp

_POWERS = 16
"""The logarithm of a higher power is left whole."""
_PRIMES = (2, 3, 5, 7, 11, 13)
_MULTIPLES = 10_000


def find_expansion(n: Normaliser, node: Node) -> Formula | None:
    """Return an equal formula that is nearer to the expanded form."""
    if node.op in by.DEFINITIONS:
        return n.use(by.DEFINITIONS[node.op], x=node.args[0])
    if node.op in _FINDERS:
        return _FINDERS[node.op](n, node)
    found = rewrites.find_rewrite(n, node) or rewrites.find_late_rewrite(n, node)
    if not found and node.op in by.SYMMETRIES and _leading(node.args[0]) < 0:
        (x,) = node.args
        return n.use(by.SYMMETRIES[node.op], x=x, y=n(apply("neg", x)))
    return found


def terms_of(node: Node) -> list[tuple[Rational, Node | None]]:
    """List the coefficients and terms of any node, as a sum. The constant's term is None."""
    if node.op != "sum":
        return [node.split()]
    terms: list[tuple[Rational, Node | None]] = list(zip(node.data[1], node.args, strict=True))
    return terms + [(node.data[0], None)] * bool(node.data[0])


def _leading(node: Node) -> Rational:
    return terms_of(node)[0][0]


def _scaled(n: Normaliser, coefficient: Rational, term: Node | None) -> Node:
    return n.nodes.scaled(coefficient, term) if term else n.nodes.number(coefficient)


def _distributed(n: Normaliser, node: Node) -> Formula:
    """Spell a sum with each coefficient taken into the sum that it multiplies."""
    parts = [
        _scaled(n, c * inner, term)
        for c, outer in terms_of(node)
        for inner, term in (terms_of(outer) if outer else [(1, None)])
    ]
    return reduce(lambda a, b: apply("add", a, b), parts, number(0))


def _nested(node: Node) -> bool:
    return node.op == "sum" and any(term.op == "sum" for term in node.args)


def _sum(n: Normaliser, node: Node) -> Formula | None:
    if node.split()[1] is node:
        return _distributed(n, node) if _nested(node) else _multiplied_out(n, node)
    (term,) = node.args
    inner = _product(n, term) if term.op == "product" else None
    return inner and node.unfold(term, inner)


def _multiplied_out(n: Normaliser, node: Node) -> Formula | None:
    """Open u·(x + y) in a sum, if u·x or u·y then joins another term."""
    for term in node.args:
        for v, exponent in term.factors() if term.op == "product" else ():
            if exponent == 1 and len(terms_of(v)) == 2:
                u = n(apply("div", term, v))
                x, y = (_scaled(n, *part) for part in terms_of(v))
                if any(n(apply("mul", u, part)).split()[1] in node.args for part in (x, y)):
                    opened = n.use(by.distribute, k=term, u=u, v=v, x=x, y=y)
                    return opened and node.unfold(term, opened)
    return None


def _product(n: Normaliser, node: Node) -> Formula | None:
    """Take exp(x/q)^q back to exp(x), and the square of a root to its radicand."""
    for base, exponent in node.factors():
        q = base.args[0].split()[0].denominator if base.op == "exp" else 1
        if 1 < q <= abs(exponent):
            whole = n.use(by.power_of_exp, x=base.args[0], k=number(q), n=number(q))
            times = int(exponent / q)
            rest = n.nodes.product(1, {**dict(node.factors()), base: exponent - q * times})
            return whole and apply("mul", power(whole, times), rest)
    return rewrites.square_away(n, node)


def _exp(n: Normaliser, node: Node) -> Formula | None:
    (k,) = node.args
    terms = terms_of(n(_distributed(n, k)) if _nested(k) else k)
    if len(terms) > 1:
        half = len(terms) // 2
        x, y = (
            n(reduce(lambda a, b: apply("add", a, b), [_scaled(n, *t) for t in part], number(0)))
            for part in (terms[:half], terms[half:])
        )
        return n.use(by.exp_of_sum, k=k, x=x, y=y)
    ((c, term),) = terms
    if c.numerator in (0, 1) or abs(c.numerator) > _MULTIPLES:
        return rewrites.find_rewrite(n, node)
    times, x = number(c.numerator), _scaled(n, Fraction(1, c.denominator), term)
    return n.use(by.exp_of_multiple, x=x, y=k, k=times, n=times)


def _log(n: Normaliser, node: Node) -> Formula | None:
    (k,) = node.args
    scale, monomial = k.split()
    if k.op == "exp":
        return n.use(log_exp, x=k.args[0])
    factors = monomial.factors() if monomial else []
    inverted = all(exponent < 0 for _, exponent in factors) and abs(scale.numerator) == 1
    if inverted and (factors or scale.denominator > 1):
        return n.use(by.log_of_inverse, k=k, x=n(apply("div", number(1), k)))
    if scale == -1 and _nested(k):
        return n.use(by.log_of_product, k=k, x=n(_distributed(n, k)), y=number(1))
    for x in _positive_factors(n, scale, factors):
        y = n(apply("div", k, x))
        if not (y.op == "num" and y.data == 1):
            return n.use(by.log_of_product, k=k, x=x, y=y)
    return None if factors else rewrites.find_rewrite(n, node)


def _positive_factors(
    n: Normaliser, scale: Rational, factors: list[tuple[Node, int]]
) -> list[Node]:
    """List the positive numbers that could be split off a product."""
    top, bottom = abs(scale.numerator), scale.denominator
    numbers: list[Rational] = [Fraction(top, bottom)] if factors else []
    numbers.append(Fraction(1, bottom))
    numbers += [p for p in _PRIMES if top % p == 0 and top < 2**_POWERS]
    found = [n(number(value)) for value in numbers if value != 1]
    for base, exponent in factors:
        if abs(exponent) <= _POWERS and (n.has(base, s.POSITIVE) or n.has(base, s.NEGATIVE)):
            size = base if base.signs == s.POSITIVE else n.nodes.scaled(-1, base)
            found.append(n(power(size, 1 if exponent > 0 else -1)))
    return found


_FINDERS: dict[str, Callable[[Normaliser, Node], Formula | None]] = {
    "sum": _sum,
    "product": _product,
    "exp": _exp,
    "log": _log,
}
