// The tokens: their sheets, owners, marks, range and hiding.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { enlisted, prefix, test } from "./table.js";

test("tokens get sheets from presets, join late, and keep HTML in a name as text", async ({ table }) => {
  const { room } = table;
  const name = `<img src=x onerror="document.title='ran'"><b>Ana</b>`;
  const hero = room.token(name);
  const wolves = [1, 2, 3].map((x) => room.token("Wolf", { x: x * 2, y: 3, visible: x !== 1 }));
  const [gm, ana] = [await table.open("gm"), await table.open("ana")];
  await expect(gm.popover).toContainText("choose “Add to fight”");
  expect(room.sent, "an unused scene is left alone").toEqual([]);
  await gm.choose("Add to fight", [hero, ...wolves]);
  await expect(gm.popover.locator(".obr-token bdi")).toHaveText([name, "Wolf 3", "Wolf 1", "Wolf 2"]);
  expect(await ana.offered([hero])).toEqual([]);

  await gm.popover.getByLabel("Game").selectOption("tharsis");
  await expect(gm.popover.getByText("Give this token a sheet.")).toHaveCount(4);
  await expect(gm.popover.getByRole("button", { name: "Start the fight" })).toBeDisabled();
  await gm.popover.getByLabel(`Who plays ${name}`).selectOption("ana");
  await gm.press(`Sheet of ${name}`);
  await gm.press("Save");
  await expect(gm.popover.getByRole("alert").first()).toContainText(/health/i);
  await gm.popover
    .getByLabel(/^(Full )?health/i)
    .first()
    .fill("17");
  await gm.press("Save");
  await gm.press("Sheet of Wolf 1");
  await gm.popover.getByLabel("Start from").selectOption("Gray wolf");
  await gm.popover.getByLabel("For all 3 of this name").check();
  await gm.press("Save");
  await gm.start("tharsis", "engine");

  await expect(ana.roster).toHaveText([name, "Wolf 1", "Wolf 2"]);
  await expect(ana.label(hero)).toHaveText(`${name} Health 17/17`);
  await gm.begin();
  await expect(ana.popover.getByRole("region", { name: "Log" })).toContainText(name);
  for (const { popover } of [gm, ana]) await expect(popover.locator("img, bdi b")).toHaveCount(0);

  // A copied token has its sheet, and joins from the menu. One whose sheet cannot be read waits.
  const { [`${prefix}/sheets`]: sheets } = room.item(wolves[1] ?? "").metadata;
  expect(sheets.tharsis.sheet.weapons).toMatchObject([{ id: "bite", damage: "1d6" }]);
  const copy = room.token("Wolf", { x: 2, y: 5, metadata: { [`${prefix}/sheets`]: sheets } });
  const ogre = room.token("Ogre", { x: 4, y: 5, metadata: { [`${prefix}/sheets`]: "damaged" } });
  const future = room.token("Future", { metadata: { [`${prefix}/sheets`]: { format: 2, more: 1 } } });
  await gm.choose("Add to fight", [copy, ogre, future]);
  await expect(ana.label(copy)).toHaveText(/^Wolf/);
  await gm.press("2 waiting to join");
  await gm.press("Sheet of Future");
  await gm.popover.getByLabel("Start from").selectOption("Ogre");
  await gm.press("Save");
  await expect(gm.popover.getByRole("alert")).toContainText("A newer Fray wrote");
  expect(room.item(future).metadata[`${prefix}/sheets`]).toEqual({ format: 2, more: 1 });
  await gm.press("Cancel");
  await gm.press("Leave out Future");
  await gm.press("Sheet of Ogre");
  await gm.popover.getByLabel("Start from").selectOption("Ogre");
  await gm.press("Save");
  await gm.press("Join the fight");
  await expect(ana.label(ogre)).toHaveText("Ogre");
  expect(room.item(ogre).metadata[`${prefix}/unreadable`]).toBe("damaged");

  const [file] = await Promise.all([gm.page.waitForEvent("download"), gm.press("Export")]);
  const save = readFileSync(await file.path(), "utf8");
  expect(save).toContain(ogre);
  expect(JSON.parse(save)).not.toHaveProperty("seed");
});

test("range comes from the grid, owners act, and hiding and conditions show on tokens", async ({ table }) => {
  const { room } = table;
  const sword = { weapons: [{ id: "sword" }] };
  const hero = room.token("Ana", { x: 0, y: 1, owner: "ana", metadata: enlisted({ guildsmen: sword }) });
  const giant = room.token("Giant", { x: 3, y: 0, cells: 4, metadata: enlisted() });
  const thief = room.token("Thief", { x: 0, y: 2, visible: false, metadata: enlisted() });
  const [gm, ana, ben] = [await table.open("gm"), await table.open("ana"), await table.open("ben", { popover: false })];
  await gm.start("guildsmen");
  await gm.begin();

  // Close range ends at 10 ft. The giant's nearest cell is 3 cells away, and then 2.
  await expect(ana.roster).toHaveText(["Ana", "Giant"]);
  await expect(ana.screen.getByRole("button", { name: /^Giant/ })).toContainText("15 ft away");
  await expect(ana.screen.getByRole("button", { name: "End turn" })).toBeVisible();
  await expect(ana.screen.getByRole("button", { name: /^Attack/ })).toHaveCount(0);
  room.change(hero, { position: { x: 225, y: 225 } }, "ana");
  await expect(ana.ring(hero)).toHaveCSS("left", "112.5px");
  await expect(ana.screen).toContainText("Ana moves 5 feet.");
  await ana.attack("Giant");
  await gm.react();

  // Hiding waits for the open question, but the token's marks go at once.
  room.change(giant, { visible: false });
  await expect(ana.label(giant)).toHaveCount(0);
  await ana.roll(/Ana.*Die 1/, "1 1");
  await gm.roll(/Giant.*Die 1/, "6 6");
  await expect(ana.roster).toHaveText(["Ana"]);
  expect(await ana.html()).not.toMatch(/Giant|Thief/);
  await gm.press("Undo");
  await expect.poll(() => room.item(giant).visible).toBe(true);

  // The seat follows the token's owner.
  await expect(ben.page.locator("#action")).toHaveText("Fray");
  room.change(hero, { createdUserId: "ben" });
  await expect(ben.page.locator("#action")).toHaveText("Fray!");
  await expect(ben.page.locator("#notices")).toHaveText("Fray: it is your turn.");
  await expect(ana.popover.getByRole("button", { name: "End turn" })).toHaveCount(0);
  await ben.togglePopover();
  await ben.endTurn();

  await expect(gm.ring(giant)).toBeVisible();
  await gm.screen.getByRole("button", { name: /^Giant enemies/ }).click();
  await gm.press(/^Add a condition/);
  await gm.popover.getByRole("dialog").getByLabel("Condition").first().selectOption("knockedDown");
  await gm.press(/^Add a condition/);
  await expect(ben.label(giant)).toHaveText(/^Giant\sKnocked down$/i);
  await gm.endTurn();

  // An attack gives the thief away, on the map too.
  await expect(gm.ring(thief)).toBeVisible();
  await gm.attack("Ana");
  await ben.react();
  await gm.roll(/Thief.*Die 1/, "1 1");
  await ben.roll(/Ana.*Die 1/, "6 6");
  await expect.poll(() => room.item(thief).visible).toBe(true);
  await expect(ben.label(thief)).toHaveText("Thief");

  // A token that was hidden while no page ran the fight stays hidden.
  const address = gm.page.url();
  await gm.page.goto("about:blank");
  room.change(thief, { visible: false });
  await gm.page.goto(address);
  await expect(ben.roster).toHaveText(["Ana", "Giant"]);
  expect(room.item(thief).visible).toBe(false);
});

test("the party's dead go on to the next fight only if they are taken along", async ({ table }) => {
  const { room } = table;
  room.token("Ana", { owner: "ana", metadata: enlisted() });
  const him = room.token("Ben", { x: 2, owner: "ben", metadata: enlisted() });
  room.token("Bat", { x: 3, metadata: enlisted() });
  const gm = await table.open("gm");
  await gm.start("guildsmen");
  await gm.begin();
  for (const name of ["Ben", "Bat"]) {
    await gm.press("GM");
    await gm.press("Deal damage");
    await gm.popover.getByLabel("Target", { exact: true }).selectOption({ label: name });
    await gm.popover.getByRole("textbox", { name: "Amount" }).fill("100");
    await gm.popover
      .getByRole("dialog")
      .getByRole("button", { name: /^Deal damage/ })
      .click();
    await expect(gm.screen.locator(".f-who", { hasText: name })).toContainText(/Dead|Unconscious/);
  }
  await expect(gm.label(him)).toContainText("Dead");
  const listed = gm.popover.locator(".obr-token bdi");
  await gm.press("Next fight");
  await expect(listed).toHaveText(["Ana"]);
  await gm.press("Back to the fight");
  await gm.popover.getByLabel("Take the dead along").check();
  await gm.press("Next fight");
  await expect(listed).toHaveText(["Ana", "Ben"]);
  await gm.press("Start the fight");
  await expect(gm.screen).toContainText("Not begun");
  await expect(gm.screen.locator(".f-who", { hasText: "Ben" })).toContainText("Dead");
});
