// The scene's grid, and where tokens stand on it.

import OBR, { type GridMeasurement, type Item, isImage, Math2 } from "@owlbear-rodeo/sdk";
import type { Box, Grid } from "../../shared/map/grid.js";
import { patiently } from "./sdk.js";

/** Where a token stands. An image's position is that of its grid offset, which need not be its centre. */
export function boxOf(token: Item, dpi: number): Box {
  if (!isImage(token)) return { centre: token.position, width: dpi, height: dpi };
  const { image, grid, position, rotation } = token;
  const scale = Math2.multiply(token.scale, dpi / grid.dpi);
  const middle = Math2.multiply(Math2.subtract({ x: image.width / 2, y: image.height / 2 }, grid.offset), scale);
  const size = [Math.abs(image.width * scale.x), Math.abs(image.height * scale.y)];
  const [width = dpi, height = dpi] = Math.round(rotation / 90) % 2 ? size.reverse() : size;
  return { centre: Math2.rotate(Math2.add(position, middle), position, rotation), width, height };
}

const rules: Record<GridMeasurement, Pick<Grid, "diagonals" | "caveat">> = {
  CHEBYSHEV: { diagonals: "equal" },
  ALTERNATING: { diagonals: "alternating", caveat: "plugins.halfDiagonals" },
  EUCLIDEAN: { diagonals: "straight" },
  MANHATTAN: { diagonals: "sum" },
};

/** A vertical hex has a corner at the top, so its neighbours make a row. */
const hexes = { HEX_VERTICAL: "hexRows", HEX_HORIZONTAL: "hexColumns" } as const;

/** The grid's change event has the scale only as text, so this is asked for again after each. */
export async function readGrid(): Promise<Grid> {
  const { grid } = OBR.scene;
  const [pixels, { parsed }, type, measurement] = await Promise.all([
    patiently(() => grid.getDpi()),
    patiently(() => grid.getScale()),
    patiently(() => grid.getType()),
    patiently(() => grid.getMeasurement()),
  ]);
  const size = { pixels, distance: parsed.multiplier, unit: parsed.unit };
  if (type === "SQUARE") return { ...size, ...rules[measurement] };
  if (type !== "HEX_VERTICAL" && type !== "HEX_HORIZONTAL") return { ...size, diagonals: undefined };
  return { ...size, diagonals: measurement === "EUCLIDEAN" ? "straight" : hexes[type] };
}
