// Every field of a setup survives import, keep, share, backup and export.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { type Combatant, load, type Setup } from "fray-engine";
import { everyField } from "./every-field.js";
import { test } from "./site.js";
import { dialog, downloaded, links, paste, tap, upload, visit } from "./user.js";

const fray = await load();
const schema = JSON.parse(readFileSync(new URL("../../js/dist/setup.schema.json", import.meta.url), "utf8"));

/** The setup in the editor, as Share gives it. */
async function shown(page: Page): Promise<Setup> {
  await tap(page, "Share");
  const text = await page.getByRole("textbox", { name: "JSON for the engine" }).inputValue();
  await tap(page, "Close");
  return JSON.parse(text);
}

/** The entries as they are written, but with what a preset stands for as the engine reads it. */
function meaning({ rules, combatants = [] }: Setup) {
  const entries = combatants as Combatant[];
  const fight = fray.start({ rules, clock: 600, combatants } as Setup);
  const seen = fight.view().combatants;
  fight.close();
  return { seen, written: entries.map(({ preset, basedOn, player, sheet, ...rest }) => rest) };
}

async function emptied(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (const { name = "" } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
  });
  await page.goto("about:blank");
}

for (const game of fray.games()) {
  const outer = { $schema: "setup.schema.json", rules: game.id, seed: "42", roller: "table", clock: 600, apart: 45 };
  const cues = [{ name: "The watch comes", goal: true, when: { round: 7 }, do: [{ type: "end", winner: "party" }] }];

  test(`${game.id}: every field survives import, share, keep, backup and export`, async ({ page, site }) => {
    const combatants = everyField(fray, game);
    const ground: Pick<Setup, "map" | "starts"> = {
      map: { walls: [{ from: [90, 0], to: [90, 20], kind: "door", id: "gate" }] },
      starts: { party: [0, 40] },
    };
    const setup = { ...outer, ...ground, options: { diagonals: "alternating" }, combatants, cues } as Setup;
    for (const { then } of schema.allOf) expect(Object.keys(then.properties).sort()).toEqual(Object.keys(setup).sort());
    const expectWhole = async () => {
      const now = await shown(page);
      expect({ ...now, combatants }).toEqual(setup);
      expect(meaning(now)).toEqual(meaning(setup));
    };
    const expectParty = async () => {
      await visit(page, "Fights");
      await tap(page, `New fight: ${game.name}`, /^Add (First and|party)/);
      const now = await shown(page);
      // Their places belong to the map that they were kept from.
      const unplaced = combatants.map(({ at, ...who }) => who);
      expect(meaning(now)).toEqual(meaning({ ...setup, combatants: unplaced } as Setup));
      return now;
    };
    const afresh = async (url = site.url) => {
      await emptied(page);
      await page.goto(url);
    };

    // Keys in capitals, as the engine allows.
    await paste(
      page,
      JSON.stringify(setup).replace(/"(apart|at|arrives|size|conditions|rounds)":/g, (key) => key.toUpperCase()),
    );
    await expectWhole();
    await tap(page, "Share");
    await afresh(await page.getByRole("textbox", { name: "Link" }).inputValue());
    await expectWhole();

    await tap(page, "Keep party");
    await visit(page, "Library");
    const backup = await downloaded(page, "Back up everything");
    await afresh();
    await paste(page, backup);
    await links(page).click();
    await expectWhole();
    expect((await expectParty()).clock).toBe(600);

    await visit(page, "Library");
    await tap(page, "Export a spreadsheet");
    const file = await downloaded(page, /^First and/);
    await afresh();
    await visit(page, "Library");
    await tap(page, "Import a spreadsheet");
    await upload(page, "party.csv", file);
    await tap(page, "As one party", /^Keep \d+ rows/);
    await expectParty();
  });

  test(`${game.id}: a kept creature has all that is not of one fight, and one size`, async ({ page }) => {
    const ofOneFight = "id side hidden neutral roller count status conditions arrives at floor alias meta".split(" ");
    const who = { name: "Hulk", player: true, preset: game.presets[0]?.id, basedOn: game.presets[0]?.id, size: 15 };
    expect(game.combatant.map(({ name }) => name).sort()).toEqual([...ofOneFight, ...Object.keys(who)].sort());
    const alone = { rules: game.id, combatants: [{ ...who, side: "party", sheet: { size: 5 } }] } as Setup;
    await paste(page, alone);
    await tap(page, /^Hulk/);
    for (const advanced of await dialog(page).locator("summary", { hasText: "More" }).all()) await advanced.click();
    await expect(dialog(page).getByRole("textbox", { name: /^Size/ })).toHaveValue("15");
    await tap(page, "Keep for next time");
    await visit(page, "Fights");
    await tap(page, `New fight: ${game.name}`, "Add Hulk");
    const wanted = meaning(alone).seen.map((one) => ({ ...one, sheet: { ...one.sheet, size: 15 } }));
    expect(meaning(await shown(page)).seen).toEqual(wanted);
  });
}
