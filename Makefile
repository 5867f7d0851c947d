# `make` builds every case. `make test` runs all checks of the code.

PYTHON ?= $(shell tools/find-python)
BIN := .venv/bin

.PHONY: all test bench schemas docs vscode lock clean

all: .venv/runtime.stamp
	@tools/need pango
	$(BIN)/casewright build cases --out build

test: .venv/dev.stamp node_modules/.package-lock.json
	@tools/need pango git chromium firefox pdftoppm tesseract
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run -s lint
	npm run -s types
	$(BIN)/pytest -q -n auto --dist worksteal

bench: .venv/dev.stamp
	@tools/need pango chromium
	@$(BIN)/python -m compileall -q pipeline
	$(BIN)/python -m benchmarks $(ROWS)

schemas: .venv/runtime.stamp
	$(BIN)/python -m tools.write_schemas

docs: .venv/dev.stamp
	$(BIN)/python -m tools.write_docs
	$(BIN)/python -m tools.write_picture
	$(BIN)/python -m tools.write_studio_picture
	$(BIN)/python -m tools.guide_walks

# Packs the VS Code extension in a copy, so that its packages stay out of the sources.
vscode:
	@tools/need npm
	rm -rf build/.vscode && cp -r tools/vscode build/.vscode && cp LICENSE build/.vscode
	cd build/.vscode && npm install --ignore-scripts --loglevel=error && \
		npx --yes @vscode/vsce@3.2.2 package --allow-missing-repository --out ../casewright.vsix
	rm -rf build/.vscode

# Needs uv. Pins the newest versions that pyproject.toml allows.
LOCK := uv pip compile -q --upgrade --universal --python-version 3.11 --no-header --no-annotate
lock:
	$(LOCK) pyproject.toml -o requirements/runtime.txt
	$(LOCK) pyproject.toml --group dev -c requirements/runtime.txt -o requirements/dev.txt

clean:
	rm -rf build/* .bench

$(BIN)/pip:
	@test -n "$(PYTHON)"
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || tools/need venv
	$(PYTHON) -m venv .venv

.venv/runtime.stamp: pyproject.toml requirements/runtime.txt | $(BIN)/pip
	$(BIN)/pip install -q --disable-pip-version-check -r requirements/runtime.txt -e .
	@$(BIN)/python -m compileall -q pipeline
	@touch $@

.venv/dev.stamp: .venv/runtime.stamp requirements/dev.txt
	$(BIN)/pip install -q --disable-pip-version-check -r requirements/dev.txt
	@touch $@

node_modules/.package-lock.json: package.json package-lock.json
	@tools/need npm
	npm ci --ignore-scripts --loglevel=error
