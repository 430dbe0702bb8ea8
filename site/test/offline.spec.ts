import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { build } from "vite";
import { test } from "./site.js";
import { attack, button, dialog, example, meter, tap, type, visit } from "./user.js";

const installed = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
const script = (page: Page) => page.locator("script[src]").getAttribute("src");

async function sizeUp(page: Page) {
  await tap(page, "Size up");
  await expect(dialog(page)).toContainText("From 10,000 fights");
  await tap(page, "Close");
}

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it starts cold with no network, simulation included @tour", async ({ page, context, site }) => {
    await example(page, "Tharsis");
    await attack(page, "Ilse");
    await installed(page);
    const devtools = await context.newCDPSession(page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    expect([errors, JSON.parse(data ?? "").display]).toEqual([[], "standalone"]);
    await devtools.send("Network.clearBrowserCache");
    const address = page.url();
    await page.close();
    await site.stop();

    const cold = await context.newPage();
    const failed: string[] = [];
    context.on("requestfailed", (request) => request.url().endsWith("sw.js") || failed.push(request.url()));
    await cold.goto(address);
    await type(cold, 15);
    await type(cold, 4);
    await expect(meter(cold, "Ilse")).toHaveAccessibleName("Health 26 of 30");
    await sizeUp(cold);
    expect(failed).toEqual([]);
  });

  test("an update waits out the fight, and never mixes files", async ({ page, context, site }, info) => {
    // Every asset of this build has another address, and the old addresses are gone.
    const next = info.outputPath("next");
    await build({
      configFile: join(import.meta.dirname, "../vite.config.ts"),
      logLevel: "error",
      build: { outDir: next, assetsDir: "next", emptyOutDir: true },
    });
    await example(page, "Tharsis");
    await attack(page, "Ilse");
    await installed(page);
    let loads = 0;
    page.on("load", () => loads++);
    const missing: string[] = [];
    context.on("response", (response) => response.status() === 404 && missing.push(response.url()));

    site.deploy(next);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
    await type(page, 15);
    await expect(button(page, "Update")).toHaveCount(0);

    const other = await context.newPage();
    await other.goto(site.url);
    expect(await script(other)).toContain("/assets/");
    await tap(other, "Update");
    await expect(other.getByText("Close Fray’s other windows first.")).toBeVisible();
    await other.close();
    await type(page, 4);
    await sizeUp(page);
    expect(loads).toBe(0);

    await visit(page, "Fights");
    await Promise.all([page.waitForEvent("load"), tap(page, "Update")]);
    expect(await script(page)).toContain("/next/");
    await page.getByRole("link", { name: /^Ilse/ }).click();
    await expect(meter(page, "Ilse")).toHaveAccessibleName("Health 26 of 30");
    await sizeUp(page);
    expect(missing).toEqual([]);
  });

  test("it works on plain HTTP, where there is none", async ({ page, site }) => {
    await page.goto(site.url.replace("127.0.0.1", "lan.test"));
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await example(page, "Tharsis");
    await attack(page, "Ilse");
    await page.reload();
    await type(page, 15);
    await type(page, 4);
    await expect(meter(page, "Ilse")).toHaveAccessibleName("Health 26 of 30");
    await sizeUp(page);
    await visit(page, "Fights");
    await tap(page, "New fight: Tharsis", "Add Ogre", "Share", "Copy Link");
    await expect(button(page, "Copied Link")).toBeVisible();
  });
});

test("the page draws before the .wasm arrives, and a failed download can be retried", async ({ page }) => {
  const asked = new Promise<() => Promise<void>>((resolve) => {
    page.route("**/*.wasm", (route) => resolve(() => route.fulfill({ status: 503 })), { times: 1 });
  });
  await page.reload();
  const fail = await asked;
  await expect(page.getByRole("navigation")).toBeVisible();
  await expect(button(page, "Any blow")).toBeVisible();
  await fail();
  await expect(page.getByRole("alert")).toContainText(".wasm");
  await tap(page, "Try again");
  await expect(button(page, /^Roll /)).toBeEnabled();
});
