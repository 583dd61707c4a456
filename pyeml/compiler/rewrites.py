"""Choosing the identity, if any, that simplifies a node."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from math import isqrt

from pyeml import limits
from pyeml.compiler.nodes import Node
from pyeml.compiler.normaliser import Normaliser
from pyeml.formulas.formula import Formula, Rational, apply, number, power, rational
from pyeml.rules import identities as by


def find_rewrite(n: Normaliser, node: Node) -> Formula | None:
    """Return an equal formula that is cheaper, or that has only functions with rules."""
    if node.op in by.EXPANSIONS:
        expansion = n.use(by.EXPANSIONS[node.op], **dict(zip("xy", node.args, strict=False)))
        assert expansion, "a function's domain holds the conditions of its expansion"
        return expansion
    finder = _FINDERS.get(node.op)
    return (finder and finder(n, node)) or _special_value(n, node)


def find_late_rewrite(n: Normaliser, node: Node) -> Formula | None:
    """Like `find_rewrite`, for a root or a power, once every sign of the domain is known."""
    if node.op == "sqrt":
        return _sqrt(n, node) or n.use(by.sqrt_positive, x=node.args[0])
    return _rpow(n, node) if node.op == "rpow" else None


def _special_value(n: Normaliser, node: Node) -> Formula | None:
    monomial = node.args[0].split()[1]
    if node.op not in ("sum", "product") and monomial is None:
        for identity in by.SPECIAL_VALUES:
            if identity.left == f"{node.op}(x)" and (found := n.use(identity, x=node.args[0])):
                return found
    return None


def turns_in(angle: Node) -> Rational:
    """Return the coefficient of π in a sum."""
    if angle.op == "sum":
        return sum(c for c, term in zip(angle.data[1], angle.args, strict=True) if term.op == "pi")
    return int(angle.op == "pi")


def _circular(n: Normaliser, node: Node) -> Formula | None:
    """Take multiples of π/2 out of the angle of a sine or a cosine."""
    (x,) = node.args
    turns = turns_in(x)
    if not turns or turns.denominator > 2:
        return None
    whole = turns // 2
    y = n(apply("sub", x, apply("mul", number(2 * whole or Fraction(1, 2)), Formula("pi"))))
    if whole:
        return n.use(by.WHOLE_TURNS[node.op], x=x, y=y, k=number(whole), n=number(whole))
    return n.use(by.QUARTER_TURNS[node.op], x=x, y=y)


def _exp(n: Normaliser, node: Node) -> Formula | None:
    (x,) = node.args
    return n.use(by.exp_log, x=x.args[0]) if x.op == "log" else None


def _log(n: Normaliser, node: Node) -> Formula | None:
    (k,) = node.args
    if k.op == "exp":
        return n.use(by.log_exp, x=k.args[0])
    if k.op == "product" and k.data in ((1, -1), (-1, 1)):
        x, y = k.args[:: k.data[0]]
        return n.use(by.log_ratio, x=x, y=y, k=k)
    return None


def _sqrt(n: Normaliser, node: Node) -> Formula | None:
    """Take the root of a square whose sign is known."""
    (x,) = node.args
    scale, monomial = x.split()
    factors = monomial.factors() if monomial else []
    if scale < 0 or any(exponent & 1 for _, exponent in factors):
        return None
    root = rational(Fraction(isqrt(scale.numerator), isqrt(scale.denominator)))
    if root * root != scale:
        return None
    y: Formula = n.nodes.number(root)
    for base, exponent in factors:
        y = apply("mul", y, power(base, exponent // 2))
    return n.use(by.sqrt_square, x=x, y=n(y)) or n.use(by.sqrt_square, x=x, y=n(apply("neg", y)))


def _rpow(n: Normaliser, node: Node) -> Formula | None:
    x, y = node.args
    if y.op == "num" and y.data.denominator <= 2 and 2 * abs(y.data) <= limits.EXPONENT:
        halves = n.nodes.number(int(2 * y.data))
        return n.use(by.rpow_halves, x=x, y=y, k=halves, n=halves)
    return n.use(by.rpow_positive, x=x, y=y) or n.use(by.rpow_of_zero, x=x, y=y)


def _sum(n: Normaliser, node: Node) -> Formula | None:
    """Recognise exp(x) ± exp(−x) and π/2 − arcsin x. Otherwise see to the product inside c·m."""
    if len(node.args) == 1:
        (term,) = node.args
        fresh = term.op == "product" and term.settled is not term and not node.data[0]
        inner = _product(n, term) if fresh else None
        return inner and node.unfold(term, inner)
    terms = dict(zip(node.args, node.data[1], strict=True))
    keyed = {
        term.args[0].split() if term.op == "exp" else "pi": term
        for term in terms
        if term.op in ("exp", "pi")
    }
    for term, c in terms.items() if keyed else ():
        found = None
        if term.op == "exp":
            scale, monomial = term.args[0].split()
            rising = keyed.get((-scale, monomial)) if scale < 0 else None
            if rising and abs(terms[rising]) == abs(c):
                identity = by.exp_by_cosh if terms[rising] == c else by.exp_by_sinh
                found = n.use(identity, k=n.nodes.number(c), x=rising.args[0], y=term.args[0])
        elif term.op == "arcsin" and "pi" in keyed and 2 * terms[keyed["pi"]] == -c:
            found = n.use(by.arcsin_by_arccos, k=n.nodes.number(c), x=term.args[0])
        if found:
            return apply("add", found, n.nodes.sum(node.data[0], {**terms, term: 0}))
    return None


def square_away(n: Normaliser, product: Node) -> Formula | None:
    """Replace the square of a root, among a product's factors, by the radicand."""
    for base, exponent in product.factors():
        if base.op == "sqrt" and abs(exponent) > 1:
            squares = int(exponent / 2)
            square = n.use(by.square_sqrt, x=base.args[0])
            assert square, "a root's domain holds the condition of squaring it"
            rest = n.nodes.product(1, {**dict(product.factors()), base: exponent - 2 * squares})
            return apply("mul", power(square, squares), rest)
    return None


def _product(n: Normaliser, node: Node) -> Formula | None:
    """Square away roots, and recognise tan, cot and tanh."""
    if squared := square_away(n, node):
        return squared
    divisors = {}
    for base, exponent in node.factors():
        if exponent < 0 and base.op in ("sin", "cos", "sum"):
            divisors[base.op, base.args[0] if base.op != "sum" else exp_plus(base, 1)] = -exponent
    for base, exponent in node.factors() if divisors else ():
        x = exp_plus(base, -1) if base.op == "sum" else base.args[0] if base.args else None
        partner, identity = _QUOTIENTS.get(base.op, ("", by.sin_by_tan))
        if x and divisors.get((partner, x)) == exponent:
            values = {"x": x, "y": base} if base.op == "sum" else {"x": x}
            if found := n.use(identity, **values):
                return node.unfold(base, found)
    return None


def exp_plus(node: Node, constant: int) -> Node | None:
    """Return x if the node is exp(x) + constant."""
    matches = node.op == "sum" and node.data == (constant, (1,)) and node.args[0].op == "exp"
    return node.args[0].args[0] if matches else None


_QUOTIENTS = {
    "sin": ("cos", by.sin_by_tan),
    "cos": ("sin", by.cos_by_cot),
    "sum": ("sum", by.expm1_by_tanh),
}
_FINDERS: dict[str, Callable[[Normaliser, Node], Formula | None]] = {
    "sin": _circular,
    "cos": _circular,
    "exp": _exp,
    "log": _log,
    "sqrt": _sqrt,
    "rpow": _rpow,
    "sum": _sum,
    "product": _product,
}
