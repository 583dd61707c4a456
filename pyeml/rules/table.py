"""The whole rule table. The compiler itself loads the finite and complex parts only on demand."""

from pyeml.rules import arithmetic, circle, complex, expansions, finite
from pyeml.rules.identities import IDENTITIES
from pyeml.rules.rule import TABLE

__all__ = ["IDENTITIES", "TABLE", "arithmetic", "circle", "complex", "expansions", "finite"]
