"""A second opinion: what Lean proved, compared with mpmath's own functions."""
