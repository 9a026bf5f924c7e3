PYTHON ?= python3
UV := .uv/bin/uv
BIN := .venv/bin
DEMO_HOME ?= $(or $(EVALHOUSE_HOME),warehouse)

.PHONY: setup demo test lint bench

setup: $(UV)
	$(UV) sync --frozen --quiet --python "$(PYTHON)"

$(UV):
	$(PYTHON) -m venv .uv
	.uv/bin/pip install --quiet uv

demo: setup
	$(BIN)/evalhouse demo --home "$(DEMO_HOME)"
	$(BIN)/evalhouse top --limit 10 --home "$(DEMO_HOME)"
	$(BIN)/evalhouse report --home "$(DEMO_HOME)"

# The suite runs `dbt build`, and so every dbt test, on the demo and on the real mirrors.
test: setup
	$(BIN)/pytest --numprocesses auto --dist worksteal

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm ci --no-audit --no-fund --silent && npm run --silent lint
	EVALHOUSE_HOME=target/lint $(BIN)/sqlfluff lint models analyses tests/data
	$(BIN)/sqlfluff lint --templater raw evalhouse

# pandas has an environment of its own, as Arrow would otherwise import it into ours.
bench: setup .uv/0.2.0
	UV_PROJECT_ENVIRONMENT=.uv/pandas $(UV) sync --frozen --quiet --only-group bench
	$(BIN)/python -m bench --pandas .uv/pandas/bin/python --baseline .uv/0.2.0/.venv/bin/evalhouse \
		$(if $(MIRROR),--mirror "$(MIRROR)") $(if $(EARLIER_MIRROR),--earlier-mirror "$(EARLIER_MIRROR)") \
		$(addprefix --only ,$(ONLY))

# Version 0.2.0, which a first refresh and the fit are measured against.
.uv/0.2.0: | $(UV)
	mkdir -p $@.partial
	git archive d8fd055 | tar -x -C $@.partial
	mv $@.partial $@
	$(UV) sync --frozen --quiet --no-dev --project $@
