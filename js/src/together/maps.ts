// A fight's map is large and seldom changes. So it crosses a channel once, and a state holds only how it differs since.

import { applied, deltaOf, longestDelta, toAscii } from "./delta.js";
import type { MapBase, StateMessage } from "./messages.js";
import { randomId } from "./util.js";

type Shown = Pick<StateMessage, "fight" | "map">;

/** The leader's end, for one seat. Its bases are that seat's own views, so a delta tells it nothing new. */
export class MapSender {
  #base: MapBase | undefined;
  #last: { key: string; delta: string } | undefined;

  /** One of the seat's pages has said which base it holds. */
  heard(id: unknown): void {
    if (id !== this.#base?.id) this.#base = this.#last = undefined;
  }

  /** Takes the map out of a state, having given `send` any base that the seat lacks. */
  pack(fight: Shown["fight"], send: (base: MapBase) => void): Shown {
    if (!fight?.view.map) return { fight };
    const { map, ...view } = fight.view;
    let delta =
      this.#last?.key === map.key ? this.#last.delta : this.#base && deltaOf(this.#base.text, JSON.stringify(map));
    if (!this.#base || !delta || delta.length > longestDelta) {
      this.#base = { type: "map", id: randomId(), text: toAscii(JSON.stringify(map)) };
      delta = deltaOf(this.#base.text, JSON.stringify(map));
      send(this.#base);
    }
    this.#last = { key: map.key, delta };
    return { fight: { ...fight, view }, map: { base: this.#base.id, delta } };
  }
}

/** A client's end. It keeps two bases, since a late copy of the older may arrive after the newer. */
export class MapReceiver {
  #bases: MapBase[] = [];

  get holds(): string | undefined {
    return this.#bases.at(-1)?.id;
  }

  take(base: MapBase): void {
    if (!this.#bases.some(({ id }) => id === base.id)) this.#bases = [...this.#bases.slice(-1), base];
  }

  /** Undefined until the state's base has arrived. */
  unpack({ fight, map }: Shown): Shown["fight"] | undefined {
    if (!fight || !map) return fight;
    const base = this.#bases.find(({ id }) => id === map.base);
    const text = base && applied(base.text, map.delta);
    return text ? { ...fight, view: { ...fight.view, map: JSON.parse(text) } } : undefined;
  }
}
