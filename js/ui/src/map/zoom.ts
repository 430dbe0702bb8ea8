import { PinchGesture } from "@use-gesture/vanilla";
import type { Point } from "fray-engine";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Brings the ground that is at one pixel of the map to another, and magnifies it there. */
export type Carry = (from: Point, to: Point, zoom?: number) => void;

/** The pixels of scrolling that double the scale. A trackpad's pinch comes as much smaller turns, with Ctrl. */
const DOUBLING = { wheel: 300, pinch: 70 };
/** A wheel that counts lines is given this many pixels for each. */
const LINE = 30;

export function pixelIn(element: Element, [x, y]: Point): Point {
  const { left, top } = element.getBoundingClientRect();
  return [x - left, y - top];
}

/** Zooms about the pointer with the wheel, and about two fingers as they pinch and slide. */
export function useZoom(ref: RefObject<HTMLElement | null>, carry: Carry | undefined): void {
  const latest = useRef(carry);
  latest.current = carry;
  useLayoutEffect(() => {
    const ground = ref.current;
    if (!ground || !carry) return;
    const pinch = new PinchGesture(
      ground,
      ({ origin, movement: [spread], memo }) => {
        const now = { at: pixelIn(ground, origin), spread };
        if (memo) latest.current?.(memo.at, now.at, spread / memo.spread);
        return now;
      },
      { pointer: { touch: true }, pinchOnWheel: false, eventOptions: { passive: false } },
    );
    // The library's own wheel takes one notch of a mouse for a zoom to nothing.
    const wheel = (event: WheelEvent) => {
      event.preventDefault();
      const at = pixelIn(ground, [event.clientX, event.clientY]);
      const turned = event.deltaY * (event.deltaMode ? LINE : 1);
      latest.current?.(at, at, 2 ** (-turned / DOUBLING[event.ctrlKey ? "pinch" : "wheel"]));
    };
    ground.addEventListener("wheel", wheel, { passive: false });
    return () => {
      pinch.destroy();
      ground.removeEventListener("wheel", wheel);
    };
  }, [!carry]);
}
