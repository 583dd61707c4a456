"""Other ways to write an expression, with the same values."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator

import numpy as np

from pyeml.regression.expressions import add, call, mul, power, rebuilt
from pyeml.regression.nodes import FUNCTIONS, MINUS, ONE, Expr, exact, free, parts_of, split
from pyeml.regression.tape import Array, Tape, evaluate


def _upwards(expr: Expr, change: Callable[[Expr], Expr]) -> Expr:
    if not expr.args:
        return expr
    return change(rebuilt(expr, [_upwards(argument, change) for argument in expr.args]))


def _scaled(expr: Expr, factor: float = 1.0) -> Expr:
    """Multiply each term by a free constant."""
    return add(*[mul(free(factor), term) for term in parts_of("add", expr)])


def loosened(expr: Expr) -> Expr:
    """Give each term and each argument a free coefficient. Exponents stay as they are."""

    def loosen(node: Expr) -> Expr:
        if node.op == "add":
            return _scaled(node)
        if node.op in FUNCTIONS and node.op not in ("log", "abs"):
            return call(node.op, _scaled(node.args[0]))
        return node

    return _spread(_scaled(_upwards(expr, loosen)))


def _spread(expr: Expr) -> Expr:
    """Multiply out each free constant that stands before a sum whose terms all have their own."""

    def spread(node: Expr) -> Expr:
        scale, body = split(node)
        return _scaled(body, scale.value) if _is_loose(body) else node

    return _upwards(expr, spread)


def _is_loose(expr: Expr) -> bool:
    return expr.op == "add" and all(split(term)[0].free for term in expr.args)


def _divided(total: Expr, pivot: Expr) -> tuple[Expr, Expr]:
    """Write a sum as a constant times a sum in which one term has the coefficient ±1."""
    scale, body = split(pivot)
    size = abs(scale.value) or 1.0
    rest = [mul(free(1 / size), term) for term in total.args if term is not pivot]
    return free(size), add(mul(exact(scale.value / size), body), *rest)


def gauged(expr: Expr, x: Array) -> Expr:
    """Fix the scale of each inner sum by its largest term, where a constant outside can take it."""

    def fixed(total: Expr) -> tuple[Expr, Expr]:
        return _divided(total, max(total.args, key=lambda term: np.abs(evaluate(term, x)).sum()))

    def gauge(node: Expr) -> Expr:
        if node.op == "mul" and any(map(_is_loose, node.args)):
            return mul(*[mul(*fixed(f)) if _is_loose(f) else f for f in node.args])
        if node.op == "pow" and node.args[1].is_number and _is_loose(node.args[0]):
            return mul(*[power(part, node.args[1]) for part in fixed(node.args[0])])
        if node.op == "add":
            return (
                add(*[_logs_apart(term, fixed) for term in node.args])
                if node.args[0].free
                else node
            )
        return node

    return _upwards(_spread(expr), gauge)


def _logs_apart(term: Expr, fixed: Callable[[Expr], tuple[Expr, Expr]]) -> Expr:
    scale, body = split(term)
    if body.op != "log":
        return term
    inside = body.args[0]
    parts = fixed(inside) if _is_loose(inside) else split(inside)
    if parts[0].free and parts[0].positive:
        return add(*[mul(scale, call("log", part)) for part in parts])
    return term


def regauged(expr: Expr) -> Iterator[Expr]:
    """Yield the expression with another term of an inner sum made the one without coefficient."""
    tape = Tape(expr)
    for k, op, places in tape.steps:
        node = tape.nodes[k]
        for j in places if op == "mul" else places[:1] if op == "pow" else ():
            total = tape.nodes[j]
            for term in total.args if total.op == "add" else ():
                if abs(split(term)[0].value) != 1:
                    parts = _divided(total, term)
                    if op == "mul":
                        yield tape.replaced({j: mul(*parts)})
                    elif node.args[1].is_number:
                        yield tape.replaced({k: mul(*[power(p, node.args[1]) for p in parts])})


def divided_out(expr: Expr) -> Iterator[Expr]:
    """Yield a ratio of sums as a constant plus a ratio with fewer terms above."""
    factors = parts_of("mul", expr)
    tops = [f for f in factors if f.op == "add"]
    bottoms = [f for f in factors if f.op == "pow" and f.args[1].key == MINUS.key]
    for top, bottom in itertools.product(tops, bottoms):
        above = [split(term) for term in top.args]
        below = {body.key: s.value for s, body in map(split, parts_of("add", bottom.args[0]))}
        ratios = [s.value / below[body.key] for s, body in above if below.get(body.key)]
        others = [f for f in factors if f is not top and f is not bottom]
        sizes = [abs(scale.value) for scale, _ in above]
        plain = max(sizes) < 1.05 * min(sizes)  # As in (x − y)/(x + y).
        for ratio in ratios[:3] if len(ratios) == len(below) > 1 and not plain else ():
            left = [(s.value - ratio * below.get(b.key, 0), s.value, b) for s, b in above]
            rest = add(*[mul(free(new), b) for new, old, b in left if abs(new) > abs(old) / 20])
            yield add(mul(free(ratio), *others), mul(*others, rest, bottom))


def factored(expr: Expr) -> Iterator[Expr]:
    """Yield the expression with a factor taken out of those terms of a sum that have it."""
    tape = Tape(expr)
    for k, total in enumerate(tape.nodes):
        holders: dict[str, list[tuple[Expr, Expr]]] = {}
        for term in total.args if total.op == "add" else ():
            for factor in parts_of("mul", split(term)[1]):
                if factor.varies and not factor.free:
                    holders.setdefault(factor.key, []).append((term, factor))
        for held in holders.values():
            if len(held) > 1:
                terms, common = [term for term, _ in held], held[0][1]
                rests = [
                    mul(*[f for f in parts_of("mul", term) if f is not own]) for term, own in held
                ]
                sign = MINUS if all(split(term)[0].value < 0 for term in terms) else ONE
                inner = add(*[mul(sign, rest) for rest in rests])
                others = [term for term in total.args if term not in terms]
                yield tape.replaced({k: add(mul(sign, common, inner), *others)})


def expanded(expr: Expr) -> Iterator[Expr]:
    """Yield the expression with one product multiplied out."""
    tape = Tape(expr)
    for k, node in enumerate(tape.nodes):
        for total in node.args if node.op == "mul" else ():
            if total.op == "add":
                others = [factor for factor in node.args if factor is not total]
                yield tape.replaced({k: add(*[mul(term, *others) for term in total.args])})
