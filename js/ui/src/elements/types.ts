import type { Engine, Fight, Rules, Seat, Setup, Sheet } from "fray-engine";
import type { Client } from "fray-engine/together";
import type { Language } from "fray-engine/words";

/** What every element takes. The attribute `theme` is "light", which is the default, or "dark". */
export interface FrayElement extends HTMLElement {
  engine?: Engine;
  /** A language file. The default is the engine's, or the client's. */
  language?: Language;
}

/** `<fray-table>`. With the attribute `close-on-back`, the browser's Back closes an open panel. */
export interface FrayTableElement extends FrayElement {
  /** A fight, which needs `engine`, or a client of a shared fight, which does not. */
  fight?: Fight | Client;
  /** Whose screen this is. The default is the GM's. A client has its own seat. */
  seat?: Seat;
  /** An image to draw under the map, stretched over the map's `bounds`. */
  picture?: Blob;
  /** Gives the GM a Next fight button once a fight is over. `options` is for `fight.next()`. */
  onNext?: (options: { dead: boolean }) => void;
}

/** A form. It fires `change` after each edit, and never alters an object that it was given. */
export interface FrayFormElement<Value> extends FrayElement {
  value?: Value;
  /** The mistakes in `value`, with paths that start from it. */
  readonly problems: { message: string; path?: string }[];
}

/** `<fray-sheet>`: one combatant's numbers. */
export interface FraySheetElement extends FrayFormElement<Partial<Sheet>> {
  rules?: Rules;
}

/** `<fray-setup>`: all that `engine.start()` takes. */
export type FraySetupElement = FrayFormElement<Setup>;

declare global {
  interface HTMLElementTagNameMap {
    "fray-table": FrayTableElement;
    "fray-sheet": FraySheetElement;
    "fray-setup": FraySetupElement;
  }
}
