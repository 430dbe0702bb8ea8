# The Owlbear Rodeo extension.

OWLBEAR_PORT ?= 8081
OWLBEAR_URL ?= http://localhost:$(OWLBEAR_PORT)/

.PHONY: owlbear run-owlbear test-owlbear typecheck-owlbear dist-owlbear

owlbear: package ## Build the Owlbear extension into js/owlbear/dist
	$(TSX) js/owlbear/build.ts "$(OWLBEAR_URL)" js/owlbear/dist

run-owlbear: owlbear ## Serve the Owlbear extension on this machine (OWLBEAR_PORT=8081)
	@$(TSX) js/owlbear/serve.ts $(OWLBEAR_PORT)

test-owlbear: package chrome ## Play fights in the Owlbear extension, under a stand-in host
	$(BIN)/playwright test -c js/owlbear/test $(PICK)

typecheck-owlbear: package
	$(BIN)/tsc -p js/owlbear
	$(BIN)/tsc -p js/owlbear/test

dist-owlbear: package ## Write dist/owlbear/, to be served at OWLBEAR_URL
	$(TSX) js/owlbear/build.ts "$(OWLBEAR_URL)" dist/owlbear
