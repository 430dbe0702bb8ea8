// The host's conditions: its manifest, themes, scenes, limits and senders, and a browser without storage.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import { stateFrame } from "../../shared/test/sealed.js";
import { Scene } from "./stand-in/server.js";
import { build, enlisted, prefix, test } from "./table.js";

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

test("the manifest names whole addresses under the base URL", async ({ site, request }) => {
  const get = (url: string) => request.get(url.replace("fray.test", "127.0.0.1"));
  const manifest = await (await get(`${site.extension}manifest.json`)).json();
  expect(manifest.manifest_version).toBe(1);
  expect(manifest.name.length).toBeLessThanOrEqual(45);
  expect(manifest.description.length).toBeLessThanOrEqual(128);
  for (const url of [manifest.icon, manifest.action.icon, manifest.action.popover, manifest.background_url]) {
    expect(url.startsWith(site.extension), url).toBe(true);
    expect((await get(url)).status(), url).toBe(200);
  }
  expect(() => build("/fray/", test.info().outputPath("unused"))).toThrow(/must be the folder's whole address/);
});

test("each scene has its own fight, none is needed, and the popover follows the theme", async ({ table }) => {
  const { room } = table;
  const cave = room.scene;
  const bat = room.token("Bat", { metadata: enlisted() });
  room.token("Ana", { x: 3, owner: "ana", metadata: enlisted() });
  room.open(undefined);
  const [gm, ana] = [await table.open("gm"), await table.open("ana")];
  await expect(gm.popover).toHaveText("Open a scene to run a fight in it.");
  await expect(ana.popover).toHaveText("No scene is open.");

  room.open(cave);
  await gm.start("guildsmen");
  room.open(new Scene());
  room.token("Crab", { metadata: enlisted() });
  await gm.start("guildsmen");
  await expect(ana.roster).toHaveText(["Crab"]);
  room.open(cave);
  await expect(ana.roster).toHaveText(["Bat", "Ana"]);
  await expect(ana.label(bat)).toHaveText("Bat");
  await gm.begin();
  await expect(gm.ring(bat)).toBeVisible();

  const frame = gm.page.frame("popover");
  await frame?.evaluate(axe);
  for (const [mode, ground] of [
    ["LIGHT", "rgb(221, 225, 238)"],
    ["DARK", "rgb(30, 34, 49)"],
  ] as const) {
    await gm.page.evaluate(`standIn.setTheme("${mode}")`);
    await expect(gm.popover.locator(".f-table")).toHaveCSS("background-color", ground);
    const rules = { runOnly: ["wcag2a", "wcag2aa"] };
    expect(await frame?.evaluate(`axe.run(${JSON.stringify(rules)}).then((r) => r.violations)`)).toEqual([]);
  }
});

test("a fight of 100 keeps within the limits, in a full room and a browser without storage", async ({ table }) => {
  const { room } = table;
  room.metadata = { "another.extension/data": "x".repeat(15_950) };
  const hero = room.token("Ana", { owner: "ana", metadata: enlisted() });
  for (let i = 0; i < 99; i++) room.token("兵士", { x: i % 10, y: 2 + Math.floor(i / 10), metadata: enlisted() });
  const browser = await table.device();
  await browser.addInitScript(`for (const name of ["indexedDB", "localStorage", "BroadcastChannel"]) {
    Object.defineProperty(globalThis, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });
  }`);
  const [gm, ana] = [await table.open("gm", { browser }), await table.open("ana")];
  await gm.start("guildsmen", "engine");
  await expect(gm.page.locator("#notices")).toContainText("the room's storage is full");
  await expect(gm.popover).toContainText("This browser is not storing the fight.");
  await gm.begin();
  await expect(ana.ring(hero)).toBeVisible();
  await expect(ana.roster).toHaveCount(100);
  expect(
    table.broadcasts().some((text) => /^fray1 \w+ 1 /.test(text)),
    "a view took several broadcasts",
  ).toBe(true);

  await gm.page.reload();
  await gm.togglePopover();
  await expect(gm.screen).toContainText("Round 1");
  await expect(ana.popover).not.toContainText("No GM is present.");
  await ana.endTurn();
  await expect(gm.screen.locator(".f-title")).toContainText("兵士 1");
});

test("players believe only a GM, and a second GM can take the fight over", async ({ table }) => {
  const { room } = table;
  const key = room.token("Ana", { owner: "ana", metadata: enlisted() });
  room.token("Bandit", { x: 3, metadata: enlisted() });
  const [gm, ana, ben] = [await table.open("gm"), await table.open("ana"), await table.open("ben")];
  await gm.start("guildsmen");
  await expect(ana.roster).toHaveText(["Ana", "Bandit"]);

  room.setRole("ben", "GM");
  await expect(ben.popover).toContainText("being run from another device");
  await ben.press("Run it here");
  await ben.begin();
  await expect(gm.popover).toContainText("being run from another device");
  await expect(ana.screen).toContainText("Round 1");
  room.setRole("gm", "PLAYER");

  const state = table.sealed
    .map((text) => JSON.parse(text))
    .findLast(({ fight }) => fight?.seat.controls.includes(key));
  const hellos = room.sent.flatMap(({ user, id, data }) =>
    user === "ana" && id.includes("BROADCAST") ? data.data : [],
  );
  const forge = (user: string, id: string, name: string, ahead: number) => {
    const text = JSON.stringify({ ...state, edition: state.edition + ahead }).replaceAll("Bandit", name);
    room.broadcastAs(user, `${prefix}/room/${key}`, stateFrame(id, hellos, "ana", JSON.parse(text)));
  };
  // Had the player's been believed, the GM's would be dropped as older.
  forge("gm", "aaaaaaaaaaaa", "From a player", 200);
  forge("ben", "bbbbbbbbbbbb", "From a GM", 100);
  await expect(ana.roster).toHaveText(["Ana", "From a GM"]);
});
