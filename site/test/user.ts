// What a user does, in terms of what is on the screen. The tests and the screenshots share it.

import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

type Name = string | RegExp;

export const button = (within: Page | Locator, name: Name) => within.getByRole("button", { name, exact: true });
export const dialog = (page: Page) => page.getByRole("dialog");
export const dock = (page: Page) => page.getByRole("region", { name: "Actions" });
export const log = (page: Page) => page.getByRole("region", { name: "Log" });
export const roster = (page: Page) => page.getByRole("list", { name: "Combatants" }).getByRole("listitem");
export const row = (page: Page, name: string) => roster(page).filter({ has: page.getByText(name, { exact: true }) });
export const meter = (page: Page, name: string) => row(page, name).getByRole("img");
export const links = (page: Page) => page.getByRole("main").getByRole("link");
export const fold = (within: Page | Locator, title: Name) =>
  within.locator("summary", { hasText: title }).first().click();

/** Taps buttons in turn, in the open dialog if there is one. */
export async function tap(page: Page, ...names: Name[]): Promise<void> {
  const inReach = page.locator("dialog[open], body:not(:has(dialog))");
  for (const name of names) await button(inReach, name).first().click();
}

/** Two taps on one spot, as a hasty finger makes. */
export async function doubleTap(page: Page, target: Locator): Promise<void> {
  await target.click({ trial: true });
  const box = await target.boundingBox();
  if (!box) throw new Error("There is nothing to tap.");
  await page.mouse.dblclick(box.x + box.width / 2, box.y + box.height / 2, { delay: 40 });
}

export const upload = (page: Page, name: string, content: string | Buffer) =>
  page.getByLabel("From a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Waits until the screen shows a later revision, has its buttons and has no dialog: all at one look, to be quick. */
const movedOn = (page: Page, revision?: string | null) =>
  expect(
    page.locator(`body:not(:has(dialog[open])) .f-screen[aria-busy="false"]:not([data-revision="${revision}"])`),
  ).toBeAttached();

/** Does something that changes the fight, and waits until the screen shows the change. */
export async function change(page: Page, act: () => Promise<unknown>): Promise<void> {
  const before = await page.locator(".f-screen").getAttribute("data-revision");
  await act();
  await movedOn(page, before);
}

export const command = (page: Page, ...names: Name[]) => change(page, () => tap(page, ...names));
export const attack = (page: Page, target: string) => command(page, /^Attack/, new RegExp(`^${target}`));
export const endTurn = (page: Page) => command(page, "End turn");
/** Answers one question for dice on the keypad. */
export const type = (page: Page, ...faces: number[]) => command(page, ...faces.map(String));

export async function visit(page: Page, tab: "Roll" | "Fights" | "Library"): Promise<void> {
  const back = page.getByRole("link", { name: /^(All fights|Back to the Library)$/ });
  await expect(back.or(page.getByRole("navigation"))).toBeVisible();
  if (await back.isVisible()) await back.click();
  await page.getByRole("link", { name: tab, exact: true }).click();
}

export async function example(
  page: Page,
  game: string,
  dice: "Fray rolls" | "We roll real dice" = "We roll real dice",
): Promise<void> {
  await visit(page, "Fights");
  await tap(page, dice, `Book example: ${game}`);
  await expect(button(page, "End turn")).toBeVisible();
}

export async function paste(page: Page, text: string | object): Promise<void> {
  await visit(page, "Fights");
  await tap(page, /^Import a setup/);
  await page.getByLabel("Or paste").fill(typeof text === "string" ? text : JSON.stringify(text));
  await tap(page, "Import the text");
}

export async function startFrom(page: Page, setup: object): Promise<void> {
  await paste(page, setup);
  await tap(page, "Start the fight");
  await command(page, "Begin");
}

/** Takes the likeliest step again and again, with Fray's dice, until the fight is over or `steps` are taken. */
export async function playOn(page: Page, steps = 600): Promise<void> {
  const screen = page.locator(".f-screen");
  for (let i = 0; i < steps; i++) {
    const { over, opens, revision } = await screen.evaluate((shown) => ({
      over: [...shown.querySelectorAll("button")].some((it) => it.textContent?.trim() === "Summary"),
      opens: shown.querySelector("button[data-primary]")?.textContent?.startsWith("Attack"),
      revision: shown.dataset.revision,
    }));
    if (over) return;
    await screen.locator("button[data-primary]").first().click();
    if (opens) await page.locator("dialog [data-primary]").first().click();
    await movedOn(page, revision);
  }
}

export async function downloaded(page: Page, ...taps: Name[]): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, ...taps)]);
  return readFile(await file.path(), "utf8");
}
