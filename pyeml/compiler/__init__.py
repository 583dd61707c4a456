"""From a formula to a derivation: normalise, infer signs, then tile with the cheapest rules."""
