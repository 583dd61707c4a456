"""Recovering a stack program's polynomial from samples of it alone."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
import sympy

from pyeml.errors import InputError
from pyeml.formulas.to_sympy import to_sympy
from pyeml.programs import Program
from pyeml.regression.fitting import Settings, fit
from pyeml.regression.result import Fit

_ROWS, _REACH = 200, 2.0
_MOST_VARIABLES = 40


class Recovery(NamedTuple):
    """A fit, and how its terms differ from the program's once it is multiplied out."""

    fit: Fit
    missing: list[str]
    spurious: list[str]
    inexact: list[str]
    """The monomials that both have, with different coefficients."""

    @property
    def agrees(self) -> bool:
        """Tell whether the fit is the program's polynomial."""
        return not (self.missing or self.spurious or self.inexact)


def _terms(expression: Any) -> dict[str, Any]:
    """Map each term, less its constant factor, to that factor."""
    expression = expression.xreplace({s: sympy.Symbol(s.name) for s in expression.free_symbols})
    terms: dict[str, Any] = {}
    for term in sympy.Add.make_args(sympy.expand(expression)):
        factor, rest = term.as_independent(*expression.free_symbols, as_Add=False)
        terms[str(rest)] = terms.get(str(rest), 0) + factor
    return {monomial: factor for monomial, factor in sorted(terms.items()) if factor != 0}


def compare_terms(program: Program, found: Fit) -> Recovery:
    """Compare a fit with the program's polynomial, monomial by monomial."""
    wanted, got = _terms(program.expression), _terms(to_sympy(found.formula))
    return Recovery(
        found,
        [monomial for monomial in wanted if monomial not in got],
        [monomial for monomial in got if monomial not in wanted],
        [
            monomial
            for monomial in wanted
            if got.get(monomial, wanted[monomial]) != wanted[monomial]
        ],
    )


def recover(program: Program, settings: Settings) -> Recovery:
    """Run the program at random inputs of either sign, and fit the results."""
    names = program.variables
    if len(names) > _MOST_VARIABLES:
        raise InputError(f"a program to fit may have at most {_MOST_VARIABLES} variables")
    x = np.random.default_rng(settings.seed).uniform(-_REACH, _REACH, (_ROWS, len(names)))
    with np.errstate(all="ignore"):
        y = program(**dict(zip(names, x.T, strict=True)))
    return compare_terms(program, fit(x, y, names, settings))
