import type { Point } from "fray-engine";
import { useRef } from "preact/hooks";
import type { Frame } from "./frame.js";
import { type Carry, pixelIn } from "./zoom.js";

/** What can be done on a map. An `id` is that of the token in hand. */
export interface Hand {
  label: string;
  /** Where the arrow keys start from. */
  start(id: string | undefined): Point | undefined;
  /** Whether a drag from this token, or from the ground, carries a point. Any other drag pans. */
  drags(id: string | undefined): boolean;
  /** `covered` are the tokens that this one hides. */
  tap(id: string, covered: string[]): void;
  /** A tap on the ground, if that does more than `point`. `near` is the feet that a finger covers. */
  press?(at: Point, near: number): void;
  /** Where a drag that carries a point began. */
  grab?(at: Point, id?: string): void;
  point(at: Point, id?: string): void;
  drop?(at: Point, id?: string): void;
  confirm(): void;
  cancel?(): void;
}

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A pointer that has strayed no further than this many pixels is still tapping. */
const SLOP = { finger: 22, mouse: 8 };

/** A tap this many pixels from a wall is on it. */
export const FINGER = 12;

const tokenOf = ({ target }: Event) => (target as Element).closest<HTMLElement>("[data-id]")?.dataset;
const pixelOf = (event: MouseEvent, of = event) => pixelIn(event.currentTarget as Element, [of.clientX, of.clientY]);

interface Held {
  /** The press that is under way, or that has just ended, and where it was last seen. */
  down?: PointerEvent;
  last?: PointerEvent;
  token?: DOMStringMap;
  target?: EventTarget | null;
  dragged?: boolean;
  ended?: boolean;
  keyed?: boolean;
}

/** The handlers that turn a pointer and the keys into what a hand does. */
export function useGestures(hand: Hand | undefined, { feet, scale }: Frame, carry: Carry) {
  const held = useRef<Held>({});
  if (!hand) return {};
  const pressing = (event: PointerEvent) => !held.current.ended && held.current.down?.pointerId === event.pointerId;
  const cancel = () => {
    held.current = { dragged: true };
    hand.cancel?.();
  };
  return {
    onPointerDown(event: PointerEvent) {
      // A second finger makes it a pinch.
      if (!event.isPrimary) cancel();
      else if (!event.button) held.current = { down: event, token: tokenOf(event), target: event.target };
    },
    onPointerMove(event: PointerEvent) {
      const { down, last = down, token, dragged } = held.current;
      if (!down || !pressing(event) || !event.buttons) return;
      const strayed = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (!dragged && strayed <= SLOP[event.pointerType === "mouse" ? "mouse" : "finger"]) return;
      Object.assign(held.current, { dragged: true, last: event });
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      if (!dragged && hand.drags(token?.id)) hand.grab?.(feet(pixelOf(event, down)), token?.id);
      if (hand.drags(token?.id)) hand.point(feet(pixelOf(event)), token?.id);
      else carry(pixelOf(event, last), pixelOf(event));
    },
    onPointerUp(event: PointerEvent) {
      if (!pressing(event)) return;
      held.current.ended = true;
      const id = held.current.token?.id;
      if (held.current.dragged && hand.drags(id)) hand.drop?.(feet(pixelOf(event)), id);
    },
    onPointerCancel: cancel,
    // A browser allows a finger less slip than we do, so its click is replaced by one where the finger came down.
    onTouchEnd(event: TouchEvent) {
      const { down, target, dragged } = held.current;
      if (event.cancelable) event.preventDefault();
      if (!down || dragged) return;
      const { clientX, clientY } = down;
      target?.dispatchEvent(new MouseEvent("click", { bubbles: true, composed: true, detail: 1, clientX, clientY }));
    },
    onClick(event: MouseEvent) {
      // A click from the keyboard has no count and no point. One that ends a drag is no tap.
      if (event.detail && held.current.dragged) return;
      const token = tokenOf(event) ?? (event.detail ? held.current.token : undefined);
      if (token?.id) hand.tap(token.id, event.detail ? JSON.parse(token.covers ?? "[]") : []);
      else if (event.detail && hand.press) hand.press(feet(pixelOf(event)), FINGER / scale);
      else if (event.detail) hand.point(feet(pixelOf(event)));
    },
    onFocusOut() {
      held.current.keyed = false;
    },
    onKeyDown(event: KeyboardEvent) {
      const token = tokenOf(event)?.id;
      const id = token && hand.drags(token) ? token : undefined;
      const [way, from, step] = [ARROWS[event.key], hand.start(id), event.shiftKey ? 1 : 5];
      if (way && from) hand.point([from[0] + way[0] * step, from[1] + way[1] * step], id);
      else if (event.key === "Enter" && (held.current.keyed || !token)) hand.confirm();
      else if (event.key === "Escape" && hand.cancel) cancel();
      else return;
      held.current.keyed = !!way;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
