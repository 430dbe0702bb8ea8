// A whole fight of each game through the popover, with real dice, over a network that loses, repeats and reorders.

import { expect } from "@playwright/test";
import { enlisted, type Table, test, unpacked } from "./table.js";

const faults = { lose: 0.08, repeat: 0.25, refuse: 0.04, delay: 300 };

function expectFaults({ room }: Table) {
  for (const [kind, count] of Object.entries(room.injected)) expect(count, kind).toBeGreaterThan(0);
}

test("Guildsmen, with a hidden enemy, a late player and a GM's reload", async ({ table }) => {
  const { room } = table;
  const sheet = { skills: { throwdown: 2 }, weapons: [{ id: "sword" }] };
  const her = room.token("Ana", { x: 1, y: 2, owner: "ana", metadata: enlisted({ guildsmen: sheet }) });
  const him = room.token("Ben", { x: 3, y: 2, owner: "ben" });
  const bandit = room.token("Bandit", { x: 2, y: 3 });
  const lurker = room.token("Lurker", { x: 5, y: 5, visible: false });
  room.faults = faults;
  const [gm, ana] = [await table.open("gm", { popover: false }), await table.open("ana")];
  await gm.choose("Add to fight", [her, him, bandit, lurker]);
  await expect(ana.popover).toContainText("The GM has not started a fight.");
  await expect(gm.popover.getByRole("listitem")).toHaveCount(4);
  await gm.start("guildsmen");
  await gm.begin();
  await expect(ana.ring(her)).toBeVisible();

  // 5 + 4 + 2 against 3 + 3 wins by 5, and the sword adds 1.
  await ana.attack("Bandit");
  await gm.react();
  await ana.roll(/Ana/, "5 4");
  await gm.page.reload();
  await expect(gm.page.locator("#notices")).toContainText("the fight needs your answer");
  await gm.togglePopover();
  await expect(gm.screen, "the log outlives a reload").toContainText("Ana's turn.");
  await gm.roll(/Bandit.*Die 1/, "3 3");
  await expect(gm.label(bandit)).toHaveText("Bandit Harm 6/10");
  await ana.endTurn();

  // 2 + 2, and 1 for Ana's help, misses 4 + 4.
  const ben = await table.open("ben");
  await expect(ben.ring(him)).toBeVisible();
  await expect(ben.label(bandit), "another side's numbers stay unknown").toHaveText("Bandit");
  await ben.attack("Bandit");
  await gm.react();
  await ben.roll(/Ben.*Die 1/, "2 2");
  await gm.roll(/Bandit.*Die 1/, "4 4");
  await ben.endTurn();

  // 4 + 4 against 1 + 2 + 2 wins by 3.
  await expect(gm.ring(bandit)).toBeVisible();
  await gm.attack("Ana");
  await ana.react();
  await gm.roll(/^Bandit.*Die 1/, "4 4");
  await ana.roll(/Ana.*Die 1/, "1 2");
  await expect(ben.label(her)).toHaveText("Ana Harm 3/10");
  await gm.endTurn();

  await expect(gm.ring(lurker)).toBeVisible();
  for (const player of [ana, ben]) {
    await expect(player.popover).toContainText("Bandit⁩’s turn");
    await expect(player.roster).toHaveText(["Ana", "Ben", "Bandit"]);
    await expect(player.ring(bandit)).toBeVisible();
    await expect(player.page.locator(".SHAPE")).toHaveCount(1);
    await expect(player.page.locator(".LABEL")).toHaveCount(3);
    expect(await player.html()).not.toMatch(new RegExp(`Lurker|${lurker}`));
  }
  await gm.choose("Remove from fight", [lurker]);

  // 4 + 4 + 2 against 3 + 4, and the sword, make up the last 4.
  await ana.attack("Bandit");
  await gm.react();
  await ana.roll(/Ana.*Die 1/, "4 4");
  await gm.roll(/Bandit.*Die 1/, "3 4");
  for (const each of [gm, ana, ben]) await expect(each.popover).toContainText("Victory: party");
  await expect(ben.label(bandit)).toHaveText("Bandit Dead");

  await gm.press("Next fight");
  await expect(gm.popover.locator(".obr-token bdi")).toHaveText(["Ana", "Ben"]);

  const seed = /"seed":"([^"]{8,})"/.exec(await gm.stored(her))?.[1] ?? "";
  const copies = room.sent.flatMap(({ data }) =>
    Object.entries<string>(data.update ?? {}).flatMap(([key, text]) =>
      key.includes("/copy/") && text ? unpacked(text) : [],
    ),
  );
  expect(seed).not.toBe("");
  expect(copies.join()).toContain("Lurker");
  expect(JSON.stringify(room.sent) + copies).not.toContain(seed);
  expect(table.sealed.join()).toContain("Bandit");
  expect(table.sealed.join()).not.toMatch(new RegExp(`Lurker|${lurker}|${seed}`));
  expect(table.broadcasts().join(), "everyone hears these").not.toMatch(/Bandit|endTurn|combatants/);
  expectFaults(table);

  await gm.press("Start the fight");
  await expect(ben.roster).toHaveText(["Ana", "Ben"]);
  await expect(ben.label(her), "wounds carry over").toHaveText("Ana Harm 3/10");
});

test("Tharsis, with two GM tabs, an absent player, no GM and another device @tour", async ({ table }) => {
  const { room } = table;
  const hero = () => enlisted({ tharsis: { health: 30, weapons: [{ id: "sword", damage: "1d8" }] } });
  const beast = () => enlisted({ tharsis: { health: 8, weapons: [{ id: "bite", kind: "natural", damage: "1d6" }] } });
  const her = room.token("Ana", { x: 1, y: 2, owner: "ana", metadata: hero() });
  const him = room.token("Ben", { x: 3, y: 2, owner: "ben", metadata: hero() });
  const wolves = [1, 3].map((x) => room.token("Wolf", { x, y: 4, metadata: beast() }));
  room.faults = faults;
  const [gm, ana, ben] = [await table.open("gm"), await table.open("ana"), await table.open("ben")];
  await gm.start("tharsis");
  const tab = await table.open("gm", { browser: gm.page.context() });
  await tab.begin();
  await tab.roll(/Ana.*Die 1/, "2");
  await ben.roll(/Ben.*Die 1/, "5");
  await gm.roll(/Wolf 1.*Die 1/, "8");
  await tab.roll(/Wolf 2.*Die 1/, "9");
  await expect(ana.roster).toHaveText(["Wolf 2", "Wolf 1", "Ben", "Ana"]);

  // Every Defense is 10, and nobody has a modifier.
  await tab.attack("Ben");
  await tab.roll(/d20/, "12");
  await gm.roll(/d6/, "4");
  await gm.endTurn();
  await expect(tab.screen.locator(".f-title")).toContainText("Wolf 1");
  await tab.endTurn();
  await ben.attack("Wolf 1");
  await ben.roll(/d20/, "15");
  await gm.page.close();
  await ben.page.close();
  await tab.roll(/d8/, "8");
  await expect(ana.label(wolves[0] ?? "")).toHaveText("Wolf 1 Dead");
  await expect(tab.screen, "the other tab has the log").toContainText("Wolf 2 attacks Ben");
  await tab.endTurn();

  await ana.attack("Wolf 2");
  await ana.roll(/d20/, "10");
  await tab.page.context().close();
  await expect(ana.popover).toContainText("No GM is present.");
  const phone = await table.open("gm");
  await expect(ana.popover).not.toContainText("No GM is present.");
  await ana.roll(/d8/, "8");
  for (const each of [phone, ana]) await expect(each.popover).toContainText("Victory: party");
  await expect(phone.label(her)).toHaveText("Ana Health 30/30");
  await expect(phone.label(him), "bitten once, not once for each tab").toHaveText("Ben Health 26/30");
  await expect.poll(() => table.copies().length).toBe(1);
  expectFaults(table);
});
