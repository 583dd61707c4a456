"""Dividing theorems into train, val and test. Theorems with one statement stay together."""

from __future__ import annotations

import hashlib
import random
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

PARTS = ("train", "val", "test")
_HELD_OUT = 0.05
"""The share of the theorems in each of val and test."""

Record = dict[str, Any]


def statement_key(statement: str) -> int:
    """Hash a statement, without its name, its layout or the closing `:=`."""
    words = statement.removesuffix(":=").split()
    start = next((k for k, word in enumerate(words) if word in ("theorem", "lemma")), -2) + 2
    return int.from_bytes(hashlib.sha256(" ".join(words[start:]).encode()).digest()[:8])


def premises_of(record: Record) -> set[str]:
    """Name the premises that a theorem's tactics cite."""
    return {
        p["full_name"] for step in record["traced_tactics"] for p in step["annotated_tactic"][1]
    }


def random_split(seed: int) -> Callable[[Record], str]:
    """Return the rule that places each theorem by the hash of its statement."""

    def place(record: Record) -> str:
        draw = random.Random(statement_key(record["theorem_statement"]) + seed).random()
        return "test" if draw < _HELD_OUT else "val" if draw < 2 * _HELD_OUT else "train"

    return place


def novel_split(records: Callable[[], Iterable[Record]], seed: int) -> Callable[[Record], str]:
    """Return the rule under which each theorem outside train cites a premise that train never does.

    The rarest premises are held out, until their users fill val and test.
    """
    statements = Counter(statement_key(record["theorem_statement"]) for record in records())
    users: Counter[str] = Counter()
    tied: set[str] = set()
    for record in records():
        users.update(premises := premises_of(record))
        if statements[statement_key(record["theorem_statement"])] > 1:
            tied |= premises  # Holding one of these out would part two equal statements.
    candidates = sorted(users.keys() - tied)
    random.Random(seed).shuffle(candidates)
    held, room = set(), 2 * _HELD_OUT * statements.total()
    for premise in sorted(candidates, key=users.__getitem__):
        room -= users[premise]
        if room < 0:
            break
        held.add(premise)

    def place(record: Record) -> str:
        if held.isdisjoint(premises_of(record)):
            return "train"
        return PARTS[1 + (statement_key(record["theorem_statement"]) + seed) % 2]

    return place
