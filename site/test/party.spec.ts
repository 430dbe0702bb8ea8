// An evening's party, through whatever is done to its fights.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { expectAccessible, test } from "./site.js";
import { button, command, dialog, dock, links, meter, paste, roster, row, tap, visit } from "./user.js";

const hero = (name: string, more = {}) => ({ name, side: "party", player: true, sheet: { maxHarm: 10 }, ...more });
/** A fight against one who is dead already is over as it begins. */
const foe = (name: string, status = "dead") => ({ name, side: "foes", status, sheet: {} });
const common = (id: string) => ({ format: 2, id, name: id, updated: 1, stamp: id });

/** Opens an evening of these setups, with two hours of rest after each. */
async function plan(page: Page, setups: Record<string, object>): Promise<void> {
  const records = [
    ...Object.entries(setups).map(([id, setup]) => ({
      ...common(id),
      kind: "setup",
      setup: { rules: "guildsmen", roller: "engine", ...setup },
    })),
    { ...common("Tonight"), kind: "evening", legs: Object.keys(setups).map((setup) => ({ setup, rest: 2 })) },
  ];
  await paste(page, { kind: "fray-backup", format: 2, entries: records.map((record) => ({ record, chunks: [] })) });
  await open(page);
}

async function open(page: Page, name = "Tonight"): Promise<void> {
  await visit(page, "Fights");
  await links(page).filter({ hasText: name }).click();
}

const party = (page: Page) => page.getByRole("region", { name: "The party" }).getByRole("listitem");
const back = (page: Page) => page.getByRole("link", { name: "Back to the evening" }).click();
const names = (page: Page) => roster(page).locator(".f-name > bdi");

async function finish(page: Page): Promise<void> {
  await command(page, "Begin");
  await expect(button(page, "Summary")).toBeVisible();
}

async function harm(page: Page, amount: number): Promise<void> {
  await tap(page, "GM", "Deal damage");
  await dialog(page).getByRole("textbox", { name: "Amount" }).fill(`${amount}`);
  await command(page, /^Deal damage/);
}

test("the party stays the party, wounds and all, however its fights are moved, removed and deleted", async ({
  page,
}) => {
  await plan(page, {
    Gate: { combatants: [hero("Mara"), foe("Guard")] },
    Yard: { combatants: [foe("Hound")], roller: "table" },
    Hall: { combatants: [hero("mara"), hero("Tam"), foe("Baron", "active")] },
  });
  await tap(page, "Move Yard earlier");
  await expect(party(page)).toHaveText(["Mara"]);
  await expect(links(page).last()).toContainText("Joining: Tam");
  await expect(page.getByRole("figure").getByRole("img")).toHaveAccessibleName(/^1. Yard: Has won so far 100%/);
  await expectAccessible(page, "an evening with its party");
  await tap(page, "Move Gate earlier", "Play the evening");
  await finish(page);
  await harm(page, 3);

  await visit(page, "Fights");
  // Both the setup and its fight.
  for (const left of [1, 0]) {
    await tap(page, "Delete Gate");
    await expect(button(page, "Delete Gate")).toHaveCount(left);
  }
  await open(page);
  await tap(page, "Remove A deleted setup");
  await expect(party(page).getByRole("img")).toHaveAccessibleName("Harm 3 of 10");
  await expect(page.getByRole("figure").getByRole("img")).toHaveAccessibleName(/^1. Yard: .*?going in 70%/);
  await tap(page, "Carry on");
  await expect(meter(page, "Mara")).toHaveAccessibleName("Harm 3 of 10");

  await open(page);
  await tap(page, "Start over");
  await expect(meter(page, "Mara")).toHaveAccessibleName("Harm 0 of 10");
  await button(page.locator(".toast"), "Undo").click();
  await tap(page, "Carry on");
  await finish(page);
  await tap(page, "On to “Hall”");
  await expect(names(page)).toHaveText(["Mara", "Tam", "Baron"]);
  await expect(meter(page, "Mara")).toHaveAccessibleName("Harm 3 of 10");
});

test("someone who joined in a fight comes once, a later setup rolls its own way, and the evening ends", async ({
  page,
}) => {
  await plan(page, {
    Gate: { combatants: [hero("Mara"), hero("Wren", { status: "yielded" }), foe("Guard")] },
    Hall: { combatants: [hero("Mara"), hero("Tam"), foe("Baron")], roller: "table" },
  });
  await tap(page, "Play the evening");
  await finish(page);
  await harm(page, 3);
  await tap(page, "GM", "Add a combatant");
  await dialog(page).getByRole("textbox", { name: "Name", exact: true }).fill("Tam");
  await dialog(page)
    .getByRole("checkbox", { name: /^Player/ })
    .check();
  await command(page, "Add a combatant");
  await tap(page, "On to “Hall”");
  await expect(names(page)).toHaveText(["Mara", "Wren", "Tam", "Baron"]);
  await expect(row(page, "Wren")).not.toContainText("Yielded");
  await finish(page);
  await expect(dock(page)).toContainText("The evening is over.");
  await tap(page, /^Wounds/, "Treat");
  await command(page, /^Wren/);
  await expect(dock(page).getByLabel("Or type")).toBeVisible();
});

test("a planned rest asks first while someone burns, is still owed if it stops, and the dead go no further", async ({
  page,
}) => {
  await plan(page, {
    Gate: { combatants: [hero("Mara", { conditions: [{ condition: "burning" }] }), foe("Guard")] },
    Hall: { combatants: [foe("Baron")] },
  });
  await tap(page, "Play the evening");
  await finish(page);
  await tap(page, "Rest 2 hours, as planned");
  await expect(dialog(page).getByRole("alert")).toContainText("Mara: Burning");
  await command(page, "Rest");
  await expect(meter(page, "Mara")).toHaveAccessibleName("Harm 1 of 10");
  await tap(page, "Rest 2 hours, as planned");
  await command(page, /^Put out the fire/);
  await command(page, "Rest 2 hours, as planned");
  await expect(button(page, /as planned/)).toHaveCount(0);
  await expect(button(page, "On to “Hall”")).toBeVisible();

  await harm(page, 100);
  await expect(dock(page)).toContainText("The whole party has died");
  await expect(button(page, /^On to/)).toHaveCount(0);
});

test("the party is changed in the evening or in a setup, and nobody comes back under an old name", async ({ page }) => {
  const both = [hero("Mara"), hero("Tam")];
  await plan(page, {
    Gate: { combatants: [...both, foe("Guard")] },
    Hall: { combatants: [...both, foe("Baron")] },
  });
  await tap(page, "Change the party", "Remove Tam", "Add Wolf");
  await back(page);
  await links(page).filter({ hasText: "Gate" }).click();
  await tap(page, /^Mara/);
  await dialog(page).getByRole("textbox", { name: "Name", exact: true }).pressSequentially("X");
  await tap(page, "Done");
  await back(page);
  await expect(party(page)).toHaveText([/^(XMara|MaraX)/, "Wolf"]);
  await tap(page, "Play the evening");
  await finish(page);
  await tap(page, "On to “Hall”");
  await expect(names(page)).toHaveText([/^(XMara|MaraX)/, "Wolf", "Baron"]);
});

const sample = (name: string) => readFileSync(new URL(`samples/${name}.json`, import.meta.url), "utf8");

test("an evening stored in format 1 gets its party for good, and its backup is still known", async ({ page }) => {
  const backup = sample("backup-1-evening");
  await visit(page, "Fights");
  await expect(button(page, /^Import a setup/)).toBeVisible();
  await page.evaluate(async ({ entries }) => {
    const done = (request: IDBRequest) => new Promise((onsuccess) => Object.assign(request, { onsuccess }));
    const request = indexedDB.open("fray");
    await done(request);
    const stores = request.result.transaction(["records", "chunks"], "readwrite");
    for (const { record, chunks } of entries) {
      stores.objectStore("records").put(record);
      for (const [i, text] of chunks.entries()) stores.objectStore("chunks").put(text, [record.id, i]);
    }
    await new Promise((oncomplete) => Object.assign(stores, { oncomplete }));
  }, JSON.parse(backup));
  await page.reload();
  await paste(page, backup);
  await expect(links(page).filter({ hasText: "An evening" })).toHaveCount(1);
  await open(page, "An evening");
  await tap(page, "Remove Ambush", "Remove Boss");
  await page.reload();
  await expect(party(page)).toHaveText(["Ilse", "Corvin", "Maud"]);
  await tap(page, "Carry on");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ambush");
});

// The sample is frozen. A new format gets a new sample beside it.
test("a backup of format 2 opens whole, with its party as the first fight left them", async ({ page }) => {
  await paste(page, sample("backup-2-evening"));
  await open(page);
  await expect(party(page).getByRole("img")).toHaveAccessibleName("Harm 3 of 10");
  await tap(page, "Carry on", "On to “Hall”");
  await expect(names(page)).toHaveText(["Mara", "Tam", "Baron"]);
  await expect(meter(page, "Mara")).toHaveAccessibleName("Harm 3 of 10");
});
