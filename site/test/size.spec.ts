import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { DIST, test } from "./site.js";
import { button } from "./user.js";

test("the first load's JavaScript and CSS, with the workers, are under 120 kB gzipped", async ({ page, site }) => {
  await expect(button(page, /^Roll /)).toBeEnabled();
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const all = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter((file) => /\.(js|css)$/.test(file));
  const first = all.filter((file) => fetched.includes(site.url + file) || /^sw\.js$|worker/.test(file));
  const bytes = first.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length, 0);
  expect(first.filter((file) => /^(sw\.js|assets\/index-)/.test(file))).toHaveLength(3);
  expect(bytes).toBeLessThan(120_000);
});
