import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { test } from "./site.js";
import { attack, command, dock, downloaded, endTurn, example, meter, paste, tap, type, visit } from "./user.js";

const fight = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const ILSE = /^Ilse and the wolves Tharsis/;

async function bite(page: Page, damage: number) {
  await attack(page, "Ilse");
  await type(page, 15);
  await type(page, damage);
}

/** Works on the site's database directly, as a failing disk or another release would. */
function inDatabase<T>(page: Page, work: (records: IDBObjectStore, chunks: IDBObjectStore) => IDBRequest): Promise<T> {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open("fray").onsuccess = ({ target: { result: db } }) => {
      const tx = db.transaction(["records", "chunks"], "readwrite");
      const request = (${work})(tx.objectStore("records"), tx.objectStore("chunks"));
      tx.oncomplete = () => resolve(request.result);
    };
  })`);
}

test("a reload returns to an open question, with all there is to undo @tour", async ({ page }) => {
  await example(page, "Tharsis");
  await attack(page, "Ilse");
  await type(page, 15);
  await page.reload();
  await expect(dock(page)).toContainText("d6");
  await type(page, 4);
  await expect(meter(page, "Ilse")).toHaveAccessibleName("Health 26 of 30");
  await command(page, "Undo");
  await page.reload();
  await expect(meter(page, "Ilse")).toHaveAccessibleName("Health 30 of 30");
  await command(page, "Redo");
  await expect(meter(page, "Ilse")).toHaveAccessibleName("Health 26 of 30");
});

test("deleting a fight can be undone, at once or later", async ({ page }) => {
  await example(page, "Tharsis");
  await bite(page, 4);
  await example(page, "Guildsmen");
  await visit(page, "Fights");
  await tap(page, "Delete Ilse and the wolves");
  await expect(fight(page, ILSE)).toHaveCount(0);
  await tap(page, "Undo", "Delete Ilse and the wolves");
  await expect
    .poll(async () => JSON.stringify(await inDatabase(page, (records) => records.getAll())))
    .toContain('"deleted":true');
  await page.reload();
  await expect(fight(page, /^Mara/)).toBeVisible();
  await visit(page, "Library");
  await page.getByText("Deleted (1)").click();
  await tap(page, "Restore Ilse and the wolves");
  await visit(page, "Fights");
  await fight(page, ILSE).click();
  await expect(meter(page, "Ilse")).toHaveAccessibleName("Health 26 of 30");
});

test("two tabs take turns in one fight", async ({ page, context }) => {
  await example(page, "Tharsis");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(meter(other, "Ilse")).toBeVisible();
  await bite(page, 4);
  await expect(meter(other, "Ilse")).toHaveAccessibleName("Health 26 of 30");
  await endTurn(other);
  await bite(other, 5);
  await expect(meter(page, "Ilse")).toHaveAccessibleName("Health 21 of 30");
  await visit(page, "Fights");
  await expect(fight(page, /^Ilse/)).toHaveCount(1);
});

test("with storage blocked, play goes on and the export holds everything", async ({ page, context, site }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "BroadcastChannel"])
      Object.defineProperty(window, name, { get: refuse });
  });
  await page.reload();
  await example(page, "Tharsis");
  await bite(page, 4);
  await expect(page.getByRole("alert")).toContainText("blocking storage");
  await tap(page, /^Players/);
  await expect(page.getByText("The players’ window needs cookies.")).toBeVisible();
  await visit(page, "Fights");
  await fight(page, ILSE).click();
  await expect(meter(page, "Ilse")).toHaveAccessibleName("Health 26 of 30");
  await visit(page, "Fights");
  const backup = await downloaded(page, "Export");

  const other = await context.newPage();
  await other.goto(site.url);
  await paste(other, backup);
  await fight(other, ILSE).click();
  await expect(meter(other, "Ilse")).toHaveAccessibleName("Health 26 of 30");
});

test("with storage full, play goes on, and it is all stored once there is room", async ({ page }) => {
  await example(page, "Tharsis");
  await bite(page, 4);
  const restore = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === "records") throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, args);
    };
    return () => Object.assign(IDBObjectStore.prototype, { put });
  });
  await endTurn(page);
  await bite(page, 5);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await restore.evaluate((run) => void run());
  await endTurn(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(meter(page, "Ilse")).toHaveAccessibleName("Health 21 of 30");
  await expect(dock(page)).toContainText("Ilse");
});

test("a record that cannot be read is kept and reported, and the others open", async ({ page }) => {
  await example(page, "Guildsmen");
  await endTurn(page);
  await inDatabase(page, (records, chunks) => {
    records.put({ id: "future", format: 99, name: "From the future" });
    const request = chunks.openCursor();
    request.onsuccess = () => request.result?.update(request.result.value.slice(0, 200));
    return request;
  });
  await example(page, "Tharsis");
  await bite(page, 4);
  await visit(page, "Fights");
  await page.reload();
  await fight(page, /^Mara/).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This fight cannot be opened");
  await visit(page, "Fights");
  await expect(page.getByRole("alert")).toHaveText([
    /From the future.*newer release/,
    /Mara and the bandit.*cannot be read/,
  ]);
  await visit(page, "Library");
  const { entries } = JSON.parse(await downloaded(page, "Back up everything"));
  expect(entries.map(({ record }) => record.name).sort()).toEqual([
    "From the future",
    "Ilse and the wolves",
    "Mara and the bandit",
  ]);
  await visit(page, "Fights");
  await fight(page, ILSE).click();
  await expect(meter(page, "Ilse")).toHaveAccessibleName("Health 26 of 30");
});

test("a backup keeps which rules are in use, a setup's tactics, and what its party was kept as", async ({ page }) => {
  await paste(page, readFileSync(join(import.meta.dirname, "samples/backup-1-origins.json"), "utf8"));
  await fight(page, /^The pass/).click();
  await tap(page, "Size it up");
  await expect(page.locator("summary", { hasText: "Tactics" })).toContainText("50");
  await tap(page, "Close", "Add Osk", "Keep party", "Replace The scouts");
  await visit(page, "Library");
  await expect(fight(page, /^The scouts/)).toContainText("Mara, Osk");
  await expect(page.getByRole("checkbox", { checked: true })).toHaveAccessibleName("In use: Guildsmen house rules");
});
