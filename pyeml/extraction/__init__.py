"""Every proof of the library as a LeanDojo data set, and a way for a prover to work on them."""

from pyeml.extraction.prover import Failure, Proved, Prover, State

__all__ = ["Failure", "Proved", "Prover", "State"]
