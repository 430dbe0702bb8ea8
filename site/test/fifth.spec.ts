import { expect } from "@playwright/test";
import { expectAccessible, test } from "./site.js";
import { button, command, dialog, dock, log, row, startFrom, tap, visit } from "./user.js";

const MIRE_HOUND = `Mire Hound
Medium Monstrosity, Unaligned
AC 13 Initiative +2 (12)
HP 26 (4d8 + 8)
Speed 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 15 +2 +2 Dex 14 +2 +2 Con 14 +2 +2
Int 3 −4 −4 Wis 12 +1 +1 Cha 6 −2 −2
Senses Passive Perception 11
Languages None
CR 1 (XP 200; PB +2)
Traits
Bog Song. Whoever hears the hound at dusk forgets the way home.
Actions
Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 9 (2d6 +
2) Piercing damage.`;

test("a GM picks four classes, a level and monsters, pastes another, and has a forecast beside the book's difficulty", async ({
  page,
}) => {
  await visit(page, "Fights");
  await tap(page, "New fight: Fifth edition", "Add Fighter", "Add Cleric");
  await page.getByRole("combobox", { name: "Level" }).selectOption("3");
  await tap(page, "Add Rogue", "Add Wizard");
  await page.getByLabel("Search 331 monsters").fill("ogre");
  await tap(page, /^Add Ogre CR/);
  await page.getByLabel("Search 331 monsters").fill("");
  await page.getByLabel("Challenge Rating").selectOption("1/4");
  await page.getByLabel("Creature type").selectOption("fey");
  await tap(page, /^Add Goblin Warrior/, /^Add Goblin Warrior 1/);
  await expectAccessible(page, "the picker");

  await tap(page, "Paste a stat block");
  await page.getByRole("textbox", { name: "Stat block" }).fill("Buy milk");
  await expect(dialog(page).getByRole("alert")).toContainText("Armor Class");
  await expect(button(page, "Add and keep")).toBeDisabled();
  await page.getByRole("textbox", { name: "Stat block" }).fill(MIRE_HOUND);
  await expect(dialog(page)).toContainText("Bite: +4 to hit, 2d6+2");
  await expect(dialog(page)).toContainText(/Not played \(1\).*Bog Song/);
  await expectAccessible(page, "a stat block");
  await tap(page, "Add and keep", "Size it up");
  // 450 + 2 × 50 + 200, for four of level 3, whose budgets are 150, 225 and 400 each.
  await expect(dialog(page)).toContainText("By the book: Moderate, with 750 XP of foes. Low is up to 600", {
    timeout: 60_000,
  });
  await expect(dialog(page).getByRole("status").first()).toContainText(/Not played: .*Bog Song/);
  await page.goto(page.url().replace(/#.*/, "#/library"));
  await expect(page.getByRole("link", { name: /^Mire Hound/ })).toBeVisible();
});

test("a turn shows what is left, and a spell is one button with a choice of slots", async ({ page }) => {
  const dart = { name: "Dart", level: 1, range: 60, damage: 3, higher: { damage: 2 } };
  await startFrom(page, {
    rules: "fifth",
    combatants: [
      {
        id: "ada",
        name: "Ada",
        side: "party",
        player: true,
        sheet: { hp: 20, initiative: 30, slots: [2, 1], abilities: [dart] },
      },
      { id: "post", name: "Post", side: "foes", sheet: { hp: 50 } },
    ],
  });
  const left = dock(page).getByRole("list", { name: "What is left" }).getByRole("listitem");
  await expect(left.first()).toHaveText("Action");
  await expect(button(dock(page), /Dart/)).toHaveCount(1);
  await tap(page, /Dart/, "2");
  await command(page, /^Post/);
  await expect(row(page, "Post")).toContainText("45/50");
  await expect(log(page)).toContainText("Dart");
  await expect(left.filter({ hasText: "used" })).toHaveText([/^Action/, /2/]);

  await tap(page, "GM", "Add a combatant");
  await page.getByLabel("Start from").selectOption("Ogre");
  await command(page, "Add a combatant");
  await expect(row(page, "Ogre")).toContainText("68/68");
});
