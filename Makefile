# Every target sets up what it needs in .venv. Choose an interpreter with PYTHON=/path/to/python.

PORT ?= 2024
SEED ?= 1
SCALE ?= 1
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install -qq --disable-pip-version-check --no-compile
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'

export AWS_EC2_METADATA_DISABLED ?= true
export HF_HUB_DISABLE_TELEMETRY ?= 1
export LANGGRAPH_CLI_NO_ANALYTICS ?= 1
export LANGGRAPH_NO_VERSION_CHECK ?= true
export LANGSMITH_TRACING ?= false
export ORT_DISABLE_TELEMETRY ?= 1

# pip compiles nothing, to install sooner, so Python must keep what it compiles on first use.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help demo test test-operations test-desk test-evals bench chaos chaos-short dev model schema pins clean chromium
.NOTPARALLEL:

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-16s %s\n", $$1, $$2 }' Makefile

demo: .venv/has-product ## Take the sample claims from lodgement to a drafted letter
	@$(BIN)/claimsdesk demo

# Tests never see real credentials or send traces, whatever the shell has set.
test test-operations test-desk test-evals: export AWS_ACCESS_KEY_ID := dummy
test test-operations test-desk test-evals: export AWS_SECRET_ACCESS_KEY := dummy
test test-operations test-desk test-evals: export AWS_EC2_METADATA_DISABLED := true
test test-operations test-desk test-evals: export LANGSMITH_TRACING := false
test: .venv/has-test ## Check style, types and layers, then test the graph and all below it
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses 2 --dist loadfile \
		--ignore tests/operations --ignore tests/desk --ignore tests/browser --ignore tests/evals

test-operations: .venv/has-test ## Test the actions, mail, delivery and workers
	$(BIN)/pytest --numprocesses 2 --dist loadfile tests/operations

test-desk: .venv/has-test chromium ## Test the command line, the API and the pages, in a browser too
	$(BIN)/pytest --numprocesses 2 --dist loadfile tests/desk tests/browser

test-evals: .venv/has-test ## Hold each eval suite to its floor, and test the eval command
	$(BIN)/pytest --numprocesses 2 --dist loadfile tests/evals

bench: .venv/has-test ## Measure speed, memory and storage, in about 20 minutes (ONLY=claim SCALE=1)
	$(BIN)/python -m benchmarks --scale $(SCALE) $(ONLY)

chaos: .venv/has-test ## Kill, freeze and restart things under 10,000 claims, then check them (SEED=1)
	$(BIN)/python -m chaos --seed $(SEED)

chaos-short: .venv/has-test ## The same with 56 claims and each fault once, in a few minutes
	$(BIN)/python -m chaos --seed $(SEED) --short

dev: .venv/has-studio ## Serve the graph to LangGraph Studio on 127.0.0.1 (PORT=2024)
	$(BIN)/claimsdesk samples
	@[ -t 0 ] && [ -t 1 ] || browser=--no-browser; \
	exec $(BIN)/langgraph dev --host 127.0.0.1 --port $(PORT) --no-reload $$browser

model: .venv/has-product .venv/tuning ## Train the embedded reasoner on its examples, in about an hour
	$(BIN)/python -m readers.commitments.fit
	$(BIN)/python -m readers.new_loss.fit
	$(BIN)/python -m readers.flags.fit
	$(BIN)/python -m readers.make_safe.fit
	$(BIN)/python -m readers.language.fit
	.venv/tuning/bin/python -m readers.language.tune

schema: .venv/has-product ## Write state/schema.sql from the migrations
	$(BIN)/python -m state.db.schema

pins: | $(BIN)/pip ## Bring constraints.txt into line with pyproject.toml (UPGRADE=1 for the newest)
	$(INSTALL) uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--system-certs --quiet --no-annotate --custom-compile-command 'make pins' \
		$(if $(UPGRADE),--upgrade) --output-file constraints.txt

clean: ## Remove .venv and the tools' caches; claims and downloads stay
	rm -rf .venv .*_cache .hypothesis .langgraph_api dist
	find . -name __pycache__ -type d -prune -exec rm -rf {} +

# If this fails the browser tests say so themselves: they skip, or with CI=true they fail.
chromium: .venv/has-test
	@{ command -v chromium || command -v chromium-browser; } >/dev/null || \
		$(BIN)/playwright install --no-shell chromium || \
		echo 'Chromium could not be downloaded. Install it with your package manager.' >&2

.venv/has-studio: EXTRAS := [studio]
.venv/has-test: EXTRAS := [test]
.venv/has-product .venv/has-studio .venv/has-test: pyproject.toml constraints.txt | $(BIN)/pip
	@echo 'Installing claimsdesk$(EXTRAS) into .venv. The first time takes a minute or so.' >&2
	@$(INSTALL) --constraint constraints.txt --editable '.$(EXTRAS)'
	@touch $@ .venv/has-product

# Apart from the product's, because transformers needs an older tokenizers.
.venv/tuning: readers/language/tuning-requirements.txt | $(BIN)/pip
	$(BIN)/python -m venv --clear $@
	$@/bin/python -m pip install -qq --disable-pip-version-check --requirement $<

$(BIN)/pip:
	@for python in $(if $(PYTHON),"$(PYTHON)",python3 python3.13 python3.12 python3.11); do \
		"$$python" $(NEW_ENOUGH) 2>/dev/null && exec "$$python" -m venv .venv; \
	done; \
	echo "Claimsdesk needs Python 3.11 or later, and found: $$("$(or $(PYTHON),python3)" -V 2>&1)." >&2; \
	echo "Install a newer one, or name one: make $(MAKECMDGOALS) PYTHON=/path/to/python" >&2; \
	exit 1
