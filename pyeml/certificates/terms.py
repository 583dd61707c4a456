"""Proof terms as a shared graph, and their layout as a short tactic script."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from pyeml.graphs import flatten, postorder

_INLINE_DEPTH = 12


class Proof:
    """A lemma and its arguments. Text stands as it is; a proof gets brackets or a name."""

    __slots__ = ("parts",)

    def __init__(self, *parts: str | Proof) -> None:
        self.parts: Sequence[str | Proof] = parts

    def premises(self) -> list[Proof]:
        """List the proofs among the parts."""
        return [part for part in self.parts if isinstance(part, Proof)]


class Later(Proof):
    """A proof that is written when the script reaches it, which keeps recursion shallow."""

    __slots__ = ("args", "write")

    def __init__(self, write: Callable[..., Proof], *args: Any) -> None:
        super().__init__()
        self.write = write
        self.args = args

    def premises(self) -> list[Proof]:
        """Write the proof, and list the proofs among its parts."""
        self.parts = self.parts or [self.write(*self.args)]
        return super().premises()


def chain(*equalities: Proof | None) -> Proof | None:
    """Join equalities. None stands for one that holds by unfolding."""
    joined = None
    for equality in equalities:
        joined = Proof("Eq.trans", joined, equality) if joined and equality else joined or equality
    return joined


def _shared(root: Proof) -> list[Proof]:
    """Write out every deferred proof, make equal proofs one, and list them premises first."""
    distinct: dict[tuple[str | Proof, ...], Proof] = {}
    same: dict[Proof, Proof] = {}
    for proof in postorder(root, lambda proof: proof.premises()):
        parts = tuple(part if isinstance(part, str) else same[part] for part in proof.parts)
        if len(parts) == 1 and isinstance(parts[0], Proof):
            same[proof] = parts[0]
        else:
            same[proof] = distinct.setdefault(parts, Proof(*parts))
    return list(distinct.values())


def script(root: Proof) -> list[str]:
    """Write a `have` for each shared or deep proof, then the closing `exact`."""
    order = _shared(root)
    uses = Counter(premise for proof in order for premise in proof.premises())
    names: dict[Proof, str] = {}
    depths: dict[Proof, int] = {}

    def pieces(proof: Proof) -> Sequence[str | Proof]:
        if proof in names:
            return (names[proof],)
        spaced = [piece for part in proof.parts for piece in (" ", part)][1:]
        return spaced if len(spaced) == 1 else ["(", *spaced, ")"]

    def spelled(proof: Proof) -> str:
        text, last = flatten(proof, pieces), proof.parts[-1]
        typed = isinstance(last, str) and last.startswith(":")
        return text if typed or len(proof.parts) == 1 else text[1:-1]

    lines: list[str] = []
    for proof in order[:-1]:
        below = [depths[premise] for premise in proof.premises()]
        depths[proof] = max(below, default=0) + 1
        short = not below and sum(len(str(part)) for part in proof.parts) < 30
        if depths[proof] >= _INLINE_DEPTH or (uses[proof] > 1 and not short):
            lines.append(f"have s'{len(lines) + 1} := {spelled(proof)}")
            names[proof], depths[proof] = f"s'{len(lines)}", 0
    return [*lines, f"exact {spelled(order[-1])}"]
