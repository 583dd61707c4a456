"""EML trees that are trained by gradient descent, in PyTorch.

`module.MasterTree` is the one differentiable tree. `master` trains it on the simplex and snaps it
to exact trees. `constants` trains it with free weights, which `rounding` then rounds. `teachers`
smooth sparse points, and `fitting.fit_tree` runs all of these on a table.
"""

from importlib.util import find_spec

from pyeml.errors import PyemlError

if find_spec("torch") is None:
    raise PyemlError(
        'gradient training needs the torch extra: in a clone, run pip install ".[torch]"'
    )
