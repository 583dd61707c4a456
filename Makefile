PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready

.PHONY: prove test lint lean

# Check every proof, then compare the proved trees with mpmath.
prove: lean
	$(BIN)/pyeml crosscheck

test: lean
	$(BIN)/python -m pytest -n 2 --dist loadgroup

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python -m pyeml.emit --check

lean: $(READY)
	$(BIN)/pyeml install-lean
	$(BIN)/pyeml build

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
