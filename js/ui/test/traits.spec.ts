// A GM enters a monster's tricks on a phone, and plays them.

import { expect, type Page } from "@playwright/test";
import type { Sheet } from "fray-engine";
import { button, dialog, dock, fold, presets, row, start, tap, test, view } from "./table.js";

const box = (page: Page, name: string | RegExp) => page.getByRole("textbox", { name, exact: true }).last();
const sentences = (page: Page) => page.locator("summary .f-trait > span");

async function blankSheet(page: Page, rules: "guildsmen" | "tharsis", value: Partial<Sheet> = {}) {
  await page.evaluate(
    (given) => table.replaceWith(Object.assign(document.createElement("fray-sheet"), { engine }, given)),
    { rules, value },
  );
  return () =>
    page.evaluate(() => {
      const { value, problems } = document.querySelector("fray-sheet") ?? {};
      return problems?.length ? problems : value;
    });
}

async function addTrait(page: Page, trick: string) {
  await button(page, "Add a trait").last().click();
  await button(page, trick).click();
}

test("a trick is picked and changed, or another built, and each reads back as a sentence", async ({ page }) => {
  const sheet = await blankSheet(page, "guildsmen");
  await addTrait(page, "Regenerates");
  await expect(page.locator("summary", { hasText: "Regenerates" })).toBeFocused();
  await box(page, "Heals").fill("lots");
  await expect(page.getByRole("alert")).toContainText("dice such as 2d6");
  await box(page, "Heals").fill("5");
  await expect(sentences(page)).toHaveText([/heals 5\. Not if it has taken fire damage/]);
  await addTrait(page, "Hunts in a pack");

  await addTrait(page, "Build another");
  await box(page, "Name").fill("Hide");
  await page.getByLabel("When", { exact: true }).last().selectOption("hurt");
  await expect(page.locator(".f-traits > .f-item").last().getByLabel("Modifier")).toHaveCount(0);
  await box(page, "Less").fill("2");
  await page.getByLabel("Only if… or not if…").last().selectOption("unless.damageType");
  await page.getByLabel("Damage is").selectOption("acid");
  await button(page, "Remove Hunts in a pack").click();
  await button(page, "Undo").click();
  expect(await sheet()).toEqual({
    traits: [
      { name: "Regenerates", on: "turnStart", unless: { took: "fire" }, heal: 5 },
      { name: "Hunts in a pack", on: "attack", if: { allies: 1 }, modifier: 2 },
      { name: "Hide", on: "hurt", unless: { damageType: "acid" }, reduce: 2 },
    ],
  });
});

test("an aura, a burst and a paralyzing claw are ready-made, and a limp is built", async ({ page }) => {
  const sheet = await blankSheet(page, "guildsmen");
  await addTrait(page, "Death burst");
  await box(page, "Within (feet)").fill("15");
  await addTrait(page, "Aura of fear");
  await addTrait(page, "Paralyzing claw");
  await expect(sentences(page).filter({ hasText: /^(When it dies|An enemy|On a hit)/ })).toHaveText([
    "When it dies, everyone within 15 feet takes 1d6 fire damage.",
    /within 10 feet becomes daunted for 1 round\. A spirit save against 8 avoids it\./i,
    /becomes paralyzed \(constitution save against 8, again each turn\)/i,
  ]);
  await button(page, "Remove Aura of fear").click();
  await button(page, "Remove Paralyzing claw").click();
  await addTrait(page, "Build another");
  await page.getByLabel("When", { exact: true }).last().selectOption("");
  await box(page, "Speed (%)").fill("50");
  await expect(sentences(page).last()).toHaveText("Moves at 50% of its speed.");
  expect(await sheet()).toMatchObject({ traits: [{ on: "death", within: 15 }, { speed: 50 }] });
});

test("a fire-proof drake gets a breath for three and a blessing, and what the form hides is kept", async ({ page }) => {
  const weapons = [{ id: "axe", damage: "1d6", builtIn: true }];
  const sheet = await blankSheet(page, "tharsis", { health: 60, stamina: 2, willpower: 6, weapons });
  await addTrait(page, "Immune to damage");
  await fold(page, "Abilities");
  await page.getByLabel("Copy a ready-made to Abilities").selectOption({ label: "breath (Fire drake)" });
  await expect(box(page, "Targets at once")).toHaveValue("3");
  await page.getByLabel("Copy a ready-made to Abilities").selectOption({ label: "blessing (Acolyte)" });
  await fold(page, "Causes");
  await page.locator("summary", { hasText: "1 blessed" }).click();
  await fold(page, "Attacks with +2");
  await box(page, "Modifier").fill("1d4");
  await expect(sentences(page)).toHaveText([/1d4/, /takes none of it. Only if the damage is fire/]);
  expect(await sheet()).toMatchObject({
    weapons,
    abilities: [
      { name: "breath", damageType: "fire", targets: 3 },
      { name: "blessing", friendly: true, causes: [{ condition: "blessed", traits: [{ modifier: "1d4" }] }] },
    ],
  });
});

test("a breath is aimed at up to three, with odds for each, and the GM's damage falls on several", async ({ page }) => {
  const target = (id: string, naturalAC: number) => ({ id, name: id, side: "party", sheet: { health: 30, naturalAC } });
  const breath = { id: "breath", attack: "ranged", damage: 4, targets: 3 } as const;
  const drake = { id: "drake", name: "Drake", side: "foes", sheet: { health: 30, abilities: [breath] } };
  const combatants = [drake, target("Ann", 11), target("Bo", 16), target("Cy", 6), target("Di", 6)];
  await start(page, { rules: "tharsis", roller: "table", combatants }, { type: "begin", dice: [20, 4, 3, 2, 1] });
  await tap(page, /^Use breath/, /^Bo/, /^Cy/, /^Ann/);
  await expect(button(dialog(page), /^Di/)).toBeDisabled();
  // A d20 with no bonus must reach the Defense: 50%, 25% and 75%.
  await expect(dialog(page).locator("[aria-pressed=true]")).toHaveText([
    /^3Ann.*50% hit/,
    /^1Bo.*25% hit/,
    /^2Cy.*75% hit/,
  ]);
  await fold(dialog(page), "Options");
  await page.getByLabel("Dice you rolled").fill("12 12 12");
  await tap(page, /^Use breath/);
  const damage = async () => (await view(page)).combatants.map(({ damage }) => damage);
  await expect.poll(damage).toEqual([0, 4, 0, 4, 0]);

  await row(page, "Bo").click();
  await tap(page, "Deal damage");
  await fold(dialog(page), "More targets");
  await page.getByLabel("Ann", { exact: true }).check();
  await box(page, "Amount").fill("27");
  await expect(dialog(page).locator(".f-each")).toHaveText([/^Bo 0% drop/, /^Ann 100% drop/]);
  await tap(page, "Deal damage");
  await expect(row(page, "Ann")).toContainText("Dead");
  await expect(row(page, "Bo")).toContainText("3/30");
});

test("a client with no engine reads traits on the roster and in the sheet", async ({ page }) => {
  await page.evaluate(
    async ([setup, together]) => {
      const { shareFight } = await import(together);
      [table.fight] = await shareFight(engine, engine.start(setup), {});
    },
    [presets("tharsis", ["ilse"], ["troll"]), "/fray/together/index.js"] as const,
  );
  await expect(row(page, "Troll")).toContainText("Regrowth At the start of its turn, heals 5.");
  await row(page, "Troll").click();
  await tap(page, "Edit a sheet");
  await expect(sentences(page)).toHaveText([/heals 5/]);
});

test("the second target of a breath is shown their own odds, and not the first's", async ({ page }) => {
  await start(
    page,
    presets("guildsmen", ["mara", "wren"], ["cinderDrake"]),
    { type: "begin", firstSide: "foes" },
    { type: "attack", actor: "cinderDrake", weapon: "breath", targets: ["mara", "wren"] },
    { type: "answer", reaction: "nimble" },
    { type: "answer", dice: [5, 5] },
    { type: "answer", dice: [1, 2] },
  );
  await expect(dock(page).getByRole("heading")).toContainText("Wren");
  // Mara has been hit, which is certain. Wren's roll is still to come.
  await expect(dock(page).locator(".f-pick").first()).toContainText(/\D\d\d% to be hit/);
});
