"""Small EML trees for formulas, with Lean proofs that they are right.

The pipeline: `formulas` reads the text; `compiler` covers it with the constructions in `rules`;
`certificates` replays that derivation as Lean source; `lean` has the kernel check it. Python is
not trusted: a fault here can make a proof fail, but cannot make a false theorem pass.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pyeml.errors import InputError, PyemlError, UndecidedError
from pyeml.limits import SEARCH_MEMORY
from pyeml.memory import collector_paused
from pyeml.trees.tree import Tree

if TYPE_CHECKING:
    from concurrent.futures import Executor
    from pathlib import Path

    from pyeml.chains.bootstrap import Chain
    from pyeml.formulas.problem import Texts
    from pyeml.proving import Certificate
    from pyeml.regression.estimator import EMLRegressor
    from pyeml.searching.search import Found
    from pyeml.verifier.decompile import Decompiled
    from pyeml.verifier.verify import Verdict

__version__ = "0.1.0"
__all__ = [
    "EMLRegressor",
    "InputError",
    "PyemlError",
    "Tree",
    "UndecidedError",
    "bootstrap",
    "compile",
    "decompile",
    "prove",
    "search",
    "verify",
]


@collector_paused()
def compile(
    formula: Any,
    assume: Texts | None = None,
    *,
    var: Texts | None = None,
    finite: bool = False,
    complex: bool = False,
) -> Tree:
    """Return a small tree that has the formula's value wherever the formula is defined.

    `formula` is text or a SymPy expression. `assume` narrows the domain, as in "x > 0". `var`
    names variables that would otherwise be constants, such as "e" or "I". With `finite`, no node
    takes Log 0, and kinks and branch points are left out. With `complex`, variables are complex.
    Called outside the domain, the tree gives NaN.
    """
    from pyeml.compiler.compile import compile_problem
    from pyeml.compiler.guard import guarded
    from pyeml.formulas.problem import read_problem

    problem = read_problem(formula, assume, var, finite=finite, complex=complex)
    return guarded(compile_problem(problem))


def prove(
    formula: Any,
    assume: Texts | None = None,
    *,
    var: Texts | None = None,
    finite: bool = False,
    complex: bool = False,
) -> Certificate:
    """Compile a formula, and return its certificate once Lean has accepted it."""
    from pyeml.formulas.problem import read_problem
    from pyeml.proving import prove_problem

    return prove_problem(read_problem(formula, assume, var, finite=finite, complex=complex))


def verify(
    tree: Tree | str,
    formula: Any,
    assume: Texts | None = None,
    *,
    var: Texts | None = None,
    time: float = 60,
) -> Verdict:
    """Prove or refute, within `time` seconds, that a tree has a formula's value on its domain."""
    from pyeml.formulas.problem import as_list, read_problem
    from pyeml.verifier.verify import verify_tree

    tree = Tree.parse(tree) if isinstance(tree, str) else tree
    return verify_tree(tree, read_problem(formula, assume, [*as_list(var), *tree.variables]), time)


def decompile(tree: Tree | str, *, time: float = 10) -> Decompiled:
    """Return the plain formula that a tree computes, and where it does."""
    from pyeml.verifier.decompile import decompile_tree

    return decompile_tree(Tree.parse(tree) if isinstance(tree, str) else tree, time)


def search(
    formula: Any,
    assume: Texts | None = None,
    *,
    var: Texts | None = None,
    finite: bool = False,
    robust: bool = False,
    max_size: int | None = None,
    time: float = 60,
    memory: int = SEARCH_MEMORY,
    from_nothing: bool = False,
    checkpoint: str | Path | None = None,
    executor: Executor | None = None,
) -> Found:
    """Look for a formula's shortest tree for `time` seconds, and then try to prove the best.

    `robust` asks for a tree that is right under rounding. `memory` is in megabytes. With
    `from_nothing`, the compiled tree is not the one to beat. Progress is saved in `checkpoint`, and
    resumed from it. The join runs on `executor`, by default a thread for each core.
    """
    from pyeml.formulas.problem import read_problem
    from pyeml.searching.search import Settings, search_problem

    settings = Settings(max_size, time, memory, robust, from_nothing, checkpoint, executor)
    return search_problem(read_problem(formula, assume, var, finite=finite), settings)


def bootstrap(
    operators: Texts = "exp(x) - log(y)",
    constants: Texts | None = "1",
    *,
    time: float = 60,
    check: bool = True,
) -> Chain:
    """Build the 36 primitives, one on another, from these operators and constants.

    The search takes at most `time` seconds. With `check`, each witness is tested on its domain.
    """
    from pyeml.chains.bootstrap import find_chain
    from pyeml.formulas.problem import as_list

    return find_chain(as_list(operators), as_list(constants), time, check)


def __getattr__(name: str) -> Any:
    """Load the regressor, and scikit-learn with it, on first use."""
    if name != "EMLRegressor":
        raise AttributeError(f"module 'pyeml' has no attribute {name!r}")
    from pyeml.regression.fitting import require

    require("scipy", "sklearn")
    from pyeml.regression.estimator import EMLRegressor

    return EMLRegressor
