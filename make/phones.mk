# Players on their own phones.

.PHONY: test-phones

test-phones: site chrome ## Play on several phones over WebRTC, nearby and through a stand-in relay
	$(NODE_TEST) js/test/phones/*.test.ts
	$(BIN)/playwright test --config site/test/phones/playwright.config.ts
