"""The gate exp(a) − Log(b) on tensors, kept finite so that training can go on."""

from __future__ import annotations

import math
from typing import Any

import torch
from torch import Tensor

CAP = 100.0
"""The largest real part that exp sees. Past it, the slope still leads back."""
_TINY = 1e-300
"""Added to |b|², so that Log 0 is −345."""
_STEEPEST = 1e60
_LEAN = 1e-14
"""How far a negative number is lifted off the cut, so that rounding cannot pick its side."""


class _Gate(torch.autograd.Function):
    """Works on the real and imaginary parts: torch's complex exp and log are not vectorised."""

    @staticmethod
    def forward(context: Any, a: Tensor, b: Tensor) -> Tensor:
        size = a.real.clamp(-3 * CAP, CAP).exp_()
        if a.is_complex():
            angle, re, im = a.imag.contiguous(), b.real.contiguous(), b.imag.contiguous()
            power = torch.complex(angle.cos().mul_(size), angle.sin().mul_(size))
            square = (re * re).addcmul_(im, im).add_(_TINY)
            argument = torch.atan2(im.sub(re.clamp(max=0), alpha=_LEAN), re)
            context.save_for_backward(power, torch.complex(re / -square, im / -square))
            return power - torch.complex(square.log_().mul_(0.5), argument)
        square = (b * b).add_(_TINY)
        context.save_for_backward(size, b / -square)
        argument = (b < 0).to(b.dtype).mul_(-math.pi)
        return torch.complex(size.sub(square.log_(), alpha=0.5), argument)

    @staticmethod
    def backward(context: Any, slope: Tensor) -> tuple[Tensor, Tensor]:
        power, inverse = context.saved_tensors  # The second is the conjugate of −1/b.
        parts = torch.view_as_real(slope.resolve_conj()).clamp(-_STEEPEST, _STEEPEST)
        slope = torch.view_as_complex(parts) if power.is_complex() else parts[..., 0]
        return slope * power.conj(), slope * inverse


def gate(a: Tensor, b: Tensor) -> Tensor:
    """Return exp(a) − Log(b) in complex128, for two real tensors or two complex ones."""
    return _Gate.apply(a, b)
