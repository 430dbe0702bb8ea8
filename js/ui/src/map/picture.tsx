import { useLayoutEffect, useRef } from "preact/hooks";
import { useAnswer } from "../base/hooks.js";
import type { Frame } from "./frame.js";
import type { Box } from "./shapes.js";

const decoded = new WeakMap<Blob, { key: string; bitmap: Promise<ImageBitmap> }>();
let pictures = 0;

/** The picture under a map. It is on a canvas, since a page's policy may forbid an image a blob's address. */
export function Picture({ picture, bounds, frame }: { picture: Blob; bounds: Box; frame: Frame }) {
  const known = decoded.get(picture) ?? { key: `${++pictures}`, bitmap: createImageBitmap(picture) };
  decoded.set(picture, known);
  const { value: bitmap, fresh } = useAnswer(known.key, () => known.bitmap);
  const ref = useRef<HTMLCanvasElement>(null);
  const sharp = (pixels: number) => Math.round(pixels * devicePixelRatio);
  const [left, top] = frame.pixels([bounds[0], bounds[1]]);
  const [right, bottom] = frame.pixels([bounds[2], bounds[3]]);
  const [width, height] = frame.box;
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    // Setting its size also clears it.
    Object.assign(canvas, { width: sharp(width), height: sharp(height) });
    const pen = canvas.getContext("2d");
    if (!pen || !bitmap || !fresh) return;
    pen.imageSmoothingQuality = "medium";
    pen.drawImage(bitmap, sharp(left), sharp(top), sharp(right - left), sharp(bottom - top));
  }, [bitmap, fresh, left, top, right, bottom, width, height]);
  return <canvas ref={ref} />;
}
