"""How often the regressor recovers a formula from data, beside pyoperon in the same run.

Run with `python benchmarks/fitting.py [PART ...]`, after `pip install ".[bench,fit]"`.
It uses one core, and times are of the processor.
"""

from __future__ import annotations

import argparse
import itertools
import statistics
import time
from collections.abc import Callable, Iterable
from functools import partial

import numpy as np
import pandas as pd
from laws import PAPER, PROGRAMS, Law, feynman_laws, invented_laws, law, random_trees

import pyeml
from pyeml.programs import read_program
from pyeml.regression.fitting import Settings
from pyeml.regression.programs import recover
from pyeml.searching.sweep import warm_up

Tool = Callable[[pd.DataFrame, np.ndarray, float], list[str]]


def ours(x: pd.DataFrame, y: np.ndarray, seconds: float) -> list[str]:
    """pyeml is judged on the one formula that it chooses."""
    return [pyeml.EMLRegressor(seconds).fit(x, y).formula_]


def operon(x: pd.DataFrame, y: np.ndarray, seconds: float) -> list[str]:
    """Operon is judged on the best of its front. It always adds a constant, which may be spare."""
    from pyoperon.sklearn import SymbolicRegressor

    model = SymbolicRegressor(
        allowed_symbols="add,sub,mul,div,exp,log,sqrt,square,sin,cos,constant,variable",
        objectives=["r2", "length"],
        population_size=500,
        max_length=30,
        optimizer_iterations=10,
        generations=10**6,
        max_evaluations=10**9,
        max_time=int(seconds),
        n_threads=1,
        random_state=0,
    ).fit(x.to_numpy(), y)
    return [model.get_model_string(m["tree"], 12, list(x.columns)) for m in model.pareto_front_]


def noisy(y: np.ndarray, share: float, seed: int) -> np.ndarray:
    """Add Gaussian noise, as a share of the standard deviation."""
    return y + share * y.std() * np.random.default_rng(seed).normal(size=len(y)) if share else y


def recovery(
    title: str, laws: Iterable[Law], seconds: float, options: argparse.Namespace, noise: float = 0
) -> None:
    """Print each tool's count, with pyeml's misses."""
    laws = list(itertools.islice(laws, options.rows.start, options.rows.stop))
    for name, tool in {"pyeml": ours, "Operon": operon}.items():
        if name.lower() not in options.tools:
            continue
        strict, structural, times = 0, 0, []
        for target in laws:
            x, y = target.sample(200, options.seed)
            y = noisy(y, noise, options.seed)
            start = time.process_time()
            formulas = tool(pd.DataFrame(x, columns=target.names), y, seconds)
            times.append(time.process_time() - start)
            equal = any(map(target.equals, formulas))
            alike = equal or any(target.has_structure(f, spare=tool is operon) for f in formulas)
            strict, structural = strict + equal, structural + alike
            if options.verbose or (tool is ours and not (alike if noise else equal)):
                mark = "equal" if equal else "alike" if alike else "MISSED"
                print(f"  {mark} {times[-1]:.1f} s  {target.text}  →  {formulas[-1]}", flush=True)
        print(
            f"{title}, {name}: of {len(laws)}, {strict} recovered and {structural} by structure; "
            f"median {statistics.median(times):.2f} s, at most {max(times):.1f} s",
            flush=True,
        )


def programs(options: argparse.Namespace) -> None:
    """The 15 stack programs, by their monomials."""
    agreed = 0
    for words in PROGRAMS:
        lines = ("PUSH 3" if word == "P" else word for word in words.split())
        found = recover(read_program("\n".join(lines)), Settings(options.time or 10, options.seed))
        agreed += found.agrees
        if options.verbose or not found.agrees:
            print(f"  {words}  →  {found.fit.best.formula}")
    print(f"Programs, pyeml: {agreed} of {len(PROGRAMS)} with the exact monomials", flush=True)


def pure_noise(options: argparse.Namespace) -> None:
    """Targets that do not depend on the variables."""
    quiet, seeds = 0, range(40)[options.rows]
    for seed in seeds:
        rng = np.random.default_rng(seed)
        rows, width = (20, 50, 200, 1000, 5000)[seed % 5], 1 + seed % 3
        draw = (rng.normal, rng.uniform, rng.lognormal, rng.standard_cauchy)[seed % 4]
        model = pyeml.EMLRegressor(options.time or 10)
        model.fit(rng.uniform(1, 3, (rows, width)), draw(size=rows))
        quiet += (nothing := model.status_ == "no formula found")
        if not nothing:
            print(f"  {rows} rows of {draw.__name__}  →  {model.formula_}", flush=True)
    print(f"Pure noise: no formula found in {quiet} of {len(seeds)}", flush=True)


def many_rows(options: argparse.Namespace) -> None:
    """The time for 1,000 and for 100,000 rows."""
    target = law("a*exp(-b*c/2) + b")
    for noise in (0, 0.01):
        for rows in (1000, 100_000):
            x, y = target.sample(rows, options.seed)
            y = noisy(y, noise, options.seed)
            start = time.process_time()
            (formula,) = ours(pd.DataFrame(x, columns=target.names), y, options.time or 10)
            seconds = time.process_time() - start
            print(f"{rows:,} rows, noise {noise}: {seconds:.2f} s, {formula}", flush=True)


def parts(options: argparse.Namespace) -> dict[str, Callable[[], None]]:
    """Each part, by its name."""

    def counted(title: str, laws: Callable[[], Iterable[Law]], seconds: int, noise: float = 0):
        return lambda: recovery(title, laws(), options.time or seconds, options, noise)

    feynman = partial(feynman_laws, options.ranges)
    return {
        "paper": counted("The paper's targets", lambda: PAPER, 10),
        "trees": counted("Random trees", partial(random_trees, options.seed), 10),
        "programs": partial(programs, options),
        "feynman": counted("Feynman", feynman, 5),
        "noisy": counted("Feynman with 1% noise", feynman, 5, 0.01),
        "invented": counted("Random formulas", partial(invented_laws, options.seed), 5),
        "invented-noisy": counted(
            "Random formulas with 1% noise", partial(invented_laws, options.seed), 5, 0.01
        ),
        "noise": partial(pure_noise, options),
        "rows": partial(many_rows, options),
    }


def main() -> None:
    """Run the parts that are asked for."""
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("parts", nargs="*", help="default: all")
    add("--tools", default="pyeml,operon", help="default: %(default)s")
    add("--ranges", metavar="FeynmanEquations.csv", help="the published ranges; else [1, 3]")
    add("--rows", default=slice(None), type=lambda text: slice(*map(int, text.split(":"))))
    add("--time", type=float, help="seconds for each fit")
    add("--seed", type=int, default=0)
    add("--verbose", action="store_true", help="print every formula")
    options = parser.parse_args()
    known = parts(options)
    if unknown := set(options.parts) - set(known):
        parser.error(f"{unknown.pop()} is none of {', '.join(known)}")
    warm_up()
    for part in options.parts or known:
        known[part]()


if __name__ == "__main__":
    with np.errstate(all="ignore"):
        main()
