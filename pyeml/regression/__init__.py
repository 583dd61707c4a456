"""Finding a formula in data. Nothing in the core imports this package."""
