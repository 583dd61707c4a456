"""Evaluating any tree symbolically, case by case. `verify` and `decompile` both rest on this."""
