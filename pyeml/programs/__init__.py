"""Stack programs: reading and running them, their polynomials, and their trees."""

from pyeml.programs.machine import Program
from pyeml.programs.reading import read_program

__all__ = ["Program", "read_program"]
