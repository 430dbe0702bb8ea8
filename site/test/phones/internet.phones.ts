import { expect, type Page } from "@playwright/test";
import { readCode, writeCode } from "../../../js/src/phones/codes.js";
import { button, command, DESKTOP, dialog, dock, endTurn, log, meter, paste, roster, tap, visit } from "../user.js";
import { cutOff, expectBuzzed, expectHarm, expectNoSecrets, expectTurn, SETUP, setUp, strike } from "./fight.js";
import { codeOn, cut, giveName, guest, heardBy, inviteButton, letIn, sendRaw, test } from "./table.js";

async function tableLink(gm: Page): Promise<string> {
  await tap(gm, "Through the internet");
  const link = await codeOn(gm, "Invitation");
  await tap(gm, /^Back to the table/);
  return link;
}

test("a GM and three players fight through the internet, and find each other again by themselves", async ({ room }) => {
  const gm = await room.phone();
  await setUp(gm);
  await expect(dialog(gm)).toContainText("Public relays then learn the phones' addresses");
  expect(room.relay.callers()).toBe(0);
  const link = await tableLink(gm);
  const [ana, ben, cho] = [await room.phone(link), await room.phone(link), await room.phone(link, { locale: "es" })];
  await expect(ana.getByText("Joining contacts public relays")).toBeVisible();
  await expect.poll(room.relay.callers).toBe(1);
  await giveName(ana, "Ana");
  await giveName(ben, "Ben");
  await giveName(cho, "<b>Cho</b>", "Unirse");
  await letIn(gm, "Ana", "Mara");
  await letIn(gm, "Ben", "Brann");
  await expect(guest(gm, "<b>Cho</b>")).toContainText("Asks to play");
  await tap(gm, "Close");
  await command(gm, "Begin");
  await expectBuzzed(ana);
  await strike(ana, gm);
  await expectHarm(gm, 7);

  await test.step("with the link alone, Cho has had nothing", async () => {
    expect([...new Set((await heardBy(cho)).split("\n"))]).toEqual(['{"seated":false,"watching":false}']);
    await tap(gm, /^Invite/);
    await letIn(gm, "<b>Cho</b>", "Wren");
    await tap(gm, "Close");
    await expect(cho.getByRole("heading", { name: /^Turno de .Mara/ })).toBeVisible();
    for (const phone of [ana, ben, cho]) await expectNoSecrets(phone);
  });

  await test.step("a command whose answer is lost is played once, though the GM reloads", async () => {
    await cut(ana, "incoming");
    await tap(ana, "End turn");
    await expectTurn(gm, "Brann");
    await gm.reload();
    await cut(ana, undefined);
    await expect(inviteButton(gm)).toHaveText("Invite 3/3");
    await expectTurn(ana, "Brann");
    await expect(ana.getByRole("alert")).toHaveCount(0);
    await expectTurn(gm, "Brann");
    await expectHarm(gm, 7);
  });

  await test.step("Ben is out of range and Cho reloads, while the relay hangs up", async () => {
    await cut(ben, "both");
    await cho.reload();
    await expect(cutOff(ben)).toContainText("Looking for them again");
    room.relay.hangUp();
    await cut(ben, undefined);
    await expect(cutOff(ben)).toHaveCount(0);
    await strike(ben, gm);
    await endTurn(ben);
    await expectHarm(gm, 15);
    await tap(cho, "Terminar turno");
    await expectTurn(gm, "Bandit");
  });

  await test.step("nonsense costs Ben his connection, Ana is put out, and the table is closed", async () => {
    await sendRaw(ben, "x".repeat(70_000));
    await expect(ben.getByRole("alert")).toContainText("cut off for sending too much");
    await expect(inviteButton(gm)).toHaveText("Invite 2/3");
    await tap(gm, /^Invite/);
    await button(guest(gm, "Ana"), "Put out").click();
    await tap(gm, "Really put out");
    await expect(ana.getByRole("alert")).toContainText("has taken it away");
    await expect(roster(ana)).toHaveCount(0);
    await ana.goto(link);
    await expect(guest(gm, "Ana")).toContainText("Asks to play");
    await tap(gm, "Close the table", /^Really close/);
    await expect(cho.getByRole("alert")).toHaveText("El DJ ha cerrado la mesa.");
    await expect.poll(room.relay.callers).toBe(0);
  });
  const { secret } = readCode(link) as { secret: string };
  expect(room.relay.heard.join()).not.toMatch(new RegExp(`Bandit|Brann|ice-pwd|${secret}`));
});

test("seats last through an evening, a TV watches it, and a phone believes only its own GM", async ({ room }) => {
  const gm = await room.phone();
  await paste(gm, { ...SETUP, roller: "engine" });
  await gm.getByRole("textbox", { name: "Name", exact: true }).fill("Ambush");
  await visit(gm, "Fights");
  await tap(gm, "Plan an evening", "Add Ambush", "New fight", "Add Mercenary");
  await gm.getByRole("link", { name: "Back to the evening" }).click();
  await tap(gm, /^Invite/);
  const link = await tableLink(gm);

  // This phone is sent to the same place on the relay, and expects another GM there.
  const code = readCode(link);
  const wary = await room.phone(`${room.url}#/join/${writeCode({ ...code, id: "ab".repeat(32) })}`);
  await giveName(wary, "Wary");
  const [ana, tv] = [await room.phone(link), await room.phone(link, { viewport: DESKTOP })];
  await giveName(ana, "Ana");
  await giveName(tv, "TV", "Only watch");
  await letIn(gm, "Ana", "Mara");
  await letIn(gm, "TV");
  await expect(ana.getByText("Waiting for the GM to open a fight.")).toBeVisible();
  await tap(gm, "Close", "Play the evening");
  await command(gm, "Begin");
  await expect(button(ana, "End turn")).toBeVisible();
  await expect(tv.getByRole("heading", { name: /Mara.*turn/ })).toBeVisible();
  await expect(meter(tv, "Brann")).toHaveAccessibleName("Harm 0 of 10");
  await expect(dock(tv)).toHaveCount(0);
  await expectNoSecrets(tv);

  await command(gm, "GM", "End the fight", "End the fight");
  await tap(gm, /^On to/);
  await command(gm, "Begin");
  await expect(log(tv)).toContainText("Round 1");
  await expect(roster(tv).filter({ hasText: "Mercenary" })).toBeVisible();
  await endTurn(ana);
  await expectTurn(gm, "Brann");

  await test.step("another fight is not shown until the GM says so", async () => {
    await visit(gm, "Fights");
    await tap(gm, "Book example: Tharsis");
    await expect(gm.getByText("The players' phones are not shown this fight.")).toBeVisible();
    await expect(ana.getByText("Waiting for the GM to open a fight.")).toBeVisible();
    expect(await heardBy(ana)).not.toContain("tharsis");
    await tap(gm, "Show it");
    await expect(ana.getByText("has not given you anyone in this fight")).toBeVisible();
  });

  await test.step("a second window of the GM's takes the table only when asked", async () => {
    const second = await gm.context().newPage();
    await second.goto(gm.url());
    await tap(second, /^Invite/, "Run it here");
    await expect(guest(second, "Ana")).toContainText("Connected");
    await expect(guest(second, "Wary")).toHaveCount(0);
    await tap(gm, /^Invite/);
    await expect(dialog(gm)).toContainText("run from another Fray window");
  });
  await expect(wary.getByRole("alert")).toContainText("Fray keeps trying");
  expect(await heardBy(wary)).toBe("");
});
