// A room with the built extension in it, and what its people can do and see.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { buildSync } from "esbuild";
import { fixSeeds } from "../../../scripts/playwright.js";
import { serve } from "../../../scripts/serve.js";
import { shortPulse } from "../../shared/test/pulse.js";
import { recordSealed } from "../../shared/test/sealed.js";
import { listen } from "../../shared/test/sockets.js";
import { Room } from "./stand-in/server.js";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
export const prefix = "io.github.fray-engine";

export const build = (url: string, out: string) =>
  execFileSync(process.execPath, ["--import=tsx", "js/owlbear/build.ts", url, out], {
    cwd: here("../../.."),
    stdio: "pipe",
  });

/** The metadata of a token that has been added to the fight, and given these sheets. */
export const enlisted = (sheets: { guildsmen?: object; tharsis?: object } = {}) => ({
  [`${prefix}/enlisted`]: true,
  [`${prefix}/sheets`]: {
    format: 1,
    ...Object.fromEntries(Object.entries(sheets).map(([rules, sheet]) => [rules, { sheet }])),
  },
});

export const unpacked = (text: string) => gunzipSync(Buffer.from(text, "base64")).toString();

/** One tab. */
export class Person {
  constructor(readonly page: Page) {}

  get popover() {
    return this.page.frameLocator("#popover").locator("main");
  }
  /** The fight screen, once its buttons are those of the state that it shows. */
  get screen() {
    return this.popover.locator('.f-screen[aria-busy="false"]');
  }
  get roster() {
    return this.popover.locator(".f-roster .f-name > bdi");
  }
  label = (token: string) => this.page.locator(`.LABEL[data-on="${token}"]`);
  ring = (token: string) => this.page.locator(`.SHAPE[data-on="${token}"]`);
  press = (name: string | RegExp) => this.popover.getByRole("button", { name, exact: true }).click();
  togglePopover = () => this.page.locator("#action").click();
  offered = (tokens: string[]) => this.page.evaluate(`standIn.offered(${JSON.stringify(tokens)}).map((m) => m.label)`);
  /** Everything on the screen, the map included. */
  html = async () => (await this.page.locator("#map, #notices").allInnerTexts()) + (await this.popover.innerHTML());

  async choose(label: string, tokens: string[]) {
    await expect.poll(() => this.offered(tokens)).toEqual([label]);
    await this.page.evaluate(`standIn.offered(${JSON.stringify(tokens)})[0].click()`);
  }

  async start(game: string, dice: "real" | "engine" = "real") {
    await this.popover.getByLabel("Game").selectOption(game);
    await this.popover.getByLabel("Ask for real dice").setChecked(dice === "real");
    await this.press("Start the fight");
    await expect(this.screen).toContainText("Not begun");
  }

  begin = () => this.screen.getByRole("button", { name: /^Begin/ }).click();
  endTurn = () => this.screen.getByRole("button", { name: /^End turn/i }).click();
  react = () => this.screen.getByRole("button", { name: "suggested" }).click();

  async attack(target: string) {
    await this.screen
      .locator(".f-dock")
      .getByRole("button", { name: /^Attack/ })
      .first()
      .click();
    await this.popover.getByRole("dialog").getByRole("button", { name: target }).click();
  }

  /** Types faces once the question that `asks` is open, and waits until they have been taken. */
  async roll(asks: RegExp, faces: string) {
    const question = this.screen.locator(".f-dock").filter({ hasText: asks });
    await question.getByLabel("Or type").waitFor();
    const open = this.popover.locator(".f-dock").filter({ hasText: asks });
    // While the fight passes from one GM tab to another an answer is refused, and a person would try again.
    await expect(async () => {
      if ((await open.count()) === 0) return;
      await question.getByLabel("Or type").fill(faces, { timeout: 2000 });
      await question.getByLabel("Or type").press("Enter", { timeout: 2000 });
      await expect(open).toHaveCount(0, { timeout: 3000 });
    }).toPass({ timeout: 60_000 });
  }

  /** The full save, from the extension's storage in this browser. */
  stored(key: string) {
    return (this.page.frame("background") ?? this.page).evaluate<string>(`(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open("fray owlbear room gm ${key}"));
      return (await done(database.transaction("records").objectStore("records").getAll())).join();
    })()`);
  }
}

export class Table {
  readonly room = new Room();
  readonly errors: string[] = [];
  /** What was sealed to or by any player, as its reader gets it. */
  readonly sealed: string[] = [];

  constructor(
    readonly url: string,
    readonly device: (options?: { locale: string }) => Promise<BrowserContext>,
  ) {}

  /** Stands in for one run of Safari: it has Safari's name, and its frames' storage goes when it is closed. */
  async safari(): Promise<BrowserContext> {
    const browser = await this.device();
    await browser.addInitScript(`Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." })`);
    return browser;
  }

  /** Opens a tab, in a browser of its own unless one is given. */
  async open(user: string, { browser, popover = true }: { browser?: BrowserContext; popover?: boolean } = {}) {
    const page = await (browser ?? (await this.device())).newPage();
    page.on("pageerror", (error) => this.errors.push(`${user}: ${error.stack}`));
    page.on("console", (message) => message.type() === "error" && this.errors.push(`${user}: ${message.text()}`));
    await page.goto(`${this.url}&user=${user}`);
    const person = new Person(page);
    await page.locator("#background").waitFor({ state: "attached" });
    if (popover) await person.togglePopover();
    return person;
  }

  /** The records of the scene's copy. */
  copies(scene = this.room.scene): string[] {
    return Object.entries(scene?.metadata ?? {}).flatMap(([key, text]) =>
      key.includes("/copy/") ? unpacked(text) : [],
    );
  }

  broadcasts(): string[] {
    return this.room.sent.flatMap(({ id, data }) => (id.includes("BROADCAST") ? data.data : []));
  }
}

export const test = base.extend<{ table: Table }, { site: { host: string; extension: string } }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const out = mkdtempSync(join(tmpdir(), "fray-owlbear-"));
      const files = await serve({ "/tools/fray/": out }, { headers: { "access-control-allow-origin": "*" } });
      const extension = `${files.url.replace("127.0.0.1", "fray.test")}/tools/fray/`;
      build(extension, out);
      const [script] = buildSync({ entryPoints: [here("stand-in/page.ts")], bundle: true, write: false }).outputFiles;
      const host = await serve(here("stand-in"), {
        handle: ({ url }, response) =>
          url === "/page.js" && !!response.writeHead(200, { "content-type": "text/javascript" }).end(script?.text),
      });
      await use({ host: host.url.replace("127.0.0.1", "host.test"), extension });
      await Promise.all([host.close(), files.close()]);
      rmSync(out, { recursive: true });
    },
    { scope: "worker" },
  ],
  table: async ({ browser, viewport, site }, use) => {
    const contexts: BrowserContext[] = [];
    const sockets = await listen((socket, user) => table.room.connect(socket, user));
    const url = `${site.host}/?socket=${sockets.port}&manifest=${site.extension}manifest.json`;
    const table = new Table(url, async (options) => {
      const context = await browser.newContext({ viewport, locale: "en", ...options });
      contexts.push(context);
      await context.addInitScript(fixSeeds);
      await context.addInitScript(shortPulse);
      await recordSealed(context, table.sealed);
      return context;
    });
    await use(table);
    const faults = [...table.errors, ...table.room.breaches];
    await Promise.all(contexts.map((context) => context.close()));
    sockets.close();
    expect(faults).toEqual([]);
  },
});
