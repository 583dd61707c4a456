"""A tree as a self-contained function in another language, built from eml gates alone."""
