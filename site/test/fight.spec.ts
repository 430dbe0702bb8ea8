import { expect } from "@playwright/test";
import { load } from "fray-engine";
import { expectAccessible, test } from "./site.js";
import {
  attack,
  button,
  change,
  command,
  dialog,
  dock,
  downloaded,
  endTurn,
  example,
  fold,
  log,
  meter,
  playOn,
  roster,
  row,
  startFrom,
  tap,
  type,
} from "./user.js";

const fray = await load();

for (const game of fray.games()) {
  test(`${game.name}: the page offers whatever the engine lists`, async ({ page }) => {
    const setup = {
      rules: game.id,
      seed: "menus",
      combatants: game.presets.slice(1, 6).map(({ id, player }) => ({ preset: id, side: player ? "party" : "foes" })),
    };
    const fight = fray.start(setup);
    fight.do({ type: "begin" });
    await startFrom(page, setup);
    const offered = ["End turn"];
    for (const { name } of fight.view().combatants) {
      await row(page, name).getByRole("button").click();
      await expect(dialog(page).getByRole("heading", { name: "GM" })).toBeVisible();
      offered.push(...(await dialog(page).getByRole("button").allInnerTexts()));
      await tap(page, "Close");
    }
    await tap(page, "GM");
    offered.push(...(await dialog(page).getByRole("button").allInnerTexts()));
    expect(
      fight
        .actions()
        .map(({ label }) => label)
        .filter((label) => !offered.includes(label)),
    ).toEqual([]);
  });

  test(`${game.name}: each command can be sent from its form as it opens`, async ({ page }) => {
    test.slow();
    const [party, foes] = [game.presets.filter(({ player }) => player), game.presets.filter(({ player }) => !player)];
    const combatants = [...party.slice(party.length > 2 ? 2 : 0, 4), ...foes]
      .slice(0, 3)
      .map(({ id, player }) => ({ preset: id, side: player ? "party" : "foes" }));
    await startFrom(page, { rules: game.id, seed: "forms", combatants });
    const menus = [() => tap(page, "All actions"), () => tap(page, "GM")];
    for (const menu of menus) {
      await menu();
      const labels = await dialog(page).locator(".f-menu button").allInnerTexts();
      await tap(page, "Close");
      expect(labels.length).toBeGreaterThan(8);
      // These two open empty, to be filled in.
      for (const label of labels.filter((each) => !["Add a combatant", "Write a note"].includes(each))) {
        await test.step(label, async () => {
          await change(page, async () => {
            await menu();
            await tap(page, label);
            const send = dialog(page).locator(".f-pick, .f-foot button").first();
            await expect(send.or(page.locator(".f-screen:not([inert])"))).toBeVisible();
            if (await send.count()) await send.click();
          });
          await command(page, "Undo");
        });
      }
    }
  });

  test(`${game.name}: an evening of three fights`, async ({ page }) => {
    const [party, foe] = [game.presets.filter(({ player }) => player), game.presets.find(({ player }) => !player)];
    const tough = { guildsmen: { maxHarm: 200 }, tharsis: { health: 500 }, fifth: { hp: 500 } }[game.id];
    await startFrom(page, {
      rules: game.id,
      seed: "evening",
      combatants: [
        ...party.slice(0, 2).map(({ id }) => ({ preset: id, side: "party", sheet: tough })),
        { preset: foe?.id, side: "foes" },
      ],
    });
    for (let fights = 1; ; fights++) {
      await playOn(page);
      await expect(dock(page)).toContainText("Victory: party");
      if (fights === 3) break;
      const wounds = await meter(page, party[0]?.name ?? "").getAttribute("aria-label");
      await tap(page, "Next fight");
      // Its picker has the book's monsters in place of presets.
      if (game.id === "fifth") await page.getByLabel(/^Search \d+ monsters/).fill("commoner");
      await tap(page, game.id === "fifth" ? /^Add Commoner/ : `Add ${foe?.name}`, "Start the fight");
      await expect(meter(page, party[0]?.name ?? "")).toHaveAccessibleName(wounds ?? "");
      await command(page, "Begin");
    }
  });
}

test("the GM has the last word", async ({ page }) => {
  await example(page, "Guildsmen");
  const on = async (name: string, label: string) => {
    await row(page, name).getByRole("button").click();
    await tap(page, label);
  };
  await on("Bandit", "Deal damage");
  await page.getByLabel("Amount").fill("lots");
  await tap(page, /^Deal damage/);
  await expect(page.getByLabel("Amount")).toHaveAttribute("aria-invalid", "true");
  await page.getByLabel("Amount").fill("2");
  await command(page, /^Deal damage/);

  await on("Bandit", "Edit a sheet");
  await page.getByRole("textbox", { name: /^Max.* Harm/i }).fill("14");
  await command(page, "Apply");
  await expect(meter(page, "Bandit")).toHaveAccessibleName("Harm 2 of 14");

  await on("Bandit", "Add a condition");
  await page.getByRole("combobox", { name: "Condition" }).selectOption("Frozen");
  await page.getByRole("textbox", { name: "Rounds" }).fill("2");
  await command(page, "Add a condition");
  await expect(row(page, "Bandit")).toContainText("Frozen · 2 rounds");
  await row(page, "Bandit").getByRole("button").click();
  await expect(dialog(page)).toContainText(/disadvantage.*physical.*Tough 12/i);

  await tap(page, "Close", "GM", "Add a combatant");
  await page.getByLabel("Start from").selectOption("Wolf");
  await tap(page, "Raise Count");
  await command(page, "Add a combatant");
  await tap(page, "GM", "Change the order", "Move Wolf 2 up", "Move Wolf 2 up");
  await command(page, "Apply");
  await expect(roster(page)).toHaveText([/^Mara/, /^Wolf 2/, /^Bandit/, /^Wolf 1/]);

  await tap(page, "GM");
  await fold(dialog(page), "Set the rules aside");
  await tap(page, "Attack");
  await page.getByRole("combobox", { name: "Actor" }).selectOption("Wolf 1");
  await page.getByRole("combobox", { name: "Target" }).selectOption("Wolf 2");
  await command(page, /^Attack/);
  await type(page, 4, 4);
  // 8+1 beats 8 by 1, the claw adds 4, and the hide takes 1.
  await expect(meter(page, "Wolf 2")).toHaveAccessibleName("Harm 4 of 15");
  await expect(row(page, "Mara")).toHaveAttribute("aria-current", "true");
});

test("a house rule can be changed mid-fight, and cleared again", async ({ page }) => {
  await example(page, "Guildsmen");
  const bonus = page.getByRole("textbox", { name: /^Unarmed bonus/ });
  for (const [was, now] of [
    ["0", "3"],
    ["3", ""],
    ["0", "1"],
  ] as const) {
    await tap(page, "GM", "Change options");
    await expect(bonus).toHaveValue(was);
    await bonus.fill(now);
    await command(page, "Apply");
  }
});

test("the players' window follows the fight and shows no secrets", async ({ page }) => {
  await startFrom(page, {
    rules: "guildsmen",
    roller: "table",
    combatants: [
      { preset: "mara", side: "party" },
      { preset: "wolf", side: "foes" },
      { preset: "assassin", name: "Lurker", side: "foes", hidden: true },
    ],
  });
  const [tv] = await Promise.all([page.waitForEvent("popup"), tap(page, "Players")]);
  await expect(roster(tv)).toHaveText([/^Mara/, /^Wolf/]);
  await tv.evaluate(() => {
    const heard: string[] = [];
    Object.assign(window, {
      heard,
      ear: Object.assign(new BroadcastChannel("fray-players"), {
        onmessage: ({ data }) => heard.push(JSON.stringify([data.view, data.events])),
      }),
    });
  });
  await tap(page, "GM", "Write a note");
  await page.getByRole("textbox", { name: "Text" }).fill("The bridge is rigged");
  await page.getByLabel("Secret").check();
  await command(page, "Write a note");
  await attack(page, "Wolf");
  await type(page, 5, 5);
  await endTurn(page);
  await expect(tv.getByRole("heading")).toContainText("Wolf");
  await page.reload();
  await endTurn(page);
  // The hidden one has the turn, which the window must not show.
  await expect(tv.getByRole("heading")).toContainText("Wolf");
  await expect(meter(tv, "Mara")).toBeVisible();
  await expect(meter(tv, "Wolf")).toHaveCount(0);
  const heard = await tv.evaluate<string>("heard.join()");
  expect(heard).toContain("Wolf");
  expect(heard + (await tv.content())).not.toMatch(/lurker|rigged|"seed"/i);
  expect(await downloaded(page, "Export", "Players’ log")).not.toMatch(/lurker|rigged/i);
  await expectAccessible(tv, "the players' window");
});

test("names that hold HTML, emoji or right-to-left text stay text", async ({ page }) => {
  const names = ['<img src=x onerror="alert(1)"><b>Bold</b>', "🐺🔥 Wolfie", "الذئب الرمادي", "W".repeat(200)] as const;
  await startFrom(page, {
    rules: "guildsmen",
    roller: "table",
    combatants: names.map((name, i) => ({
      id: `n${i}`,
      name,
      side: i ? "<i>foes</i>" : "party",
      sheet: { reactive: false },
    })),
  });
  await expect(roster(page).locator("bdi")).toHaveText([...names]);
  await attack(page, names[2]);
  await type(page, 6, 6);
  await expect(log(page)).toContainText(names[0]);
  await expect(log(page).locator("bdi").last()).toHaveText(names[2]);
  await expectAccessible(page, "odd names");
  expect(await downloaded(page, "Export", "Full log")).toContain(names[0]);
  await expect(page.locator("main img, b:text-is('Bold'), i:text-is('foes')")).toHaveCount(0);
});

test("Undo stays in reach on a small or sideways screen", async ({ page }) => {
  await example(page, "Tharsis");
  await attack(page, "Ilse");
  for (const [width, height] of [
    [320, 400],
    [640, 320],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(button(page, "Undo")).toBeInViewport({ ratio: 0.95 });
  }
});

test("40 combatants are still usable on a phone", async ({ page }) => {
  await startFrom(page, {
    rules: "guildsmen",
    roller: "table",
    combatants: [
      { preset: "mara", side: "party", count: 10 },
      { preset: "wolf", side: "foes", count: 30 },
    ],
  });
  await expect(roster(page)).toHaveCount(40);
  await tap(page, /^Attack with/, /^Other targets/);
  await expect(button(dialog(page), /^Wolf 30/)).toContainText("72% hit");
  await command(page, /^Wolf 30/);
  await type(page, 5, 5);
  await expect(meter(page, "Wolf 30")).toHaveAccessibleName("Harm 4 of 15");
  await row(page, "Wolf 20").getByRole("button").click();
  await change(page, () => tap(page, "Jump to a turn"));
  for (const needed of [
    row(page, "Wolf 20"),
    button(page, /^Attack with claw/),
    button(page, "Undo"),
    button(page, "End turn"),
  ]) {
    await expect(needed).toBeInViewport({ ratio: 0.95 });
  }
});
