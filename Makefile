# "## text" after a target is its line in `make help`. Each part of the project adds its own rules in make/.

.DEFAULT_GOAL := help
BIN := $(CURDIR)/node_modules/.bin
TSX := node_modules/.bin/tsx
# A test file runs for seconds, so only the .wasm's busiest functions repay being optimised.
NODE_TEST := $(TSX) --wasm-tiering-budget=50000000 --test --test-reporter=spec
export PATH := $(BIN):$(PATH)

.PHONY: help deps chrome package

help: ## List these targets
	@grep -hE '^[a-z][a-z -]*:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | awk -F'\t' '{ printf "  %-18s %s\n", $$1, $$2 }'

deps: node_modules/.package-lock.json
node_modules/.package-lock.json: package-lock.json
	npm install --no-save --ignore-scripts --no-audit --no-fund
	@touch $@

chrome: deps
	@$(TSX) scripts/chrome.ts --install

package: deps ## Build the .wasm and the shim into js/dist, if they are stale
	@$(TSX) scripts/build.ts

include $(wildcard make/*.mk)
