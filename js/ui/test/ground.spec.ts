// The map does what a hurried GM means, on a phone and on a desktop.

import { expect, type Page } from "@playwright/test";
import type { Command, Point } from "fray-engine";
import { field, fighter, middle, mouse, offers, scaleOf, token, touch } from "./ground.js";
import { button, dialog, dock, row, run, start, tap, test, view } from "./table.js";

const BEGIN: Command[] = [{ type: "begin" }, { type: "jumpTo", target: "ana" }];
const ana = fighter("Ana", "party", [0, 0]);
const bo = fighter("Bo", "party", [0, 10]);
const placeOf = async (page: Page, id: string) => (await view(page)).combatants.find((who) => who.id === id)?.at;
const main = (page: Page) => page.locator(".f-screen [data-primary]");

const DEVICES = [
  { name: "a finger", slide: touch, use: { hasTouch: true } },
  { name: "a mouse", slide: mouse, use: { viewport: { width: 1280, height: 800 } } },
];

for (const { name, slide, use } of DEVICES) {
  test.describe(`with ${name}`, () => {
    test.use(use);
    const drag = async (page: Page, who: string, feet: Point) => {
      const scale = await scaleOf(page);
      await slide(page, [await middle(token(page, who)), [feet[0] * scale, feet[1] * scale]]);
    };

    test("the main button closes with the nearest enemy, and attacks once that reaches", async ({ page }) => {
      await start(page, field(ana, bo, fighter("Far", "foes", [90, 0]), fighter("Rat", "foes", [60, 0])), ...BEGIN);
      await expect(main(page)).toHaveText(/^Close with .Rat. Move 30 ft$/);
      await expect(button(dock(page), "Move")).toBeVisible();
      await main(page).click();
      await expect(row(page, "Rat")).toContainText("30 ft away");
      await expect(main(page)).toHaveText("End turn");
      await expect(dock(page)).toContainText("Rat is 30 feet away");

      await run(page, ...Array(4).fill({ type: "endTurn" }));
      await expect(main(page)).toHaveText(/^Close and attack .Rat. Move 20 ft · Attack with sword$/);
      await main(page).click();
      await expect(page.locator(".f-log")).toContainText("Ana attacks Rat");
      expect(await placeOf(page, "ana")).toEqual([50, 0]);
    });

    test("the one in turn is placed only when the GM says so, with no move left or entangled", async ({ page }) => {
      const stops: [Command, string][] = [
        [{ type: "move", actor: "ana", feet: 30 }, "0 ft left"],
        [{ type: "addCondition", target: "ana", condition: "entangled" }, "ntangled"],
      ];
      for (const [stop, reason] of stops) {
        await start(page, field(ana, fighter("Rat", "foes", [60, 0])), ...BEGIN, stop);
        await drag(page, "Ana", [40, 0]);
        await expect(offers(page)).toContainText(reason);
        expect(await placeOf(page, "ana")).toEqual([0, 0]);
        await tap(page, "Place here");
        await expect(row(page, "Rat")).toContainText("20 ft away");
      }
    });

    test("tokens are at their true places, and the view holds still while they move", async ({ page }) => {
      const rats = [31, 29, 27].map((x) => fighter(`Rat${x}`, "foes", [x, 0]));
      await start(page, field(ana, ...rats, fighter("Far", "foes", [90, 0])), ...BEGIN);
      const scale = await scaleOf(page);
      const [[from], far] = [await middle(token(page, "Ana")), await middle(token(page, "Far"))];
      for (const { name, at } of rats)
        expect((await middle(token(page, name)))[0] - from).toBeCloseTo(at[0] * scale, 0);
      await drag(page, "Ana", [20, 0]);
      await expect(row(page, "Far")).toContainText("70 ft away");
      await run(page, { type: "endTurn" });
      expect([await scaleOf(page), await middle(token(page, "Far"))]).toEqual([scale, far]);

      await token(page, "Rat31").click();
      await expect(offers(page).getByRole("button")).toContainText(["Rat31", "Rat29"]);
      await tap(page, "Rat29");
      await expect(dialog(page)).toHaveAccessibleName("Rat29");

      await run(page, { type: "place", target: "far", at: [400, 0] });
      await expect.poll(() => scaleOf(page)).toBeLessThan(scale);
    });

    test("the map holds still while an area is aimed, and starts on an enemy", async ({ page }) => {
      const thrower = fighter("Ana", "party", [0, 0], { weapons: [{ id: "flask", kind: "thrown", radius: 10 }] });
      const rats = [0, 4, 8, -4, -8].map((y, i) => fighter(`Rat${i}`, "foes", [100, y]));
      await start(page, field(thrower, bo, ...rats, fighter("Cat", "foes", [100, 30])), ...BEGIN);
      await tap(page, "All actions", "Attack with flask");
      await expect(dialog(page).getByLabel("Aim at")).toHaveValue("rat0");
      await expect(button(dialog(page), "Attack with flask")).toBeDisabled();
      await tap(page, "Close");

      await run(page, { type: "place", target: "ana", at: [60, 0] });
      await tap(page, "Attack with flask");
      const caught = dialog(page).getByRole("status");
      await expect(caught).toContainText(/5 caught.*%/);
      await expect(page.locator("[data-tapped]")).toHaveCount(0);
      const cat = await middle(token(dialog(page), "Cat"));
      await slide(page, [
        [cat[0] - 60, cat[1]],
        [60, 0],
      ]);
      await expect(caught).toContainText("1 caught");
      expect(await middle(token(dialog(page), "Cat"))).toEqual(cat);
    });

    test("the map zooms about the pointer, pans, and shows everyone again", async ({ page }) => {
      await start(page, field(ana, fighter("Rat", "foes", [60, 0]), fighter("Cat", "foes", [30, 0])), ...BEGIN);
      const [scale, [x, y], { revision }] = [await scaleOf(page), await middle(token(page, "Cat")), await view(page)];
      if (slide === touch)
        await touch(
          page,
          [
            [x - 8, y],
            [-22, 0],
          ],
          [
            [x + 40, y],
            [110, 0],
          ],
        );
      else await page.mouse.move(x, y).then(() => page.mouse.wheel(0, -300));
      await expect.poll(() => scaleOf(page)).toBeGreaterThan(1.9 * scale);
      const zoomed = await middle(token(page, "Cat"));
      expect(Math.hypot(zoomed[0] - x, zoomed[1] - y)).toBeLessThan(5);

      await slide(page, [
        [x, y + 60],
        [-50, 0],
      ]);
      await expect.poll(async () => (await middle(token(page, "Cat")))[0]).toBeCloseTo(zoomed[0] - 50, 0);
      await tap(page, "Show everyone");
      await expect.poll(() => scaleOf(page)).toBe(scale);
      expect((await view(page)).revision).toBe(revision);
    });
  });
}

test.describe("a finger", () => {
  test.use({ hasTouch: true });
  test("that slips on an enemy still attacks them", async ({ page }) => {
    await start(page, field(ana, fighter("Rat", "foes", [10, 0])), ...BEGIN);
    for (const slip of [0, 10, 20]) {
      await touch(page, [await middle(token(page, "Rat")), [slip, 0]]);
      await offers(page).or(dialog(page)).getByText("Attack with sword").waitFor();
      expect(await placeOf(page, "rat")).toEqual([10, 0]);
      await tap(page, /^(Close|Cancel)$/);
    }
  });
});

test("tokens grow with the window", async ({ page }) => {
  await start(page, field(ana, fighter("Rat", "foes", [200, 0])), ...BEGIN);
  const width = async () => (await token(page, "Ana").boundingBox())?.width ?? 0;
  const small = await width();
  await page.setViewportSize({ width: 1900, height: 1000 });
  await expect.poll(width).toBeGreaterThan(1.5 * small);
});

test("an ally is marked, and is never the target that Enter or a form starts on", async ({ page }) => {
  await start(page, field(ana, bo, fighter("Rat", "foes", [60, 0])), ...BEGIN);
  const { revision } = await view(page);
  for (const action of ["Attack with sword", "Called shot with sword", "Grapple"]) {
    await tap(page, "All actions", action);
    await expect(dialog(page)).toContainText("60 feet");
    await page.keyboard.press("Enter");
    await tap(page, /^Other targets/);
    await expect(button(dialog(page), /^Bo/)).toContainText("Ally");
    await expect(dialog(page).locator("[data-primary]")).toHaveCount(0);
    await tap(page, "Close");
  }
  expect((await view(page)).revision).toBe(revision);
});

test("someone added in mid-fight has a token with their side", async ({ page }) => {
  await start(page, field(ana, fighter("Rat", "foes", [60, 0])), ...BEGIN);
  await run(page, { type: "join", combatant: { name: "Cat", side: "foes", sheet: {} } });
  await expect(token(page, "Cat")).toBeVisible();
  await expect(row(page, "Cat")).toContainText("70 ft away");
});

test("on a phone nobody is cut off or under a button, and a question leaves Undo in sight", async ({ page }) => {
  const foes = [fighter("Rat", "foes", [10, 0]), fighter("Far", "foes", [400, -90]), fighter("Low", "foes", [0, 90])];
  await start(page, field(ana, ...foes), ...BEGIN);
  await page.setViewportSize({ width: 360, height: 520 });
  await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
  for (const { name } of foes.slice(1)) await expect(token(page, name)).toBeInViewport({ ratio: 1 });
  const [far, zoom] = [await middle(token(page, "Far")), await middle(button(page, "Zoom in"))];
  expect(zoom[0] - far[0]).toBeGreaterThan(30);

  await run(page, { type: "jumpTo", target: "rat" }, { type: "attack", actor: "rat", target: "ana" });
  await expect(dock(page)).toContainText("Ana chooses a reaction");
  await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
});
