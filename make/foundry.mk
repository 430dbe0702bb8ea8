# The Foundry VTT module.

.PHONY: foundry test-foundry typecheck-foundry dist-foundry

foundry: package ## Build the Foundry module into js/foundry/dist
	$(TSX) js/foundry/build.ts

test-foundry: foundry chrome ## Play fights in the Foundry module, under a stand-in host
	$(BIN)/playwright test -c js/foundry/test $(PICK)

typecheck-foundry: package js/foundry/node_modules/.package-lock.json
	js/foundry/node_modules/.bin/tsc -p js/foundry
	$(BIN)/tsc -p js/foundry/test

dist-foundry: package ## Write dist/fray-foundry.zip
	$(TSX) js/foundry/build.ts --zip

# The community's types are large and need overrides, so they stay out of the root package.
js/foundry/node_modules/.package-lock.json: js/foundry/package-lock.json
	cd js/foundry && npm ci --no-audit --no-fund
	@touch $@
