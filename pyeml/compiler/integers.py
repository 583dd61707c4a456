"""Short recipes for whole numbers: products, powers, and small offsets from those."""

from __future__ import annotations

from functools import cache
from math import isqrt

Recipe = tuple[str, int, int]
"""An op and its two whole operands: "add", "sub", "mul" or "pow"."""

_SEARCHED = 2_000
"""Numbers up to here get a full search. Larger ones shed about three digits a step."""
_RADICES = (625, 729, 1024)
_OFFSETS = range(1, 5)


def recipe(n: int) -> Recipe:
    """Say how to build n ≥ 2 from other whole numbers."""
    if n <= _SEARCHED:
        return _search(n)[1]
    for base in (10, 2, 3, 5, 7):
        exponent, rest = 0, n
        while rest % base == 0:
            exponent, rest = exponent + 1, rest // base
        if rest == 1:
            return "pow", base, exponent
        if base**exponent >= 100:
            return "mul", base**exponent, rest
    if n.bit_length() <= 128:
        for exponent in range(n.bit_length(), 1, -1):
            base = isqrt(n) if exponent == 2 else round(n ** (1 / exponent))
            if base**exponent == n:
                return "pow", base, exponent
    return min(_digit(n, radix) for radix in _RADICES)[1]


def _digit(n: int, radix: int) -> tuple[float, Recipe]:
    """Move to a multiple of the radix. The offset stays small enough for a float's `exp`."""
    if n % radix == 0:
        return 0, ("mul", radix, n // radix)
    down, up = n % radix, -n % radix
    if up < down or down > 700:
        return _search(up)[0] + _search(radix)[0], ("sub", n + up, up)
    return _search(down)[0] + 8 + _search(radix)[0], ("add", n - down, down)


@cache
def _search(n: int) -> tuple[int, Recipe]:
    """The best recipe, with the size of its tree as the rules' costs predict it."""
    options: list[tuple[int, Recipe]] = [(10 * n - 1 if n > 1 else 1, ("add", n - 1, 1))]
    if n > 4:
        options += _composite(n)
        for k in _OFFSETS:
            options += [(size + 10 * k, ("sub", n + k, k)) for size, _ in _composite(n + k, n)]
            options += [(size + 10 * k + 8, ("add", n - k, k)) for size, _ in _composite(n - k)]
    return min(options)


def _composite(n: int, below: int = _SEARCHED) -> list[tuple[int, Recipe]]:
    """The best way to n as a product or a power of numbers under `below`, if there is one."""
    options: list[tuple[int, Recipe]] = []
    for low in range(2, isqrt(n) + 1):
        if n % low or n // low >= below:
            continue
        (small, how_small), (large, how_large) = _search(low), _search(n // low)
        chained = "mul" in (how_small[0], how_large[0])
        options.append((small + large + (7 if chained else 15), ("mul", low, n // low)))
        exponent = next(k for k in range(1, n) if low**k >= n)
        if low**exponent == n:
            options.append((small + _search(exponent)[0] + 23, ("pow", low, exponent)))
    return [min(options)] if options else []
