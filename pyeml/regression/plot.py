"""A picture of a fit and its residuals."""

from __future__ import annotations

import io
import textwrap

import numpy as np
from matplotlib.figure import Figure

from pyeml.errors import shorten
from pyeml.regression.result import Fit
from pyeml.regression.tape import Array
from pyeml.regression.values import formula_values

_MOST_POINTS = 2000


def draw(fit: Fit, x: Array, y: Array, titles: list[str], target: str, style: str) -> bytes:
    """Plot against the one variable, or else against the formula's value."""
    rows = np.random.default_rng(0).permutation(len(y))[:_MOST_POINTS]
    x, y, formula = x[rows], y[rows], fit.formula
    fitted = formula_values(formula, fit.names, x)
    used = formula.variables() or fit.names[:1]
    if len(used) == 1:
        k = fit.names.index(used[0])
        across, label = x[:, k], titles[k]
        grid = np.linspace(across.min(), across.max(), 600)
        curve = formula_values(formula, used, grid[:, None])
    else:
        across, label = fitted, "the formula's value"
        grid = curve = np.array([fitted.min(), fitted.max()])

    figure = Figure(figsize=(7.5, 6), layout="constrained")
    top, bottom = figure.subplots(2, sharex=True, height_ratios=[3, 1])
    some = f" ({len(y):,} of {fit.rows:,} rows)" * (len(y) < fit.rows)
    top.scatter(across, y, 12, alpha=0.6, linewidths=0, label="data" + some)
    top.set_ylim(top.get_ylim())  # A pole between the points must not flatten them.
    top.plot(grid, curve, color="tab:orange", linewidth=1.3, label="formula")
    top.legend()
    text = textwrap.fill(f"{shorten(target, 40)} = {shorten(fit.best.formula, 230)}", 76)
    top.set_title(f"{text}\n({fit.status})", fontsize=11, parse_math=False)
    top.set_ylabel(shorten(target), parse_math=False)
    bottom.axhline(0, color="tab:orange", linewidth=1.3)
    bottom.scatter(across, y - fitted, 12, alpha=0.6, linewidths=0)
    bottom.set_xlabel(shorten(label), parse_math=False)
    bottom.set_ylabel("data − formula")
    picture = io.BytesIO()
    figure.savefig(picture, format=style, dpi=130)
    return picture.getvalue()
