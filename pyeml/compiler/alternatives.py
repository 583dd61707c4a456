"""Equal formulas that may or may not have a smaller tree. The tiler tries both."""

from __future__ import annotations

from pyeml.compiler.nodes import Node
from pyeml.compiler.normaliser import Normaliser
from pyeml.compiler.rewrites import exp_plus
from pyeml.formulas.formula import Formula, apply, power
from pyeml.rules import identities as by

_FACTORED_TERMS = 24
"""Longer sums are not searched for common factors, which keeps the time linear."""
_REGROUPED_FACTORS = 24


def product_alternative(n: Normaliser, node: Node) -> Formula | None:
    """Regroup some factors of a product."""
    scale, monomial = node.split()
    if monomial is None or monomial.op != "product" or len(monomial.args) > _REGROUPED_FACTORS:
        return None
    exponents = dict(monomial.factors())
    for base, exponent in exponents.items():
        if base.op in ("sum", "sin", "sqrt") and (
            found := _regrouped(n, base, exponent, exponents)
        ):
            replacement, times, used = found
            n.carry_signs(replacement)
            rest = {b: k - times * used.get(b, 0) for b, k in exponents.items()}
            return apply("mul", power(replacement, times), n.nodes.product(scale, rest))
    return None


def _regrouped(
    n: Normaliser, base: Node, exponent: int, exponents: dict[Node, int]
) -> tuple[Formula, int, dict[Node, int]] | None:
    """Return an identity's step, how often it is a factor, and the bases that it stands for."""
    found, times, used = None, exponent, {base: 1}
    if base.op == "sum":
        x = exp_plus(base, 1)
        if x and exponent == -1 and x.split()[0] < 0:
            found = n.use(by.logistic, x=x, y=base)
    elif base.op == "sin":
        (x,) = base.args
        if exponent % 2 == 0:
            found, times, used = n.use(by.sin_squared, x=x), exponent // 2, {base: 2}
        elif exponents.get(cos := n.nodes.make("cos", (x,))) == exponent:
            found, used[cos] = n.use(by.sin_cos, x=x), 1
    else:
        roots = [b for b, k in exponents.items() if b.op == "sqrt" and k == exponent]
        if len(roots) > 1 and roots[0] is base:
            found, used[roots[1]] = n.use(by.sqrt_mul, x=base.args[0], y=roots[1].args[0]), 1
    return (found, times, used) if found else None


def sum_alternative(n: Normaliser, node: Node) -> Formula | None:
    """Take the common factor out of the last two terms that have one.

    Done again and again, this brings a polynomial to Horner's form.
    """
    if not 1 < len(node.args) <= _FACTORED_TERMS:
        return None
    terms = dict(zip(node.args, node.data[1], strict=True))
    holders: dict[object, list[tuple[int, Node]]] = {}
    for term in terms:
        for base, exponent in term.factors():
            holders.setdefault((base, exponent > 0), []).append((abs(exponent), term))
    for term, coefficient in terms.items():
        if abs(coefficient) != 1:
            holders.setdefault(abs(coefficient), []).append((0, term))
    shared = max(holders.values(), key=len)
    if len(shared) < 2:
        return None
    (_, u), (_, v) = sorted(shared, key=lambda item: item[0])[-2:]
    other = dict(v.factors())
    common = {b: min(k, other[b], key=abs) for b, k in u.factors() if k * other.get(b, 0) > 0}
    scale = terms[u] if abs(terms[u]) == abs(terms[v]) else 1
    x, y = (
        n.nodes.product(
            terms[t] if scale == 1 else int(terms[t] / scale),
            {b: k - common.get(b, 0) for b, k in t.factors()},
        )
        for t in (u, v)
    )
    values = {"u": n.nodes.scaled(terms[u], u), "v": n.nodes.scaled(terms[v], v), "x": x, "y": y}
    found = n.use(by.common_factor, k=n.nodes.product(scale, common), **values)
    return found and apply("add", found, n.nodes.sum(node.data[0], {**terms, u: 0, v: 0}))
