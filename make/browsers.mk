# Firefox and WebKit.

.PHONY: browsers test-browsers

browsers: deps
	@$(TSX) scripts/browsers.ts

test-browsers: site browsers ## Drive the package and the site in Firefox and WebKit (BROWSERS=firefox,webkit)
	$(NODE_TEST) js/test/browsers/*.test.ts
