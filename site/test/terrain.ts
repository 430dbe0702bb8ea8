// What a user does on a map, in feet, and a map file to do it on.

import { expect, type Page } from "@playwright/test";

export type Feet = [x: number, y: number];

const ground = (page: Page) => page.getByRole("group", { name: "Map", exact: true }).last();

/** Where a point is on the screen, going by the grid. */
async function pixelsOf(page: Page, ...points: Feet[]) {
  await expect(page.locator("[data-tapped]")).toHaveCount(0);
  const square = Number(/square = (\d+)/.exec(await ground(page).innerText())?.[1]);
  const [side = 0, left = 0, top = 0] = await ground(page).evaluate((shown) => {
    const box = shown.getBoundingClientRect();
    const [x = 0, y = 0] = shown.style.backgroundPosition.split(" ").map(Number.parseFloat);
    return [Number.parseFloat(shown.style.backgroundSize), box.left + x, box.top + y];
  });
  return points.map(([x, y]) => ({ x: left + (x * side) / square, y: top + (y * side) / square }));
}

/** Puts a finger down at the first point, and lifts it at the last. `meanwhile` runs before it lifts. */
export async function stroke(page: Page, points: Feet[], meanwhile?: () => Promise<unknown>): Promise<void> {
  const input = await page.context().newCDPSession(page);
  for (const [i, at] of (await pixelsOf(page, ...points)).entries())
    await input.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints: [at] });
  await meanwhile?.();
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await input.detach();
}

export async function touch(page: Page, ...points: Feet[]): Promise<void> {
  for (const at of points) await stroke(page, [at]);
}

/** The colour of the map's picture at a point, as "red,green,blue". */
export async function colourAt(page: Page, at: Feet): Promise<string> {
  const [pixel = { x: 0, y: 0 }] = await pixelsOf(page, at);
  return ground(page)
    .locator("canvas")
    .evaluate((canvas: HTMLCanvasElement, { x, y }) => {
      const { left, top } = canvas.getBoundingClientRect();
      const [across, down] = [(x - left) * devicePixelRatio, (y - top) * devicePixelRatio];
      return `${canvas.getContext("2d")?.getImageData(across, down, 1, 1).data.slice(0, 3)}`;
    }, pixel);
}

export const [WEST, EAST] = ["200,180,140", "90,130,90"];

/** A PNG in base64, 3 wide to 2 high, with a colour for each half. `noise` is how many rows are static, which cannot be packed. */
export const picture = (page: Page, noise = 0) =>
  page.evaluate(
    ([west, east, noise]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 800 });
      const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
      for (const [half, colour] of [west, east].entries()) {
        pen.fillStyle = `rgb(${colour})`;
        pen.fillRect(half * 600, 0, 600, 800);
      }
      const bytes = Uint8ClampedArray.from({ length: 4800 * noise }, () => Math.random() * 256);
      if (noise) pen.putImageData(new ImageData(bytes, 1200), 0, 0);
      return canvas.toDataURL().split(",")[1] as string;
    },
    [WEST, EAST, noise] as const,
  );

const line = (x: number, from: number, to: number) => [from, to].map((y) => ({ x, y }));

/** 60 feet by 40, halved by a wall with a door from 15 to 20 feet down. */
export const hall = (image: string) =>
  JSON.stringify({
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 12, y: 8 }, pixels_per_grid: 100 },
    line_of_sight: [line(6, 0, 3), line(6, 4, 8)],
    portals: [{ bounds: line(6, 3, 4), closed: true }],
    image,
  });
