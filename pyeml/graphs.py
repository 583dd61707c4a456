"""Walking shared, arbitrarily deep structures without recursion."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterable
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def postorder(root: T, children: Callable[[T], Iterable[T]], done: Container[T] = ()) -> list[T]:
    """List each distinct node once, children first and left to right, skipping those in `done`."""
    if root in done:
        return []
    order = []
    seen = {root}
    stack = [(root, iter(children(root)))]
    while stack:
        for child in stack[-1][1]:
            if child not in seen and child not in done:
                seen.add(child)
                stack.append((child, iter(children(child))))
                break
        else:
            order.append(stack.pop()[0])
    return order


def flatten(root: T, parts: Callable[[T], Iterable[T | str]]) -> str:
    """Join the text of a structure whose nodes expand into strings and further nodes."""
    pieces = []
    stack = [iter(parts(root))]
    while stack:
        for part in stack[-1]:
            if isinstance(part, str):
                pieces.append(part)
            else:
                stack.append(iter(parts(part)))
                break
        else:
            stack.pop()
    return "".join(pieces)
