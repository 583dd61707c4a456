"""The regressor for scikit-learn."""

from __future__ import annotations

from numbers import Integral
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.utils.validation import check_is_fitted, check_random_state, validate_data

from pyeml.regression.fitting import Settings, fit
from pyeml.regression.tape import Array
from pyeml.regression.values import formula_values
from pyeml.tables.variables import variable_names
from pyeml.trees.tree import Tree


class EMLRegressor(RegressorMixin, BaseEstimator):
    """Finds a short formula for the target, and gives its EML tree.

    Parameters
    ----------
    time : float
        The most seconds of one core that a search takes. An exact fit ends it early.
    random_state : int, RandomState or None
        Picks the held-out rows, and the starts of gradient training.
    method : "search", "gradient" or None
        None is "search", unless one of the next three is given.
    depth, teacher, start
        For gradient training: the master formula's depth; "kan" or "mlp"; a tree to start from.

    Attributes
    ----------
    formula_ : str
        The formula, as `pyeml.compile` reads it.
    tree_ : Tree
        Its tree, which is compiled when it is first asked for.
    status_ : str
        "exact", "approximate", or "no formula found", in which case the formula is a constant.
    variables_ : list of str
        The formula's name for each column: x0, x1, …, or one made from a DataFrame's.
    result_ : Fit
        All of the above, with the errors (`best`), the `front`, and `prove()`.
    """

    def __init__(
        self,
        time: float = 10,
        random_state: Any = 0,
        *,
        method: str | None = None,
        depth: int | None = None,
        teacher: str | None = None,
        start: Tree | str | None = None,
    ) -> None:
        self.time, self.random_state, self.method = time, random_state, method
        self.depth, self.teacher, self.start = depth, teacher, start

    def fit(self, X: Any, y: Any) -> EMLRegressor:
        """Search for a formula."""
        X, y = validate_data(self, X, y, dtype=np.float64, y_numeric=True)
        titles = getattr(self, "feature_names_in_", [f"x{k}" for k in range(X.shape[1])])
        self.variables_ = variable_names(list(titles))
        rng = check_random_state(self.random_state)
        seed = self.random_state if isinstance(self.random_state, Integral) else rng.randint(2**31)
        settings = Settings(self.time, int(seed), self.method, self.depth, self.teacher, self.start)
        self.result_ = fit(X, y, self.variables_, settings)
        self.formula_, self.status_ = self.result_.best.formula, self.result_.status
        return self

    @property
    def tree_(self) -> Tree:
        """The formula's tree."""
        check_is_fitted(self)
        return self.result_.tree

    def predict(self, X: Any) -> Array:
        """Return the formula's values. Outside its domain they are NaN."""
        check_is_fitted(self)
        X = validate_data(self, X, dtype=np.float64, reset=False)
        return formula_values(self.result_.formula, self.variables_, X)
