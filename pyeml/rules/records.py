"""The shortest trees that we know, beside the shortest that others have published.

A record may be fragile, so the compiler does not use these. `python -m pyeml.emit` proves them.
"""

from __future__ import annotations

from typing import NamedTuple

PAPER = "Odrzywołek, arXiv:2603.21852, Table 4"
LATER = "benskott42/eml-and-one and yaniv-golan/eml-skill"


class Record(NamedTuple):
    """A formula's shortest known tree. A primitive's record has the primitive's name."""

    name: str
    formula: str
    published: dict[str, int]
    rpn: str = ""
    """What a search found and `verify` proves. If this is empty, the tree is the compiled one."""
    assume: str = ""
    finite: bool = False
    fragile: bool = False
    """Whether the tree goes wrong under rounding. A test checks this."""


RECORDS = (
    Record("zero", "0", {PAPER: 7}),
    Record("negOne", "-1", {PAPER: 15}, "11111E1EEEE11EE", fragile=True),
    Record("finiteNegOne", "-1", {PAPER: 17}, "11111EEE1EE11E1EE", finite=True),
    Record("two", "2", {PAPER: 19}),
    Record("negTwo", "-2", {PAPER: 27, LATER: 25}, "111111E1EEEE11E1E1EEE11EE", fragile=True),
    Record("oneHalf", "1/2", {PAPER: 29}, "111E11111E1EEEE11E1E1EE1EEE1E", fragile=True),
    Record(
        "finiteOneHalf",
        "1/2",
        {PAPER: 35, LATER: 31},
        "111E111111EEE1EE11E1EEE1E1EEE1E",
        finite=True,
    ),
    Record(
        "negHalf", "-1/2", {PAPER: 31, LATER: 29}, "1111111E1EEEE11EEE11E1E1EEE1E", fragile=True
    ),
    Record("finiteNegHalf", "-1/2", {PAPER: 37}, "1111111EEE1EE11E1EEE11E1E1EEE1E", finite=True),
    Record("twoThirds", "2/3", {PAPER: 39}, "111E1111111EEE1EE11EE1EEE11E1E1EE1EEE1E"),
    Record(
        "negTwoThirds", "-2/3", {PAPER: 45}, "111E111111E1EEEE11EEE11E1E1EE1EEE11EE", fragile=True
    ),
    Record(
        "finiteNegTwoThirds",
        "-2/3",
        {PAPER: 47},
        "111E111111EEE1EE11E1EEE11E1E1EE1EEE11EE",
        finite=True,
    ),
    Record("three", "3", {LATER: 29}),
    Record("oneThird", "1/3", {LATER: 35}, "111E111111E1EEEE11EEE11E1E1EE1EEE1E", fragile=True),
    Record("four", "4", {LATER: 39}),
    Record(
        "negI",
        "-i",
        {LATER: 57},
        "111111111EEE1EE11EE1EEEE1EE1111111E1EEEE11E1E1EEEE1EE1E1E",
        fragile=True,
    ),
    Record("rootTwo", "sqrt(2)", {LATER: 61}),
    Record(
        "pi",
        "pi",
        {LATER: 93},
        "111111111111EEE1EE11EE1EEEE1EE11111111E1EEEE11EEE1EEE1EE1E1EEE1EE11111111E1EEEE11EEE1EE"
        "E1EE1E",
        fragile=True,
    ),
    Record("neg", "-x", {PAPER: 15}, "11111E1EEEEx1EE", fragile=True),
    Record("inv", "1/x", {PAPER: 15}, "11111E1EEEExE1E", fragile=True),
    Record("pred", "x-1", {PAPER: 11}),
    Record("succ", "x+1", {PAPER: 19}),
    Record("half", "x/2", {PAPER: 27}, "11xE11111E1EEEE1xE1E1EE1EEE1E", fragile=True),
    Record("double", "2*x", {PAPER: 19}),
    Record("sqr", "x^2", {PAPER: 17}),
    Record("sqrt", "sqrt(x)", {PAPER: 43}, assume="x>0"),
    Record("sub", "x-y", {PAPER: 11}),
    Record("add", "x+y", {PAPER: 19}),
    Record("mul", "x*y", {PAPER: 17}),
    Record("div", "x/y", {PAPER: 17}),
    Record("pow", "x^y", {PAPER: 25}, assume="x>0"),
    Record("log", "log(y, x)", {PAPER: 29}),
    Record("avg", "avg(x, y)", {LATER: 69}),
    Record(
        "hypot",
        "hypot(x, y)",
        {LATER: 109},
        "11111E1EEEE111111111EEE1EE11EE1EEEE1EE111111E1EEEE1111xEE1EExE1EE1111yEE1EE111E1EEy1EEE"
        "1EEy1EE1EEEE1EE1E1EE1E",
        fragile=True,
    ),
    Record(
        "sinh",
        "sinh(x)",
        {LATER: 81},
        "111x11111E1EEEEx1E1EE1EEEE1EE11111x1EEE1EEx1EE1EE11EEE1EE1E",
        fragile=True,
    ),
    Record("cosh", "cosh(x)", {LATER: 89}),
    Record("arsinh", "arsinh(x)", {LATER: 117}),
    Record(
        "arcosh",
        "arcosh(x)",
        {LATER: 109},
        "111111111EEE1EE11EE1EEE111111111EEE1EE11EE1EEEE1EE111E1111xEE1EExE1EE11EEEE1EE1E1EE1111"
        "1E1EEEEx1EE1EEE1EE",
        fragile=True,
    ),
    Record("artanh", "artanh(x)", {LATER: 101}),
    Record("sin", "sin(x)", {LATER: 351}),
    Record("cos", "cos(x)", {LATER: 269}),
    Record("tan", "tan(x)", {LATER: 651}),
    Record("arcsin", "arcsin(x)", {LATER: 305}),
    Record("arccos", "arccos(x)", {LATER: 429}),
    Record("arctan", "arctan(x)", {LATER: 355}),
)
