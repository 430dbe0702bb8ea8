import { expect } from "@playwright/test";
import { test } from "./site.js";
import { button, command, dialog, downloaded, fold, meter, paste, roster, row, tap, visit } from "./user.js";

test("a mistake is named beside its field, and stops the start", async ({ page }) => {
  await visit(page, "Fights");
  await tap(page, "New fight: Tharsis", "Add Ilse", /^Ilse/);
  const strength = page.getByRole("textbox", { name: "Strength" });
  await strength.fill("mighty");
  await expect(strength).toHaveAttribute("aria-invalid", "true");
  await expect(strength).toHaveAccessibleDescription(/mighty/);
  await fold(dialog(page), /^Weapons/);
  await fold(dialog(page), /^1 broadsword/);
  const damage = page.getByRole("textbox", { name: "Damage", exact: true }).last();
  await damage.fill("1d");
  await expect(damage).toHaveAttribute("aria-invalid", "true");
  await tap(page, "Done");
  await expect(button(page, "2 mistakes to mend")).toBeDisabled();
});

test("parties, creatures and house rules are kept for next time", async ({ page }) => {
  await visit(page, "Fights");
  await tap(page, "New fight: Guildsmen", "Add Mara", "Add Brann", "Keep party", "New creature");
  await dialog(page).getByRole("textbox", { name: "Name", exact: true }).fill("Bog wight");
  await page.getByRole("textbox", { name: /^Max.* Harm/i }).fill("12");
  await tap(page, "Keep for next time", "House rules");
  await page.getByRole("textbox", { name: /^Unarmed bonus House rule/ }).fill("3");
  await tap(page, "Use in new fights");
  await visit(page, "Library");
  await expect(page.getByRole("main").getByRole("link")).toHaveCount(3);

  await visit(page, "Fights");
  await tap(page, "New fight: Guildsmen", "Add Mara and Brann", "Add Bog wight", "One more Bog wight", /^House rules/);
  await expect(page.getByRole("textbox", { name: /^Unarmed bonus/ })).toHaveValue("3");
  await tap(page, "Done", "Start the fight");
  await expect(roster(page)).toHaveText([/^Mara/, /^Brann/, /^Bog wight 1/, /^Bog wight 2/]);
  await expect(meter(page, "Bog wight 2")).toHaveAccessibleName("Harm 0 of 12");
});

test("a setup travels as a link and as a file", async ({ page, browser }) => {
  await visit(page, "Fights");
  await tap(page, "New fight: Tharsis", "Add Ilse", "Add Ogre", /^Add Ogre/, "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const file = await downloaded(page, "Download as a file");

  const friend = await browser.newPage();
  await friend.goto(link);
  await tap(friend, "Start the fight");
  await expect(roster(friend)).toHaveText([/^Ilse/, /^Ogre 1/, /^Ogre 2/]);
  await friend.goto(link.slice(0, -20));
  await expect(friend.getByRole("alert")).toContainText("cut off");
  await visit(friend, "Fights");
  await tap(friend, /^Import a setup/);
  await friend.getByLabel("From a file").setInputFiles({
    name: "Ogres.setup (1).json",
    mimeType: "application/json",
    buffer: Buffer.from(`\ufeff${JSON.stringify(JSON.parse(file).setup)}`),
  });
  await tap(friend, "Start the fight");
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText("Ogres");
  await expect(roster(friend)).toHaveCount(3);
  await friend.close();
});

test("pasted text is read as people type it, and a bad one stays to be mended", async ({ page }) => {
  await paste(page, '{\n"rules": "tharsis",\n"combatants": [,]}');
  await expect(dialog(page).getByRole("alert")).toContainText(/line 3/i);
  await page
    .getByLabel("Or paste")
    .fill(
      '{"Rules": " Guildsmen", "Combatants": [{"Preset": "wolf", "Side": "foes", "Count": 2, "Hidden": true, "Sheet": {"Harm": "+2"}}, {"name": "Mara", "side": "party"}]}',
    );
  await tap(page, "Import the text", "Start the fight");
  await expect(meter(page, "Wolf 2")).toHaveAccessibleName("Harm 2 of 15");
  await expect(row(page, "Wolf 2")).toContainText("Hidden");
});

test("a saved fight opens from its file", async ({ page }) => {
  await visit(page, "Fights");
  await tap(page, "Book example: Guildsmen");
  await command(page, "End turn");
  await paste(page, await downloaded(page, "Export", "Saved fight").finally(() => tap(page, "Close")));
  await expect(row(page, "Bandit")).toHaveAttribute("aria-current", "true");
});

test("sizing up gives the chance to win, and can be cancelled @tour", async ({ page }) => {
  // The wolves can do at most 12 a blow, 400 times, so a million health cannot lose.
  await paste(page, {
    rules: "tharsis",
    combatants: [
      { preset: "ilse", side: "party", sheet: { health: 1_000_000 } },
      { preset: "grayWolf", side: "foes", count: 2 },
    ],
  });
  await tap(page, "Size it up");
  await expect(dialog(page).getByRole("listitem")).toHaveText([
    /^party.*>99%/,
    /^foes.*<1%/,
    /^Ilse.*<1%/,
    /^Gray wolf.*>99%/,
    /^Gray wolf.*>99%/,
  ]);
  await expect(dialog(page).getByRole("figure")).toContainText("Ends in round");
  await fold(dialog(page), "Read one of these fights");
  await expect(dialog(page).getByRole("region", { name: "Log" })).toContainText("Round 1");
  await tap(page, "Close");

  // A million fights of 200 rounds among 10 take far longer than a tap does.
  const crowd = (side: string) => ({ name: side, side, count: 5, sheet: { health: 1_000_000 } });
  await paste(page, { rules: "tharsis", combatants: [crowd("Red"), crowd("Blue")] });
  await tap(page, "Size it up", "1,000,000");
  await expect
    .poll(() => page.getByRole("progressbar").evaluate((bar: HTMLProgressElement) => bar.value))
    .toBeGreaterThan(0);
  await tap(page, "Stop");
  await expect(button(page, "Run again")).toBeVisible();
  await expect(dialog(page)).not.toContainText("From 1,000,000");
});
