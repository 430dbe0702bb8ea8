import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { fixSeeds } from "../../scripts/playwright.js";
import { serve } from "../../scripts/serve.js";

export const DIST = join(import.meta.dirname, "../dist");
const SUB_PATH = "/games/fray/";
/** As docs/build/hosting.md gives it. */
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

interface Site {
  url: string;
  /** Serves another build at the same address. */
  deploy(folder: string): void;
  stop(): Promise<void>;
}

/**
 * Every test gets the built site under a sub-path and a strict policy, already open in `page`.
 * It fails on an uncaught error, a breach of the policy, or a request to anyone else.
 */
export const test = base.extend<{ site: Site }>({
  site: [
    async ({ context, page }, use) => {
      const mounts = { [SUB_PATH]: DIST };
      const server = await serve(mounts, { headers: { "content-security-policy": POLICY } });
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().stack || String(error.error())));
      context.on("console", (message) => {
        if (message.type() === "error" && !/Failed to load resource/.test(message.text())) faults.push(message.text());
      });
      context.on("request", (request) => {
        if (!request.url().includes(`:${new URL(server.url).port}${SUB_PATH}`)) faults.push(request.url());
      });
      const url = server.url + SUB_PATH;
      await context.addInitScript(fixSeeds);
      await page.goto(url);
      await use({ url, deploy: (folder) => Object.assign(mounts, { [SUB_PATH]: folder }), stop: server.close });
      await server.close();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** No axe violations, and nothing that makes the screen scroll sideways. */
export async function expectAccessible(page: Page, screen: string): Promise<void> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const options = { preload: false, rules: { "target-size": { enabled: true } } };
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(options);
    const wide = [...document.querySelectorAll("main, .scroll, .f-body, .f-roster, .f-log, .f-dock, .f-tools")].filter(
      (box) => box.scrollWidth > box.clientWidth + 1,
    );
    // Tokens overlap where they truly stand, which WCAG 2.5.8 allows of a map. Lists offer the same targets.
    const counts = (id: string, html: string) => id !== "target-size" || !/^<button[^>]* class="f-token/.test(html);
    return [
      ...violations.flatMap(({ id, nodes }) =>
        nodes
          .filter(({ html }) => counts(id, html))
          .map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`),
      ),
      ...wide.map((box) => `too wide: ${box.tagName}.${box.className}`),
    ];
  });
  expect.soft(faults, screen).toEqual([]);
}
