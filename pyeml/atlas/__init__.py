"""Static web pages on the chain, the primitives and the limits, made from checked results."""
