import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "../site.js";
import { colourAt, EAST, hall, picture, stroke, touch } from "../terrain.js";
import { button, command, dialog, dock, endTurn, paste, tap, upload, visit } from "../user.js";
import { holdUp } from "./camera.js";
import { cutOff, expectBuzzed, expectHarm, expectNoSecrets, expectTurn, SETUP, setUp, strike } from "./fight.js";
import { codeOn, cut, giveName, guest, heardBy, inviteButton, letIn, pasteCode, test } from "./table.js";

async function offer(gm: Page): Promise<string> {
  await tap(gm, /^Nearby/);
  return codeOn(gm, "Invitation");
}

/** With a name for a phone that is new to the table. */
async function pair(gm: Page, phone: Page, name?: string): Promise<void> {
  await pasteCode(phone, await offer(gm));
  if (name) await giveName(phone, name);
  await pasteCode(gm, await codeOn(phone, "Reply"));
  await expect(dialog(gm)).toHaveAccessibleName("Players' phones");
}

test("a GM and three players fight nearby, through a cut link and reloads, and nobody else is contacted", async ({
  room,
}) => {
  const gm = await room.phone(room.url, { serviceWorkers: "allow" });
  await setUp(gm);
  const [ana, ben, cho] = [
    await room.phone(),
    await room.phone(`${room.url}#/join`),
    await room.phone(`${room.url}#/join`),
  ];

  await test.step("Ana and the GM read each other's screens", async () => {
    await offer(gm);
    await expectAccessible(gm, "the offer");
    await holdUp(gm);
    await visit(ana, "Fights");
    await tap(ana, "Join a table", "Scan a code");
    await giveName(ana, "Ana");
    await codeOn(ana, "Reply");
    await holdUp(ana);
    await tap(gm, "Scan a code");
    await expect(ana.getByText("Waiting for the GM to let you in.")).toBeVisible();
    await letIn(gm, "Ana", "Mara");
  });

  await pair(gm, ben, "Ben");
  await letIn(gm, "Ben", "Brann");
  await pair(gm, cho, "Cho");
  await letIn(gm, "Cho", "Wren");
  await expectAccessible(gm, "the table");
  await tap(gm, "Close");
  await command(gm, "Begin");
  await expectBuzzed(ana);
  await strike(ana, gm);
  await expectHarm(gm, 7);
  await expect(button(ben, "End turn")).toHaveCount(0);
  await expectAccessible(ana, "a seat");

  await test.step("Ben walks out of range, and the GM plays for him", async () => {
    await cut(ben, "both");
    await endTurn(ana);
    await expectTurn(gm, "Brann");
    await endTurn(gm);
    await strike(cho, gm);
    await expect(cutOff(ben)).toContainText("Pair once more");
    await expect(inviteButton(gm)).toHaveText("Invite 2/3");
    for (const phone of [ana, ben, cho]) await expectNoSecrets(phone);
  });

  await test.step("after reloads, the GM's with no network, one pairing gives each their seat back", async () => {
    await expect.poll(() => gm.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await ben.reload();
    await expect(ben.getByText("Pair once more")).toBeVisible();
    await room.stop();
    await gm.reload();
    await expectHarm(gm, 15);
    await expect(inviteButton(gm)).toHaveText("Invite 0/3");
    await tap(gm, /^Invite/);
    await pair(gm, ben);
    await tap(cho, "Pair again");
    await pair(gm, cho);
    await expect(guest(gm, "Cho")).toContainText("Connected");
    await expect(guest(gm, "Ana")).toContainText("Not connected");
    await expect(button(gm, "Let in")).toHaveCount(0);
    await tap(gm, "Close");
    await expectTurn(ben, "Wren");
    await expect(cutOff(cho)).toHaveCount(0);
    await endTurn(cho);
    await expectTurn(gm, "Bandit");
  });

  await test.step("Ben chooses his own reaction", async () => {
    await command(gm, /^Attack/, /^Brann/);
    await expectBuzzed(ben);
    await command(ben, /^Nimble/);
    await expect(button(dock(gm), "6")).toBeVisible();
  });
  expect(room.relay.heard).toEqual([]);
});

test("a pairing that fails says why", async ({ room }) => {
  room.settings.FRAY_RELAYS = "off";
  const gm = await room.phone();
  await setUp(gm);
  await expect(button(gm, /^Nearby/)).toBeVisible();
  await expect(button(gm, "Through the internet")).toHaveCount(0);
  const code = await offer(gm);
  const ana = await room.phone(`${room.url}#/join`);
  await ana.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await tap(ana, "Scan a code");
  await expect(ana.getByRole("alert")).toHaveText(/may not use the camera.*copy and paste/);
  for (const [text, why] of [
    [code.slice(0, -9), /cut short/],
    [code.replace("fray1", "fray2"), /different versions/],
  ] as const) {
    await pasteCode(ana, text);
    await expect(ana.getByRole("alert")).toHaveText(why);
  }
  await pasteCode(gm, code);
  await expect(dialog(gm).getByRole("alert")).toHaveText(/an invitation, not a reply/);

  await pasteCode(ana, code);
  await giveName(ana, "Ana");
  const reply = await codeOn(ana, "Reply");
  await gm.reload();
  await tap(gm, /^Invite/);
  const second = await offer(gm);
  await pasteCode(gm, reply);
  await expect(dialog(gm).getByRole("alert")).toHaveText(/old code/);

  // To the GM's phone, one that is gone is as one that the Wi-Fi keeps from it.
  await tap(ana, "Use another code");
  await pasteCode(ana, second);
  const unanswered = await codeOn(ana, "Reply");
  await ana.close();
  await pasteCode(gm, unanswered);
  await expect(dialog(gm).getByRole("alert")).toHaveText(/keeps its guests apart.*hotspot/);
  await expect.poll(() => codeOn(gm, "Invitation")).not.toBe(second);
});

test("a phone gets the map and its picture, and none of its secrets", async ({ room }) => {
  const gm = await room.phone(room.url, { hasTouch: true });
  await paste(gm, SETUP);
  await tap(gm, "Add a map");
  // Half a megabyte, which takes several pieces.
  await upload(gm, "Hall.dd2vtt", hall(await picture(gm, 100)));
  await tap(gm, "Use this map", "Door", "Secret");
  await touch(gm, [30, 7]);
  await tap(gm, "Zone", "Other");
  await stroke(gm, [
    [40, 30],
    [60, 40],
  ]);
  await dialog(gm).getByLabel("Name").fill("Pit trap");
  await dialog(gm).getByLabel("Secret").check();
  await tap(gm, "Done");
  await gm.getByRole("link", { name: "Back to the setup" }).click();
  await tap(gm, "Start the fight", /^Invite/);
  const ana = await room.phone(`${room.url}#/join`);
  await pair(gm, ana, "Ana");
  await letIn(gm, "Ana", "Mara");
  await expect(ana.getByRole("main")).toContainText("4 walls, 1 door.");
  await expect.poll(() => colourAt(ana, [55, 37])).toBe(EAST);
  expect(await heardBy(ana)).not.toContain("Pit trap");
});
