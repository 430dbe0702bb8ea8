.PHONY: site test-site test-logic typecheck-site screenshots

site: package ## Build the table app into site/dist
	$(BIN)/vite build --config site/vite.config.ts --logLevel warn

test-site: site chrome ## Drive the built site in Chromium
	$(BIN)/playwright test --config site/playwright.config.ts $(PICK)

# The site's timers would keep Node waiting after the last test.
test-logic: package ## Test the site's storage and forms in Node
	$(NODE_TEST) --test-force-exit site/test/logic/*.test.ts

typecheck-site: package
	$(BIN)/tsc -p site
	$(BIN)/tsc -p site/test

screenshots: site chrome ## Retake the pictures in docs/images, and redraw the site's icons
	$(TSX) site/screenshots.ts
