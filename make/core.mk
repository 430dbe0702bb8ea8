# The engine, the shim, and the targets that cover the whole project.

PORT ?=
ROWS ?=
FUZZTIME ?= 30s
# One more than two cores can run, because a browser test often waits.
JOBS ?= 3
SIDE_BY_SIDE = $(MAKE) --no-print-directory --keep-going --jobs=$(JOBS) $(if $(filter output-sync,$(.FEATURES)),--output-sync)
GO_PACKAGES := ./engine/... ./wasm/... ./bench/... ./js/test/native
GOLANGCI_VERSION := v2.15.0
GOLANGCI := .cache/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint

.PHONY: run build test test-quick test-go test-go-short test-wasm test-node test-js test-install test-plugins
.PHONY: lint lint-go lint-js typecheck format docs fuzz bench dist clean

run: site ## Build the site and serve it (PORT=8080, HOST=127.0.0.1)
	@$(TSX) scripts/serve.ts site/dist $(PORT)

build: package site foundry owlbear ## Build the package, the site and both plugins

# The longest come first, so that no core is left idle at the end.
SUITES := test-site test-owlbear test-js test-foundry test-install test-wasm test-ui test-go test-together
# Built beforehand, since make sends a suite that waits for a build to the back of the queue.
BUILT := chrome package site foundry

test: $(BUILT) ## Run every test but those in Firefox and WebKit (JOBS=3 suites at a time)
	@$(SIDE_BY_SIDE) $(BUILT:%=--old-file=%) $(SUITES)

test-quick: deps ## Run the Go tests natively with fewer random fights, and the package's main tests in Node
	@$(SIDE_BY_SIDE) test-go-short test-node

# The tests' heap is small, so by default the collector would take a third of their time.
test-go test-go-short: export GOGC ?= 400

test-go-short:
	go test -short ./engine/...

test-go: ## Run the Go tests natively
	go test ./engine/...

test-wasm: chrome ## Run the Go tests in Chromium
	@$(TSX) scripts/test-wasm.ts ./engine/... ./wasm/...

QUICK := catalogues fight input released scenarios spreadsheet words

test-node: package
	$(NODE_TEST) $(QUICK:%=js/test/%.test.ts)

test-js: package chrome ## Test the built package in Node and Chromium, and run the docs' examples
	$(NODE_TEST) js/test/*.test.ts

test-install: package chrome ## Install the package outside the checkout, and use it there
	$(NODE_TEST) js/test/install/*.test.ts

test-plugins: test-together test-foundry test-owlbear ## Test playing together and both plugins

test-site test-together test-foundry test-owlbear: chrome

lint: lint-go lint-js typecheck ## Run golangci-lint, Biome and tsc

lint-go: $(GOLANGCI)
	$(GOLANGCI) run ./engine/...
	GOOS=js GOARCH=wasm $(GOLANGCI) run $(GO_PACKAGES)

lint-js: deps
	$(BIN)/biome ci --error-on-warnings .

typecheck: package typecheck-site typecheck-foundry typecheck-owlbear
	$(BIN)/tsc -p .
	$(BIN)/tsc -p js/test
	$(BIN)/tsc -p js/ui

format: deps $(GOLANGCI) ## Format all Go and TypeScript
	$(GOLANGCI) fmt engine wasm bench js/test/native
	$(BIN)/biome check --write .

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
