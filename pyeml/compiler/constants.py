"""Tiles for exact numbers and for π, and powers of any tile. They hold in every compilation."""

from __future__ import annotations

from fractions import Fraction
from functools import cache, lru_cache

from pyeml.compiler.chains import ONE, PRODUCTS, SUMS, ZERO, chains
from pyeml.compiler.claims import Rearranged, claimed
from pyeml.compiler.integers import Recipe, recipe
from pyeml.compiler.tiles import Tile
from pyeml.formulas.formula import Rational, number
from pyeml.graphs import postorder
from pyeml.rules import arithmetic as r
from pyeml.rules import circle
from pyeml.rules import gates as g
from pyeml.rules.fractions import FRACTIONS
from pyeml.rules.rule import EXP, FLIP, FLOG, LOG, LOGFLIP, LOGFLOG, VAL, Step

_SAFE = 700
"""The exponential of a larger number overflows a float, so it must not pass through one."""
_REPEATS = 12
"""Beyond this exponent, no base is so small that repeating it pays."""


@lru_cache(maxsize=4096)
def constant(value: Rational) -> Tile:
    """Return the tile for an exact number."""
    if value.denominator != 1:
        steps = _fraction(Fraction(value))
    elif value < 0:
        steps = _negative(constant(-value), -value.numerator)
    else:
        return _whole(value.numerator)
    return _numbered(steps, value)


def _numbered(steps: list[Step], value: Rational) -> Tile:
    return Tile(claimed(steps, Rearranged("sum", number(value))), True)


def _whole(n: int) -> Tile:
    if n <= 1:
        return (ZERO, ONE)[n]
    recipes: dict[int, Recipe] = {}
    tiles: dict[int, Tile] = {}

    def large_operands(m: int) -> list[int]:
        recipes[m] = recipe(m)
        return [k for k in recipes[m][1:] if k > 2 * _SAFE]

    def tile(m: int) -> Tile:
        return tiles.get(m) or constant(m)

    for m in postorder(n, large_operands):
        op, a, b = recipes[m]
        if op == "pow":
            steps = power(tile(a), b).steps
        elif op == "mul":
            steps = chains(PRODUCTS, [tile(a), tile(b)], [])
        else:
            steps = [r.sub(tile(a)[LOG], constant(b if op == "sub" else -b)[EXP])]
            steps += chains(SUMS, [tile(a), tile(b)], []) if op == "add" and m <= _SAFE else []
        tiles[m] = _numbered(steps, m)
    return tiles[n]


def _negative(positive: Tile, size: int) -> list[Step]:
    if size <= _SAFE:
        return [r.neg(positive[LOGFLIP])]
    return chains(PRODUCTS, [positive, constant(-1)], [])


def _fraction(value: Fraction) -> list[Step]:
    top, bottom = value.as_integer_ratio()
    steps = chains(PRODUCTS, *_ratio_items(value))
    if value in FRACTIONS:
        steps.append(FRACTIONS[value]())
    if 1 < abs(value) < _SAFE:
        whole, rest = divmod(top, bottom)
        steps += chains(SUMS, [constant(whole), constant(Fraction(rest, bottom))], [])
    return steps


def coefficient_items(value: Rational) -> tuple[list[Tile], list[Tile]]:
    """List the factors and the divisors that a coefficient adds to a product."""
    if value.denominator != 1 and abs(value.numerator) != 1 and value in FRACTIONS:
        return [constant(value)], []
    return _ratio_items(value)


def _ratio_items(value: Rational) -> tuple[list[Tile], list[Tile]]:
    top, bottom = value.numerator, value.denominator
    if top == -1 and bottom > 1:
        top, bottom = 1, -bottom
    return [constant(top)] if top != 1 else [], [constant(bottom)] if bottom != 1 else []


def exp_of(x: Tile) -> list[Step]:
    """Read each form of x as a form of exp x."""
    return [
        *(r.log_exp(x[VAL]), g.val_exp(x[EXP]), r.loglog_exp(x[LOG])),
        *(g.flog_exp(x[FLIP]), g.logflog_exp(x[LOGFLIP])),
    ]


@cache
def _exp_e() -> Tile:
    return Tile(exp_of(Tile(exp_of(ONE), True)), True)


def scaled_power(base: Tile, exponent: int) -> Tile:
    """Return the tile for base^exponent that holds the base once. The exponent is at least 2."""
    factor = constant(exponent)[LOGFLOG]
    given = {"n": number(exponent)}
    if base.nonzero:
        return Tile([g.unit_ipow(factor, base[LOG], by=given)], True)
    if exponent == 2:
        return Tile([g.square(factor, base[FLOG], _exp_e()[VAL])], False)
    return Tile([g.ipow(ZERO[LOG], factor, base[VAL], by=given)], False)


def power_items(base: Tile, exponent: int) -> list[Tile]:
    """List the factors that base^exponent adds to a product: the base repeated, or one power."""
    repeated = exponent * (base.sizes[VAL] + 7)
    if exponent == 1 or repeated <= 48:
        return [base] * exponent
    scaled = scaled_power(base, exponent)
    if exponent <= _REPEATS and repeated < scaled.sizes[VAL] + 7:
        return [base] * exponent
    return [scaled]


def power(base: Tile, exponent: int) -> Tile:
    """Return the tile for base^exponent."""
    repeated = chains(PRODUCTS, [base] * exponent, []) if exponent <= _REPEATS else []
    return Tile(repeated + scaled_power(base, exponent).steps, base.nonzero)


@cache
def pi_items(exponent: int) -> tuple[list[Tile], list[Tile]]:
    """List the factors and the divisors that π^exponent adds to a product."""
    if abs(exponent) == 2:
        items, inverted = [Tile([circle.pi_squared()], True)], exponent < 0
    else:  # 1/π is cheaper than π.
        items, inverted = power_items(Tile([circle.inv_pi()], True), abs(exponent)), exponent > 0
    return ([], items) if inverted else (items, [])
