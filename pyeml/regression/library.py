"""Many small expressions with their values, and the scan for the one that helps a fit most."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from pyeml.regression.nodes import Expr
from pyeml.regression.pool import Budget
from pyeml.regression.tape import Array

_GROUP = 128
"""A scan keeps one feature from each run of this many."""
_CACHED = 2**17
"""The numbers that a scan works on at a time."""


class Features(NamedTuple):
    """Expressions that are built only when they are wanted."""

    values: Array
    """A row for each."""
    nats: Array
    build: Callable[[int], Expr]

    def first(self, count: int) -> Features:
        """Keep the first few."""
        return Features(self.values[:count], self.nats[:count], self.build)

    def joined(self, other: Features) -> Features:
        """Return these, followed by others."""
        count = len(self.values)
        return Features(
            np.vstack([self.values, other.values]),
            np.concatenate([self.nats, other.nats]),
            lambda k: self.build(k) if k < count else other.build(k - count),
        )


class Question(NamedTuple):
    """Which feature f best gives `goal` as a combination of `scale`·f, `scale` and `known`?"""

    goal: Array
    scale: Array
    known: Sequence[Array]
    nats: float
    """What the answer costs, apart from the feature."""


class Answer(NamedTuple):
    """A feature, with the cost that is forecast for it."""

    cost: float
    question: int
    feature: int


def basis(columns: Sequence[Array] | Array) -> Array:
    """Return orthonormal rows that span the given ones."""
    rows = np.array(columns)
    rows = np.nan_to_num(rows / np.abs(rows).max(axis=1, keepdims=True), posinf=0, neginf=0)
    _, lengths, axes = np.linalg.svd(rows, full_matrices=False)
    result: Array = axes[lengths > 1e-9 * lengths[0]]
    return result


def solve(columns: Sequence[Array] | Array, goal: Array) -> Array:
    """Return the coefficients of the combination that is nearest to the goal."""
    rows = np.nan_to_num(np.array(columns), posinf=0, neginf=0)
    sizes = np.abs(rows).max(axis=1) + 1e-300
    result: Array = np.linalg.lstsq((rows / sizes[:, None]).T, np.nan_to_num(goal))[0] / sizes
    return result


class Library:
    """Features on the first `rows` rows of a sample, centred and scaled, in single precision."""

    def __init__(self, families: Sequence[Features], budget: Budget) -> None:
        self.rows = families[0].values.shape[1]
        self._builders = [family.build for family in families]
        most = sum(len(family.values) for family in families) + _GROUP
        self._values = np.zeros((most, self.rows), np.float32)
        self._nats, self._origins = np.zeros(most), np.zeros((most, 2), np.int32)
        count, step = 0, _CACHED // self.rows
        for number, family in enumerate(families):
            for start in range(0, len(family.values), step):
                block = family.values[start : start + step]
                means = block.mean(axis=1, keepdims=True)
                block = block - means
                norms = np.sqrt(np.einsum("ij,ij->i", block, block))
                kept = np.flatnonzero((norms > 1e-6 * abs(means[:, 0])) & (norms < np.inf))
                place, count = slice(count, count + len(kept)), count + len(kept)
                self._values[place] = block[kept] / norms[kept, None]
                self._nats[place] = family.nats[start + kept]
                self._origins[place, 0], self._origins[place, 1] = number, start + kept
        self._count = -(-count // _GROUP) * _GROUP
        budget.spend(most * self.rows * 0.003)

    def feature(self, index: int) -> Expr:
        """Return a feature's expression."""
        family, entry = map(int, self._origins[index])
        return self._builders[family](entry)

    def scan(
        self, questions: Sequence[Question], rows: int, thrift: float, each: int, budget: Budget
    ) -> list[Answer]:
        """Give `each` answers to every question, best first, for a sample of `rows` rows."""
        prepared = [(k, *self._prepared(question)) for k, question in enumerate(questions)]
        usable = sorted((p for p in prepared if 0 < p[1] < np.inf), key=lambda p: len(p[2]))
        handicap = np.exp(np.minimum(2 * thrift * self._nats / rows, 50)).astype(np.float32)
        answers = []
        for width, group in itertools.groupby(usable if self._count else [], lambda p: len(p[2])):
            numbers, errors, probes = zip(*group, strict=True)
            shares, features = self._best(np.array(probes, np.float32), handicap)
            budget.spend(len(numbers) * (90 + self._count * width * (self.rows + 25) * 2.2e-5))
            for k, error, share, feature in zip(numbers, errors, shares, features, strict=True):
                base = rows * math.log(error) + thrift * questions[k].nats
                for j in np.argsort(share, kind="stable")[:each]:
                    answers.append(Answer(base + rows * math.log(share[j]) / 2, k, int(feature[j])))
        return sorted(answers)

    def _prepared(self, question: Question) -> tuple[float, Array]:
        """Return the error with no feature, and the rows by which features are multiplied."""
        goal, scale = question.goal[: self.rows], question.scale[: self.rows]
        scale = scale / np.abs(scale).max()
        if not np.isfinite(goal @ goal + scale.sum()):
            return math.inf, goal
        axes = basis([scale, *(column[: self.rows] for column in question.known)])
        rest = goal - axes @ goal @ axes
        length = math.sqrt(rest @ rest)
        probes = np.vstack([scale, rest / length, axes]) * scale
        probes[np.abs(probes) < 1e-15] = 0  # Subnormal products are slow.
        return length / math.sqrt(self.rows), probes

    def _best(self, probes: Array, handicap: Array) -> tuple[Array, Array]:
        """Return, for each question and run, the least share of error left, and its feature."""
        count, width, _ = probes.shape
        squares = np.ascontiguousarray(probes[:, 0])
        linear = probes[:, 1:].transpose(1, 0, 2).reshape(-1, self.rows)
        step = _GROUP * min(16, max(2, _CACHED // (count * width * _GROUP)))
        shares, features = [], []
        for start in range(0, self._count, step):
            place = slice(start, min(start + step, self._count))
            block = self._values[place].T
            norms = squares @ (block * block)
            dots = np.square(linear @ block).reshape(width - 1, count, -1)
            fresh = norms * np.float32(1 + 2e-6) - dots[1:].sum(axis=0)
            np.maximum(fresh, norms * np.float32(1e-5) + np.float32(1e-20), out=fresh)
            left = np.maximum(1 - dots[0] / fresh, np.float32(1e-6)) * handicap[place]
            runs = left.reshape(count, -1, _GROUP)
            best = runs.argmin(axis=2)
            shares.append(np.take_along_axis(runs, best[:, :, None], 2)[:, :, 0])
            features.append(best + np.arange(start, place.stop, _GROUP))
        return np.hstack(shares), np.hstack(features)
