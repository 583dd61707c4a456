"""Draw the figures of the docs: `python docs/figures/draw.py`, with the extra `report`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

import matplotlib as mpl
import mpmath
import numpy as np
from matplotlib.figure import Figure

import pyeml
from pyeml.atlas.figures import chain_svg, primitive_chain
from pyeml.numerics.gatewise import numpy_nodes

HERE = Path(__file__).parent
Function = Callable[[Any], Any]

# The five cycles of `Eml.Quintic.cycle`. The first is the commutator of the fourth and the third.
CYCLES = [(1, 2, 3, 4, 0), (1, 3, 0, 4, 2), (1, 4, 3, 0, 2), (2, 0, 4, 1, 3), (2, 4, 3, 1, 0)]
ROOTS = [mpmath.mpc(k - 2) for k in range(5)]


def gates(tree: pyeml.Tree) -> Function:
    """Run a tree of z gate by gate on an array."""
    return lambda z: numpy_nodes(tree, {"z": z})[tree]


def phase_plots(name: str, reach: float, panels: dict[str, Function]) -> None:
    """Colour each point of a square by the argument of each function there."""
    axis = np.linspace(-reach, reach, 400)  # An even count keeps the points off the axes.
    z = axis + 1j * axis[:, None]
    figure = Figure((3.1 * len(panels) + 0.8, 3.2), layout="constrained")
    plots = figure.subplots(1, len(panels), squeeze=False)[0]
    for plot, (title, function) in zip(plots, panels.items(), strict=True):
        style = {"cmap": "twilight", "vmin": -np.pi, "vmax": np.pi, "origin": "lower"}
        image = plot.imshow(np.angle(function(z)), extent=(-reach, reach) * 2, **style)
        plot.set(title=title, xlabel="Re z")
    plots[0].set_ylabel("Im z")
    bar = figure.colorbar(image, ax=plots, ticks=(-np.pi, 0, np.pi), label="argument")
    bar.set_ticklabels(["−π", "0", "π"])
    figure.savefig(HERE / f"{name}.png", dpi=90)


def logarithms() -> None:
    """The two logarithm trees, each with a band for its exact values on the real axis."""
    trees = {"7 nodes": pyeml.compile("log(z)"), "47 nodes": pyeml.compile("log(z)", complex=True)}
    line = np.linspace(-3, 3, 60)

    def with_axis(tree: pyeml.Tree) -> Function:
        def function(z: Any) -> Any:
            values = gates(tree)(z)
            values[192:208] = np.repeat(tree(z=line), 7)[10:410]
            return values

        return function

    phase_plots("logarithms", 3, {f"Log z, {size}": with_axis(t) for size, t in trees.items()})


def braid() -> None:
    """Follow the roots of the quintic, found by mpmath, along a commutator of two loops."""
    tracks = [ROOTS]
    for cycle, forward in ((3, True), (2, True), (3, False), (2, False)):
        for t in mpmath.linspace(0, 1, 61)[1:]:
            s = t if forward else 1 - t
            u = s + s * (1 - s) * 1j
            coefficients = [mpmath.mpc(1)]
            for root, image in zip(ROOTS, CYCLES[cycle], strict=True):
                moved = (1 - u) * root + u * ROOTS[image]
                pairs = zip([*coefficients, 0], [0, *coefficients], strict=True)
                coefficients = [high - moved * low for high, low in pairs]
            found = mpmath.polyroots(coefficients, maxsteps=200, extraprec=100)
            tracks.append(
                [min(found, key=lambda z, last=last: abs(z - last)) for last in tracks[-1]]
            )
    paths = np.array(tracks, complex)
    assert sorted(np.rint(paths[-1].real + 2)) == list(range(5))
    assert tuple(np.rint(paths[-1].real + 2)) == CYCLES[0]
    figure = Figure((8.5, 3.2), layout="constrained")
    plot = figure.subplots()
    time = np.linspace(0, 4, len(paths))
    for k in np.argsort(paths.imag[:-1].ravel()):  # A strand with a larger Im z passes in front.
        step, strand = divmod(k, 5)
        piece = time[step : step + 2], paths[step : step + 2, strand].real
        plot.plot(*piece, color="white", lw=7, solid_capstyle="butt")
        plot.plot(
            *piece, color=mpl.color_sequences["tab10"][strand], lw=2.5, solid_capstyle="round"
        )
    plot.set_xticks([0.5, 1.5, 2.5, 3.5], ["loop p", "loop q", "p backwards", "q backwards"])
    plot.set(
        ylabel="Re of the root", title="The five roots along a commutator: every one has moved"
    )
    figure.savefig(HERE / "braid.png", dpi=90)


def main() -> None:
    """Draw everything."""
    wrap = gates(pyeml.Tree.parse("eml(1, eml(eml(1, eml(z, 1)), 1))"))
    phase_plots("log-exp", 10, {"z": lambda z: z, "Log(exp z), as a tree": wrap})
    logarithms()
    texts = {"arctan z": "atan(z)", "(i/2) Log((i+z)/(i−z))": "i/2*log((i+z)/(i-z))"}
    texts["(i/2) Log((i−z)/(i+z))"] = "i/2*log((i-z)/(i+z))"
    panels = {title: gates(pyeml.compile(text, complex=True)) for title, text in texts.items()}
    phase_plots("arctan", 3, panels)
    braid()
    (HERE / "chain.svg").write_text(chain_svg(primitive_chain()) + "\n", "utf-8")


if __name__ == "__main__":
    main()
