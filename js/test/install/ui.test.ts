// Plays the pages of docs/build/ui.md, as they are printed, from an installed tarball and under the policy that it gives.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { expect as hasty, type Locator } from "@playwright/test";
import { serve } from "../../../scripts/serve.js";
import { launch } from "../support/browser.js";
import { install, pack, run, typeCheck } from "../support/install.js";

const expect = hasty.configure({ timeout: 60_000 });
const doc = readFileSync("docs/build/ui.md", "utf8");
const [html, script, more] = [...doc.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);
const policy = /`(default-src [^`]+)`/.exec(doc)?.[1] ?? assert.fail("The page gives no policy.");

const app = install("ui", pack(), {
  "package.json": '{ "private": true, "type": "module" }',
  "index.html": html,
  "node.js": `import { define } from "fray-engine/ui";
    import spanish from "fray-engine/languages/es.json" with { type: "json" };
    console.log(typeof define, spanish.language, spanish.messages["ui.undo"]);`,
  "typed.ts": `import { load } from "fray-engine"; import "fray-engine/ui";
    const table = document.createElement("fray-table");
    table.fight = (await load()).start({ rules: "tharsis" });
    // @ts-expect-error A seat is not an id.
    table.seat = "mara";`,
});
const server = await serve(app, { headers: { "content-security-policy": policy } });
after(server.close);
const open = await launch();

const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name, exact: true });

async function tables(code: string) {
  writeFileSync(join(app, "fight.js"), code);
  const page = await open(server.url);
  return [page.locator("fray-table").first(), page.locator("fray-table").nth(1)];
}

/** The book's Mara rolls 6+4+2 against the bandit's 3+2+1, and her light sword adds 1 to the margin of 6. */
async function strike(attacker: Locator, gm: Locator): Promise<void> {
  for (const name of ["GM", "Change who rolls", "Change who rolls"]) await button(gm, name).click();
  await button(gm, "Who goes first…").click();
  await gm.getByLabel("First side").selectOption("party");
  await button(gm.getByRole("dialog"), "Begin").click();
  await button(attacker, /^Attack with/).click();
  await button(attacker.getByRole("dialog"), /^Bandit/).click();
  await button(gm, /^Nimble/).click();
  for (const face of "64") await button(attacker, face).click();
  await expect(gm.getByRole("heading", { level: 2 })).toContainText("Bandit");
  for (const face of "32") await button(gm, face).click();
  await expect(button(gm, /^Bandit foes/)).toContainText("7/10");
}

test("ten lines show a playable fight", async () => {
  assert.ok((html + script).trim().split("\n").length <= 10);
  const [table] = await tables(script);
  await strike(table, table);
});

test("two more give a player a seat", async () => {
  assert.equal(more.match(/^(?!\/\/).+/gm)?.length, 2);
  const [gm, ana] = await tables(script + more);
  await expect(ana).toContainText("Waiting for GM");
  await strike(ana, gm);
  await expect(ana.getByRole("region", { name: "Log" })).toContainText(/Bandit takes 7/);
  await expect(button(ana, /^Bandit/).first()).not.toContainText("/10");
  await expect(button(ana, /^(GM|Undo)$/)).toHaveCount(0);
});

test("it loads in Node, and type-checks without Preact", () => {
  assert.equal(run(app, "node", "node.js").trim(), "function es Deshacer");
  typeCheck(app, "--target", "es2022", "--module", "nodenext", "typed.ts");
});
