# The engine, the shim, and the targets that cover the whole project.

PORT ?=
ROWS ?=
FUZZTIME ?= 30s
JOBS ?= 2
# What a target has had built is not built again for its suites.
BUILT := chrome package site foundry
SUITES = $(MAKE) --no-print-directory --keep-going $(addprefix --old-file=,$(filter $(BUILT),$^))
SIDE_BY_SIDE = $(SUITES) --jobs=$(JOBS) $(if $(filter output-sync,$(.FEATURES)),--output-sync)
# For the suites that drive a screen. They wait by the clock, so none should have to wait for a core too.
IN_TURN = $(SUITES) --jobs=1
# A test tagged @tour is part of the one pass that `make test` makes. Every other test of its suite is a long one.
TOURED := test-site test-foundry test-owlbear
PICK :=
GO_PACKAGES := ./engine/... ./wasm/... ./bench/... ./js/test/native
GOLANGCI_VERSION := v2.15.0
GOLANGCI := .cache/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint

.PHONY: run build test test-all test-quick test-go test-go-short test-wasm test-node test-js test-build test-install test-plugins
.PHONY: lint lint-go lint-js typecheck typecheck-package format generate docs fuzz bench dist clean

run: site ## Build the site and serve it (PORT=8080, HOST=127.0.0.1)
	@$(TSX) scripts/serve.ts site/dist $(PORT)

build: package site foundry owlbear ## Build the package, the site and both plugins

# The longest come first, so that no core is left idle at the end.
test: $(BUILT) ## Test Go natively and in Chromium, the package, and one pass through the app and each plugin
	@$(SIDE_BY_SIDE) test-wasm test-go test-js test-logic
	@$(IN_TURN) PICK=--grep=@tour $(TOURED)

test-all: test $(BUILT) ## Run make test, and then the long suites
	@$(SIDE_BY_SIDE) test-install test-build test-together
	@$(IN_TURN) PICK=--grep-invert=@tour $(TOURED) test-ui test-phones test-browsers

test-quick: deps ## Run the Go tests natively with fewer random fights, and the package's main tests in Node
	@$(SIDE_BY_SIDE) test-go-short test-node

# The tests' heap is small, so by default the collector would take a third of their time.
test-go test-go-short: export GOGC ?= 400

test-go-short:
	go test -short ./engine/...

test-go: ## Run the Go tests natively
	go test -timeout=30m ./engine/...

test-wasm: chrome ## Run the Go tests in Chromium
	@$(TSX) scripts/test-wasm.ts ./engine/... ./wasm/...

QUICK := catalogues fight input links released scenarios spreadsheet words

test-node: package
	$(NODE_TEST) $(QUICK:%=js/test/%.test.ts)

test-js: package chrome ## Test the built package in Node and Chromium, and run the docs' examples
	$(NODE_TEST) js/test/*.test.ts js/test/fifth/*.test.ts

test-build: package ## Test the wasm rewriter, and build the game in docs/contribute/add-a-game.md
	$(NODE_TEST) js/test/build/*.test.ts

test-install: package chrome ## Install the package outside the checkout, and use it there
	$(NODE_TEST) js/test/install/*.test.ts

test-plugins: test-together test-foundry test-owlbear ## Test playing together and both plugins

test-site test-together test-foundry test-owlbear: chrome

lint: package ## Run golangci-lint, Biome and tsc
	@$(SIDE_BY_SIDE) lint-go typecheck lint-js

lint-go: $(GOLANGCI)
	$(GOLANGCI) run ./engine/...
	GOOS=js GOARCH=wasm $(GOLANGCI) run $(GO_PACKAGES)

lint-js: deps
	$(BIN)/biome ci --error-on-warnings .

typecheck: typecheck-foundry typecheck-package typecheck-site typecheck-owlbear

typecheck-package: package
	$(BIN)/tsc -p .
	$(BIN)/tsc -p js/test
	$(BIN)/tsc -p js/ui

format: deps $(GOLANGCI) ## Format all Go and TypeScript
	$(GOLANGCI) fmt engine wasm bench js/test/native
	$(BIN)/biome check --write .

generate: ## Rewrite the files that are generated from Go, and then the docs' tables
	go run ./engine/cmd/generate
	@$(MAKE) --no-print-directory docs

docs: package ## Rewrite the docs' tables that come from games()
	$(TSX) scripts/docs-tables.ts

$(GOLANGCI):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

fuzz: deps ## Run each Go fuzzer (FUZZTIME=30s)
	@$(TSX) scripts/fuzz.ts $(FUZZTIME)

bench: package chrome ## Measure the budgets in Chromium (ROWS=sim,odds picks rows)
	@$(TSX) bench/run.ts $(ROWS)

ifneq ($(if $(ROWS),$(findstring site,$(ROWS)),all),)
bench: site
endif

dist: package site dist-foundry dist-owlbear ## Gather the tarball, the site and both plugins in dist/
	mkdir -p dist
	rm -rf dist/site dist/fray-engine-*.tgz
	cp -R site/dist dist/site
	npm pack --silent --pack-destination dist
	@ls dist

clean: ## Remove everything that was built
	rm -rf dist js/dist site/dist js/foundry/dist js/owlbear/dist .cache/build .cache/bench
