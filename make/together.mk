# Playing together.

.PHONY: test-together

test-together: package ## Test playing together, with faults injected (SEEDS=12)
	$(NODE_TEST) js/test/together/*.test.ts
