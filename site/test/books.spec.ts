import { expect } from "@playwright/test";
import { test } from "./site.js";
import {
  attack,
  button,
  command,
  DESKTOP,
  dialog,
  dock,
  downloaded,
  endTurn,
  example,
  log,
  meter,
  PHONE,
  row,
  tap,
  type,
} from "./user.js";

for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test.describe(size, () => {
    test.use({ viewport });

    test("the bandit takes 3 Harm, and the fight is played to its end @tour", async ({ page }) => {
      await example(page, "Guildsmen");
      await attack(page, "Bandit");
      await command(page, /^Nimble/);
      await type(page, 4, 5);
      await type(page, 4, 4);
      await expect(meter(page, "Bandit")).toHaveAccessibleName(/^Harm 3 of/);

      // 11 against 9 is 2, and the light sword adds 1.
      await button(log(page), /3 Harm/).click();
      await expect(log(page).locator(".f-workings")).toHaveText(/\+2.*sword \+1.*Total 3/i);
      await button(log(page), /^Mara.* 11/).click();
      await expect(log(page).getByRole("img", { name: "d6: 5" })).toBeVisible();
      await expect(log(page)).toContainText("typed in");

      await endTurn(page);
      await endTurn(page);
      await attack(page, "Bandit");
      await command(page, /^Nimble/);
      await type(page, 6, 6);
      await type(page, 1, 1);
      await expect(row(page, "Bandit")).toContainText("Dead");
      await expect(dock(page)).toContainText("Victory: party");
    });

    test("Ilse and the wolves, all four rounds @tour", async ({ page }) => {
      const blow = async (target: string, ...dice: number[]) => {
        await attack(page, target);
        for (const face of dice) await type(page, face);
      };
      const [one, two] = ["Gray wolf 1", "Gray wolf 2"];
      await example(page, "Tharsis");
      await blow("Ilse", 15, 4);
      await expect(meter(page, "Ilse")).toHaveAccessibleName("Health 26 of 30");
      await endTurn(page);
      await blow("Ilse", 1, 3);
      await expect(row(page, two)).toContainText(/knocked down/i);
      await endTurn(page);
      await blow(one, 12, 2);
      await expect(meter(page, one)).toHaveAccessibleName("Health 15 of 24");
      await endTurn(page);

      await blow("Ilse", 9);
      await endTurn(page);
      await expect(button(page, /^Attack/)).toHaveCount(0);
      await command(page, "Stand up");
      await endTurn(page);
      await blow(one, 20, 5);
      await command(page, new RegExp(`^Knock.*${two}`));
      await expect(row(page, one)).toContainText("Dead");
      await endTurn(page);

      await command(page, "Stand up");
      await endTurn(page);
      await blow(two, 6, 7);
      await expect(meter(page, two)).toHaveAccessibleName("Health 10 of 24");
      await endTurn(page);

      await blow("Ilse", 19, 6);
      await endTurn(page);
      await blow(two, 14, 4);
      await expect(dock(page)).toContainText("Victory: party");

      await tap(page, "Summary");
      await expect(dialog(page)).toContainText("4 rounds, 8 seconds");
      // Her blows of 9, 20, 14 and 11 took all 24 health of each wolf, and she took 4 and 6.
      await expect(dialog(page).getByRole("row", { name: /^Ilse/ }).getByRole("cell")).toHaveText(["48", "10"]);
      const text = await downloaded(page, "Full log");
      expect(text).toMatch(/grazes.*wounds.*mauls.*mauls.*hits.*wounds/s);
      expect(text).toContain("House rules that this fight used");

      await tap(page, "Next fight with the survivors", "Add Ogre", "Start the fight");
      await expect(meter(page, "Ilse")).toHaveAccessibleName("Health 20 of 30");
      await expect(row(page, two)).toHaveCount(0);
    });
  });
}

test("a newcomer's first attack takes at most five taps, and shows its odds first", async ({ page }) => {
  await page.getByRole("link", { name: "Fights" }).click();
  await tap(page, "Book example: Tharsis", /^Attack with/);
  // d20+1 against Defense 14 needs 13 or more, and no bite does 30.
  await expect(button(dialog(page), /^Ilse/)).toContainText(/40% hit.*0% drop/);
  await command(page, /^Ilse/);
  await expect(log(page)).toContainText("against");
});

test("reactions show their odds", async ({ page }) => {
  await example(page, "Guildsmen");
  await attack(page, "Bandit");
  // 2d6+2 against 2d6+1 wins 721 and loses 435 of 1296, and against 2d6+0 wins 861 and loses 310. Ties are rerolled.
  await expect(button(page, /^Nimble/)).toContainText("62% to be hit");
  await expect(button(page, /^Tough/)).toContainText("74% to be hit");
});

test("the keypad refuses a face that is not on the die, and can take one back", async ({ page }) => {
  await example(page, "Guildsmen");
  await attack(page, "Bandit");
  await command(page, /^Nimble/);
  await page.getByLabel("Or type").fill("7");
  await tap(page, "Enter");
  await expect(dock(page).getByRole("alert")).toHaveText("A d6 shows 1 to 6, not “7”.");
  await tap(page, "1", "Erase the last die");
  await type(page, 4, 5);
  await type(page, 4, 4);
  await expect(meter(page, "Bandit")).toHaveAccessibleName(/^Harm 3 of/);
});
