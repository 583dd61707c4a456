"""The instructions of a fused program. Each value comes with a bound on its error."""

from __future__ import annotations

from enum import IntEnum


class Op(IntEnum):
    """An operation on the real numbers a and b. An angle in turns is in units of π."""

    INPUT = 0
    CONSTANT = 1
    ADD = 2
    SUBTRACT = 3
    MULTIPLY = 4
    DIVIDE = 5
    EXP = 6
    LOG = 7
    """ln |a|"""
    ROOT = 8
    """√|a|"""
    SIN = 9
    COS = 10
    SIN_TURNS = 11
    COS_TURNS = 12
    ANGLE = 13
    """The principal argument of a + ib, in turns."""
    WIND = 14
    """The even number that moves a into (−1, 1]."""
    NONZERO = 15
    """A check: a + ib must not be 0."""
    ZERO = 16
    """A check: a must be exactly 0."""
    OUTPUT = 17
    """The result is a + ib."""


DONE, DOUBTFUL, OFF_AXIS, FIRST_ZERO = range(4)
"""What became of a point. `FIRST_ZERO + k` says that the k-th checked node is exactly 0 there."""

TOLERANCE = 1e-10
"""A point whose relative error may be larger is doubtful."""
TINY = 1e-323
"""More than an underflow can lose."""
