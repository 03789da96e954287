TOOLS := .venv/bin
JS_TOOLS := dev/node_modules/.bin
GATEWAY := $(or $(CARGO_TARGET_DIR),target)/debug/gerbang
MARK := $(TOOLS)/python dev/mark --gateway $(GATEWAY)
PRACTICE := tests/questions/practice/*.yaml
BATCHES := tests/questions/batches/*.yaml
POSTGRES := postgres://odoo@127.0.0.1:5449

.PHONY: demo stop test mark-19 mark-14 mark-classic mark-books record test-chaos test-soak test-llama test-documents test-package fuzz lint bench

## Start Odoo with the sample company and the gateway, and ask three questions.
demo:
	@dev/demo

## Stop what `demo`, `test` and `bench` started.
stop:
	@dev/demo stop

## Run the tests, against the real Odoo 19 and 14, Odoo's demo company, and on both databases.
test: $(TOOLS)/ready
	dev/sandbox up 19
	dev/sandbox up 14
	dev/sandbox up demo
	cargo test --locked --no-run
	dev/sandbox reset 19
	dev/sandbox reset 14
	$(MAKE) --jobs 2 --output-sync mark-19 mark-14 mark-classic mark-books
	cargo test --locked
	dev/sandbox reset 19
	dev/sandbox reset 14
	GERBANG_TEST_POSTGRES=$(POSTGRES) cargo test --locked --test gateway -- $(addprefix --skip ,held_out agent:: algebra:: answers:: reports:: faults:: insights:: prompts:: providers:: site::)
	GERBANG_TEST_POSTGRES=$(POSTGRES) cargo test --locked --test writes -- approvals confirming commits_late it_has_failed released
	dev/sandbox reset 19
	dev/sandbox sql 19 -q -v ON_ERROR_STOP=1 -o /dev/null -f dev/crowd.sql
	$(MARK) --right 100 tests/questions/crowd/*.yaml
	cargo test --locked --test console -- --ignored
	dev/sandbox reset 19

mark-19 mark-14: ODOO = --odoo $(@:mark-%=%)
mark-classic: ODOO = --classic
mark-19 mark-14 mark-classic:
	$(MARK) $(ODOO) --right 98 $(PRACTICE)
	$(MARK) $(ODOO) --right 96 $(BATCHES)

mark-books:
	$(MARK) --queries --right 100 tests/questions/analysis.yaml
	$(MARK) --odoo demo --queries --right 100 tests/questions/demo/*.yaml
	$(MARK) --odoo demo --right 90 tests/questions/demo/*.yaml
	$(MARK) --odoo 14 --queries --right 100 tests/questions/shop/*.yaml
	$(MARK) --odoo 14 --right 80 tests/questions/shop/*.yaml

## Record anew what the planner makes of every message in the repository.
record:
	dev/sandbox up 19
	dev/sandbox up 14
	dev/sandbox up demo
	dev/sandbox reset 19
	dev/sandbox reset 14
	cargo test --locked --test replay -- --ignored

## Make 500 writes under random faults. It takes minutes, so CI leaves it out.
test-chaos:
	dev/sandbox up 19
	dev/sandbox up 14
	cargo test --locked --test writes five_hundred -- --ignored --nocapture

## Ten minutes of mixed traffic and faults on two replicas.
test-soak:
	dev/sandbox up 19
	cargo test --locked --release --test writes soak -- --ignored --nocapture

## Mark the search of documents with the embedding and reranking models, which are a 1 GB download.
test-documents: target/models/ready
	dev/sandbox up 19
	cargo test --locked --release --test gateway with_the_models -- --ignored --nocapture

## Fuzz the message parser, the card loader and the XML-RPC reader for a minute each.
fuzz:
	dev/fuzz

## Package the crates, install the binary from those packages alone, and ask it a question.
test-package:
	dev/package

## Run the agent loop against a real llama.cpp with a very small model.
test-llama:
	dev/sandbox up 19
	dev/llama up
	cargo test --locked --test gateway llama -- --ignored --nocapture --test-threads 1; status=$$?; dev/llama down; exit $$status

lint: $(TOOLS)/ready $(JS_TOOLS)/ready
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	$(TOOLS)/ruff check --no-cache --config dev/pyproject.toml dev tests
	$(TOOLS)/ruff format --no-cache --config dev/pyproject.toml --check dev tests
	$(TOOLS)/mypy --config-file dev/pyproject.toml --cache-dir target/mypy dev/mark dev/company.py dev/demo_company.py dev/shop.py dev/smollm_to_gguf.py
	$(TOOLS)/shellcheck dev/sandbox dev/demo dev/fuzz dev/llama dev/package dev/odoo-in-docker .ci/run
	$(JS_TOOLS)/eslint --config dev/eslint.config.mjs src tests
	$(JS_TOOLS)/tsc --noEmit --allowJs --checkJs --strict --target es2025 --moduleDetection force src/shells/console/assets/console.js

## Time every feature, beside the bare Odoo calls and the fastest peer. PART=peer runs one part.
bench: target/peer/ready target/models/ready
	dev/sandbox up 19
	dev/sandbox reset 19
	cargo bench --locked --bench gateway --bench planner -- $(PART)

target/models/ready:
	GERBANG_ODOO_URL=http://127.0.0.1:8119 GERBANG_ODOO_DB=sample19 GERBANG_DATA_DIR=target GERBANG_MODELS_DIR=target/models cargo run --locked --release -- models pull
	touch $@

target/peer/ready:
	dev/sandbox packages
	python3 -m venv target/peer
	target/peer/bin/pip install --quiet --disable-pip-version-check mcp-server-odoo==0.9.0
	touch $@

$(TOOLS)/ready: dev/tools.txt dev/sandbox
	dev/sandbox packages
	python3 -m venv .venv
	$(TOOLS)/pip install --quiet --disable-pip-version-check -r dev/tools.txt
	touch $@

$(JS_TOOLS)/ready: dev/package.json $(TOOLS)/ready
	npm install --prefix dev --engine-strict --no-package-lock --ignore-scripts --no-audit --no-fund --silent
	touch $@
