"""The numbers that have a short name, and what each costs to write down, in nats."""

from __future__ import annotations

import bisect
import math
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

_UNITS: dict[tuple[str, float], tuple[float, float]] = {
    ("", 1): (1.0, 0.0),
    **{("pi", k): (math.pi**k, 1.5 + abs(k)) for k in (1, -1, 2, -2, 3, -3)},
    **{("e", k): (math.e**k, 2.5 + abs(k)) for k in (1, -1, 2, -2)},
    **{("pi", k): (math.pi**k, 5.0) for k in (0.5, -0.5)},
    **{("2*pi", k): (math.tau**k, 4.5) for k in (0.5, -0.5)},
    **{(str(k), 0.5): (k**0.5, 3.0 + k) for k in (2, 3, 5)},
    **{(f"log({n})", k): (math.log(n) ** k, 7.0) for n in (2, 10) for k in (1, -1)},
}
"""A base and its exponent, with their value and cost."""
_MOST_DIGITS = 7
_SAME = 1e-13


class Name(NamedTuple):
    """A positive number: `ratio` times a power of `base`, or else a short decimal."""

    value: float
    nats: float
    ratio: Fraction | None = None
    base: str = ""
    exponent: float = 1


@cache
def _catalogue() -> tuple[list[float], list[Name]]:
    names = [
        Name(p * unit / q, nats + 1.6 * math.log(p * q) + 0.5 * (q > 1), Fraction(p, q), *power)
        for power, (unit, nats) in _UNITS.items()
        for p in range(1, 33 if nats else 130)
        for q in range(1, 33 if nats else 130)
        if p * q <= (64 if nats else 400) and math.gcd(p, q) == 1
    ]
    wholes = (m * 10**k for m in range(10, 100) for k in range(1, 5))
    names += [
        Name(1 / n, _decimal(n, len(str(n).rstrip("0"))).nats + 1, Fraction(1, n)) for n in wholes
    ]
    names.sort(key=lambda name: name.value)
    return [name.value for name in names], names


def _decimal(value: float, digits: int) -> Name:
    rounded = float(f"{value:.{digits - 1}e}")
    return Name(rounded, 3.0 + 2.3 * digits + math.log1p(abs(math.log10(value))))


def _between(low: float, high: float) -> list[Name]:
    values, names = _catalogue()
    return names[bisect.bisect_left(values, low) : bisect.bisect_right(values, high)]


@lru_cache(maxsize=4096)
def name_of(size: float) -> Name | None:
    """Return the cheapest name of a positive number, if it has one."""
    if not 1e-300 < size < 1e300:
        return None
    names = _between(size * (1 - _SAME), size * (1 + _SAME))
    decimals = (_decimal(size, digits) for digits in range(1, _MOST_DIGITS + 1))
    names += [name for name in decimals if abs(name.value - size) <= _SAME * size][:1]
    return min(names, key=lambda name: name.nats, default=None)


def likeliest(value: float, deviation: float) -> tuple[float, float]:
    """Return the cost, misfit included, and the named number that best explains a measured one."""
    size = abs(value)
    if not 1e-300 < size < 1e300:
        return math.inf, value
    deviation = min(max(deviation, size * 1e-14), size)
    needed = min(_MOST_DIGITS, 2 + int(math.log10(size / deviation)))
    names = _between(size - 4 * deviation, size + 4 * deviation)
    # Fractions and multiples of π are so many that one is near any number that is roughly known.
    names = [n for n in names if n.nats < 3 or n.nats < 2.5 + math.log(size / deviation)]
    names += [_decimal(size, digits) for digits in range(1, needed + 1)]
    nats, best = min((n.nats + ((n.value - size) / deviation) ** 2 / 2, n.value) for n in names)
    return nats, math.copysign(best, value)
