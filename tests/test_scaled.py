"""The error bounds of the second kernel's arithmetic hold, against mpmath."""

import math

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from pyeml.arrays import careful, scaled
from pyeml.arrays.operations import Op
from pyeml.numerics.gatewise import context

mp = context(4500)
EXACT = {
    Op.ADD: lambda x, y: x + y,
    Op.SUBTRACT: lambda x, y: x - y,
    Op.MULTIPLY: lambda x, y: x * y,
    Op.DIVIDE: lambda x, y: x / y,
    Op.EXP: lambda x, _: mp.exp(x),
    Op.LOG: lambda x, _: mp.log(abs(x)),
    Op.ROOT: lambda x, _: mp.sqrt(abs(x)),
    Op.SIN: lambda x, _: mp.sin(x),
    Op.COS: lambda x, _: mp.cos(x),
    Op.SIN_TURNS: lambda x, _: mp.sinpi(x),
    Op.ANGLE: lambda x, y: mp.atan2(y, x) / mp.pi,
    Op.WIND: lambda x, _: 2 * mp.floor((1 - x) / 2),
}
sizes = st.sampled_from([0, 0, 0, -3, -9, -17, -100, -160, -310, 3, 16, 100, 200, 307])
doubles = st.builds(lambda m, e: m * 10.0**e, st.integers(-3, 3) | st.floats(-9, 9), sizes)


@st.composite
def numbers(draw):
    """A scaled pair, and an exact number that it stands for."""
    high = draw(doubles)
    low = high * draw(st.sampled_from([0, 1e-17, -5e-17, 1e-60]))
    error = abs(high or draw(doubles)) * draw(st.sampled_from([0, 0, 1e-30, 1e-15, 1e-3, 0.9]))
    scale = draw(st.sampled_from([0.0, 0.0, 0.0, 0.3, 500.0, -710.5, 1e6, -1e30]))
    exact = mp.mpf(high) + low + mp.mpf(error) * draw(st.sampled_from([-1, 1]))
    return ((high, low, error), scale), exact * mp.exp(scale)


def check(op, first, second):
    """Return whether the operation promised anything."""
    (high, low, error), scale = found = careful._apply(int(op), first[0], second[0])
    if not math.isfinite(high + low + error + scale):
        return False
    if op is Op.EXP and first[1] < -1e305:
        return high == 0 < error and scale >= -1e300
    exact = EXACT[op](first[1], second[1])
    # The bounds are rounded themselves, and the kernel triples them.
    slack = 2 * error + abs(high) * mp.mpf(2) ** -4000
    assert abs(exact / mp.exp(scale) - high - low) <= slack
    value, error = scaled.rounded(found)
    if math.isinf(value) and error == 0:
        assert float(exact) == value
    elif math.isfinite(value + error):
        assert abs(exact - value) <= 2 * error + abs(value) * mp.mpf(2) ** -4000
    return True


@settings(max_examples=1000)
@given(st.sampled_from(list(EXACT)), numbers(), numbers())
def test_a_result_is_within_its_bound(op, first, second):
    assume(check(op, first, second))
