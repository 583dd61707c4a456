"""`bootstrap`: from some operators and constants, a chain of witnesses for the 36 primitives."""
