VENV := .venv
BIN := $(VENV)/bin
PYTHON ?= $(shell for p in python3 python3.13 python3.12 python3.11; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: demo test lint setup tagger bench

demo: setup
	$(BIN)/pseudokit run examples/licencia.pdf examples/inspeccion.pdf -o results --seed demo
	@echo
	@echo "Compare examples/licencia.pdf (born digital) with results/release/licencia.pdf,"
	@echo "and examples/inspeccion.pdf (a scan) with results/release/inspeccion.pdf."
	@echo "To check a case in the browser: $(BIN)/pseudokit serve --open"

test: setup $(VENV)/trains
	@bash scripts/install-browser.sh $(VENV)
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

tagger: $(VENV)/trains
	@test -n "$(CORPORA)" || { echo "Give CORPORA=FOLDER; see docs/tagger.md." >&2; exit 1; }
	$(BIN)/python -m toolkit.training "$(CORPORA)"

bench: setup $(VENV)/clusters
	$(BIN)/python -m benchmarks.speed $(if $(CORPORA),--corpora "$(CORPORA)") $(BENCH)

setup: $(VENV)/installed
	@bash scripts/install-programs.sh $(VENV)

$(VENV)/installed: setup.cfg pyproject.toml
	@test -n "$(PYTHON)" || { echo "Python 3.11 or later is needed." >&2; exit 1; }
	@# Debian and Ubuntu ship Python without venv.
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV) || { \
		$$(test "$$(id -u)" = 0 || echo sudo) sh -c 'apt-get update; apt-get install -y python3-venv' \
		&& $(PYTHON) -m venv --clear $(VENV); }
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

$(VENV)/trains: $(VENV)/installed
	$(BIN)/pip install --quiet --editable '.[train]'
	touch $@

$(VENV)/clusters: $(VENV)/installed
	$(BIN)/pip install --quiet --editable '.[dask]'
	touch $@
