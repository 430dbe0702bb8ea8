import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { Setup } from "fray-engine";
import { expectAccessible, test } from "./site.js";
import { colourAt, EAST, hall, picture, stroke, touch, WEST } from "./terrain.js";
import { button, change, command, dialog, downloaded, fold, log, paste, row, tap, upload, visit } from "./user.js";

test.use({ hasTouch: true });

const token = (page: Page, name: string) => page.locator(`.f-token[title="${name}"]`);
const toSetup = (page: Page) => page.getByRole("link", { name: "Back to the setup" }).click();

async function newFight(page: Page, ...names: string[]): Promise<void> {
  await visit(page, "Fights");
  await tap(page, "Fray rolls", /^New .*Guildsmen/, ...names.map((name) => new RegExp(`^Add ${name}`)), "Add a map");
}

async function setupOf(page: Page): Promise<Setup> {
  await tap(page, "Share");
  const text = await page.getByRole("textbox", { name: "JSON for the engine" }).inputValue();
  await tap(page, "Close");
  return JSON.parse(text);
}

test("a bridge is drawn with a finger, the sides are placed, and a replay shows them on it", async ({ page }) => {
  await newFight(page, "Brann", "Bandit", "Bandit", "Bandit");
  await tap(page, "Draw on bare ground", "Zone", "Impassable");
  await stroke(page, [
    [31, 1],
    [49, 26],
  ]);
  await stroke(page, [
    [30, 30],
    [50, 60],
  ]);
  await tap(page, "Wall", "Low wall");
  await touch(page, [10, 10], [20, 10], [20, 20]);
  await tap(page, "Finish", "Erase");
  await touch(page, [20, 16]);
  await tap(page, "Undo", "Undo", "Redo", "Redo", "Door", "Secret");
  await touch(page, [17, 10]);
  await tap(page, "Select", "Place party");
  await touch(page, [33, 28]);
  await tap(page, "Place foes");
  await touch(page, [52, 27]);
  await expectAccessible(page, "the editor");
  await toSetup(page);

  const { map, starts } = await setupOf(page);
  expect(map?.zones).toMatchObject([
    {
      impassable: true,
      points: [
        [30, 0],
        [50, 0],
        [50, 25],
        [30, 25],
      ],
    },
    {
      impassable: true,
      points: [
        [30, 30],
        [50, 30],
        [50, 60],
        [30, 60],
      ],
    },
  ]);
  expect(map?.walls).toEqual([
    { kind: "low", from: [10, 10], to: [15, 10] },
    { kind: "door", secret: true, from: [15, 10], to: [20, 10] },
  ]);
  expect(starts).toEqual({ party: [32, 27], foes: [52, 27] });

  await tap(page, "Size it up");
  await expect(dialog(page)).toContainText("From 10,000 fights");
  await fold(page, /^Read/);
  const slider = page.getByRole("slider", { name: "Step of the fight" });
  await expect(dialog(page)).toContainText("1 wall, 1 door, 2 zones");
  await expect(page.locator(".f-token[data-out]")).toHaveCount(0);
  await slider.press("End");
  await expect(page.locator(".f-token[data-out]").first()).toBeAttached();
  await expectAccessible(page, "a replay");
});

test("the keyboard alone draws a zone, and a cue ends the fight when someone is in it", async ({ page }) => {
  const people = [
    { name: "Ann", side: "party", player: true, at: [37, 32], sheet: { modifier: 40, stats: { nimble: 3 } } },
    { name: "Wolf", side: "foes", at: [2, 2], sheet: {} },
  ];
  await paste(page, { rules: "guildsmen", map: { bounds: [0, 0, 80, 60] }, combatants: people });
  await tap(page, "Map and places", "Zone", "Other");
  await button(page, /^Pick a point/).focus();
  for (const key of "Right Enter Right Right Enter Down Enter Left Left Enter Enter".split(" "))
    await page.keyboard.press(key === "Enter" ? key : `Arrow${key}`);
  await dialog(page).getByLabel("Name").fill("The far door");
  await expectAccessible(page, "a zone's form");
  await tap(page, "Done");
  await toSetup(page);
  await tap(page, "Cues and goals", "Add a cue", "Reach the place");
  await expect(dialog(page).getByLabel("Zone", { exact: true }).locator("option:checked")).toHaveText("The far door");
  await expect(dialog(page)).toContainText("When Ann is in the zone The far door,");
  await tap(page, "Done", "Start the fight");
  await command(page, "Begin");
  await change(page, () =>
    stroke(page, [
      [37, 32],
      [50, 32],
    ]),
  );
  await expect(button(page, "Summary")).toBeVisible();
});

test("a map file is played on, shown to the players less its secrets, and kept @tour", async ({ page, context }) => {
  const people = [
    { name: "Ann", side: "party", player: true, sheet: { modifier: 40, stats: { nimble: 3 } } },
    { name: "Wolf", side: "foes", sheet: {} },
  ];
  await paste(page, { rules: "guildsmen", combatants: people });
  const file = hall(await picture(page));
  await tap(page, "Add a map");
  await upload(page, "Hall.dd2vtt", file.slice(0, -100));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await tap(page, "Cancel");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "Hall.dd2vtt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, file);
  await expect(dialog(page)).toContainText("The map is 60 by 40 feet.");
  await expectAccessible(page, "the scale");
  await tap(page, "Use this map", "Place party");
  await touch(page, [22, 32]);
  await tap(page, "Place foes");
  await touch(page, [52, 17]);
  await tap(page, "Door", "Secret");
  await touch(page, [30, 7]);
  await tap(page, "Zone", "Other");
  await stroke(page, [
    [40, 30],
    [60, 40],
  ]);
  await dialog(page).getByLabel("Name").fill("Pit trap");
  await dialog(page).getByLabel("Secret").check();
  await tap(page, "Done");
  await toSetup(page);
  await tap(page, "Start the fight");
  await command(page, "Begin");

  await expect(token(page, "Wolf")).toContainText("Out of sight");
  await expect(page.locator(".f-shade")).toBeAttached();
  await expect.poll(() => colourAt(page, [10, 10])).toBe(WEST);
  // 5 feet across and 12 up.
  const costed = () => expect(page.locator(".f-cursor text")).toHaveText("13 ft");
  await change(page, () =>
    stroke(
      page,
      [
        [22, 32],
        [27, 20],
      ],
      costed,
    ),
  );
  await change(page, () => touch(page, [31, 16]));
  await expect(log(page).or(page.getByRole("status")).filter({ hasText: /opens/ }).first()).toBeAttached();
  await change(page, () =>
    stroke(page, [
      [27, 20],
      [12, 5],
      [27, 17],
    ]),
  );
  await expect(token(page, "Wolf")).not.toContainText("Out of sight");
  await expect(row(page, "Ann")).toContainText("14 ft left");
  await expectAccessible(page, "a fight among walls");

  const [players] = await Promise.all([context.waitForEvent("page"), tap(page, /^Players/)]);
  await expect(page.getByRole("main")).toContainText("2 doors, 1 zone: Pit trap");
  await expect(players.getByRole("main")).toContainText("4 walls, 1 door.");
  await expect.poll(() => colourAt(players, [50, 5])).toBe(EAST);
  await tap(page, "GM", "Edit the map", "Wall");
  await stroke(page, [
    [5, 5],
    [20, 5],
  ]);
  await command(page, "Apply");
  await expect(players.getByRole("main")).toContainText("5 walls, 1 door.");
  await players.close();

  await visit(page, "Library");
  const { entries } = JSON.parse(await downloaded(page, /^Back up everything/));
  const holding = entries.filter((entry: object) => JSON.stringify(entry).includes("iVBOR"));
  expect(holding.map(({ record }: { record: { kind: string } }) => record.kind)).toEqual(["picture"]);
});

test("a bare picture takes its scale from its name, and is erased with the last map that has it", async ({ page }) => {
  await visit(page, "Library");
  await tap(page, "Add a map");
  await upload(page, "Meadow 24x16.png", Buffer.from(await picture(page), "base64"));
  await expect(dialog(page)).toContainText("120 by 80 feet");
  await page.getByLabel("Feet to a square", { exact: true }).fill("10");
  await tap(page, "Use this map");
  await expect.poll(() => colourAt(page, [125, 80])).toBe(EAST);
  await visit(page, "Library");
  await tap(page, "Delete Meadow 24x16");
  await fold(page, /^Deleted/);
  await tap(page, /^Erase: Meadow/, /^Erase for good/);
  expect(JSON.parse(await downloaded(page, /^Back up everything/)).entries).toEqual([]);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a backup's maps come back whole, and open with no network", async ({ page, site }) => {
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await site.stop();
    await paste(page, readFileSync(new URL("samples/backup-2-maps.json", import.meta.url), "utf8"));
    await expect(page.getByText(/^Restored 3/)).toBeVisible();
    await page.reload();
    await page
      .getByRole("link", { name: /^Ann vs Wolf/ })
      .first()
      .click();
    await expect(page.getByRole("main")).toContainText("2 doors, 1 zone: Pit trap");
    await expect.poll(() => colourAt(page, [10, 10])).toBe(WEST);
    await visit(page, "Library");
    await page.getByRole("link", { name: /^Hall/ }).click();
    await expect.poll(() => colourAt(page, [50, 10])).toBe(EAST);
    await visit(page, "Library");
    await tap(page, "Add a map");
    await upload(page, "Again.uvtt", hall(""));
    await expect(dialog(page)).toContainText("60 by 40 feet");
  });
});
