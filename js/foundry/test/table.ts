// A world with a GM, two players and an encounter, and the ways that tests reach into it.

import { fileURLToPath } from "node:url";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { buildSync } from "esbuild";
import { fixSeeds } from "../../../scripts/playwright.js";
import { serve } from "../../../scripts/serve.js";
import { shortPulse } from "../../shared/test/pulse.js";
import { recordSealed } from "../../shared/test/sealed.js";
import { listen } from "../../shared/test/sockets.js";
import { World } from "./stand-in/server.js";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const script = buildSync({ entryPoints: [here("stand-in/page.ts")], bundle: true, format: "esm", write: false })
  .outputFiles[0];

interface Entry {
  name: string;
  owner?: string;
  hidden?: boolean;
  /** Its top left cell. */
  x?: number;
  y?: number;
  cells?: number;
  sceneId?: string;
  /** An actor that is already in the world, for a second unlinked token. */
  actorId?: string;
  guildsmen?: object;
  tharsis?: object;
}

export class Table {
  readonly world = new World();
  readonly errors: string[] = [];
  /** What was sealed to or by any player, as its reader gets it. */
  readonly sealed: string[] = [];
  version = 13;
  system = "worldbuilding";
  readonly sceneId = this.world.add("Scene", { grid: { type: 1, size: 100, distance: 5, units: "ft", diagonals: 0 } });
  readonly combatId = this.world.add("Combat", { round: 0, turn: null });

  constructor(
    readonly url: string,
    readonly modules: string,
    readonly device: () => Promise<BrowserContext>,
  ) {
    for (const [_id, role] of [
      ["gm", 4],
      ["ana", 1],
      ["ben", 1],
    ])
      this.world.add("User", { _id, name: _id, role });
  }

  /** Puts a token in the encounter, before any page is open. A player's is linked to its actor. */
  add({ name, owner, hidden = false, actorId, guildsmen, tharsis, x = 1, y = 1, cells = 1, sceneId }: Entry) {
    const sheets = JSON.stringify({
      format: 1,
      guildsmen: guildsmen && { sheet: guildsmen },
      tharsis: tharsis && { sheet: tharsis },
    });
    const flags = guildsmen || tharsis ? { fray: { sheets } } : {};
    actorId ??= this.world.add("Actor", { name, flags, statuses: [], ownership: owner ? { [owner]: 3 } : {} });
    const box = { sceneId: sceneId ?? this.sceneId, x: x * 100, y: y * 100, elevation: 0, width: cells, height: cells };
    const tokenId = this.world.add("Token", { ...box, name, actorId, actorLink: !!owner, hidden, disposition: -1 });
    const data = { combatId: this.combatId, tokenId, actorId, hidden: false, defeated: false, initiative: null };
    return { id: this.world.add("Combatant", data), actorId, tokenId };
  }

  /** Draws a wall between two corners of cells, before any page is open. */
  wall(corners: number[], fields: object = {}): string {
    const usual = { sceneId: this.sceneId, move: 20, sight: 20, dir: 0, door: 0, ds: 0 };
    return this.world.add("Wall", { ...usual, c: corners.map((cells) => cells * 100), ...fields });
  }

  /** Opens a tab, in a browser of its own unless one is given. */
  async open(user: string, { browser, query = "" }: { browser?: BrowserContext; query?: string } = {}): Promise<Page> {
    const page = await (browser ?? (await this.device())).newPage();
    page.on("pageerror", (error) => this.errors.push(`${user}: ${error.stack}`));
    page.on("console", (message) => message.type() === "error" && this.errors.push(`${user}: ${message.text()}`));
    await page.goto(
      `${this.url}&user=${user}&version=${this.version}&system=${this.system}&modules=${this.modules}${query}`,
    );
    await page.getByRole("button", { name: /^(open|abrir) fray$/i }).click();
    return page;
  }

  async everyone() {
    return { gm: await this.open("gm"), ana: await this.open("ana"), ben: await this.open("ben") };
  }
}

export const test = base.extend<{ table: Table }>({
  table: async ({ browser, viewport }, use) => {
    const site = await serve(
      { "/vtt/": here("stand-in") },
      {
        handle: (request, response) =>
          request.url === "/vtt/page.js" &&
          !!response.writeHead(200, { "content-type": "text/javascript" }).end(script?.text),
      },
    );
    // Under a prefix and on another origin, as some hosting services serve modules.
    const files = await serve(
      { "/vtt/modules/fray/": here("../dist") },
      { headers: { "access-control-allow-origin": "*" } },
    );
    const named = (url: string) => url.replace("127.0.0.1", "foundry.test");
    const contexts: BrowserContext[] = [];
    const sockets = await listen((socket, user) => table.world.connect(socket, user));
    const table = new Table(
      `${named(site.url)}/vtt/?socket=${sockets.port}`,
      `${named(files.url)}/vtt/modules`,
      async () => {
        const context = await browser.newContext({ viewport });
        contexts.push(context);
        await context.addInitScript(fixSeeds);
        await context.addInitScript(shortPulse);
        await recordSealed(context, table.sealed);
        return context;
      },
    );
    await use(table);
    table.world.lose = () => true;
    await Promise.all(contexts.map((context) => context.close()));
    await Promise.all([site.close(), files.close(), sockets.close()]);
    expect(table.errors).toEqual([]);
  },
});

/** Runs a macro's text, with the module's `api`, `engine` and `table` at hand. */
export function macro(page: Page, text: string) {
  const prelude = `const { api } = game.modules.get("fray"); const { engine, table } = await api.ready;`;
  return page.evaluate<ReturnType<typeof JSON.parse>>(`(async () => { ${prelude} ${text} })()`);
}

export const send = (page: Page, command: object) => macro(page, `return table.do(${JSON.stringify(command)})`);
export const viewOf = (page: Page) => macro(page, "return table.state.fight?.view");
export const windowOf = (page: Page) => page.locator("#fray-fight");
export const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();

/** Waits until each page has heard what the first has. */
export async function inStep(first: Page, ...others: Page[]) {
  const mark = (page: Page) =>
    macro(page, "const { status, fight } = table.state; return [status, fight?.id, fight?.view.revision]");
  for (const page of others)
    await expect.poll(async () => String(await mark(page)) === String(await mark(first))).toBe(true);
}
