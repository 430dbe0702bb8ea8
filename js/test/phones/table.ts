// A GM's door and phones on a virtual clock, joined by pipes in memory.

import type { TestContext } from "node:test";
import type { Fight } from "fray-engine";
import { serveFight, takeSeat } from "fray-engine/phones";
import { Door } from "../../src/phones/door.js";
import type { Pipe } from "../../src/phones/pipe.js";
import type { Admitted } from "../../src/phones/types.js";
import { Visitor } from "../../src/phones/visitor.js";
import { engine, setup, World } from "../together/world.js";

/** While an end is `deaf`, what is sent to it vanishes. */
type End = Pipe & { deaf: boolean; heard: string[] };

function pipes(phone: string, way: Pipe["way"]): [gm: End, phone: End] {
  const ends = [phone, "gm"].map((peer, i) => {
    let open = true;
    const end: End = {
      ...{ peer, way, deaf: false, heard: [] },
      send(text) {
        const other = ends[1 - i];
        if (!open || other.deaf) return;
        other.heard.push(text);
        setTimeout(() => other.onMessage?.(text), 5);
      },
      close() {
        if (!open) return;
        open = false;
        end.onMessage = undefined;
        end.onClose?.();
        if (!ends[1 - i].deaf) setTimeout(() => ends[1 - i].close(), 10);
      },
    };
    return end;
  });
  return [ends[0], ends[1]];
}

export class Table {
  readonly world: World;
  door!: Door;
  fight: Fight = engine.start(setup);
  stored: string;
  /** Holds the GM's storage up. */
  storing: Promise<unknown> | undefined;
  #server!: ReturnType<typeof serveFight>;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(t: TestContext) {
    this.world = new World(t);
    this.fight.do({ type: "begin", firstSide: "party" });
    this.stored = this.fight.save();
    this.#open([]);
  }

  wait = (seconds: number) => this.world.wait(seconds);

  /** All that is left is what had been stored. */
  reload(): void {
    clearInterval(this.#timer);
    this.door.drop();
    this.#server.close();
    this.fight = engine.open(this.stored);
    this.#open(this.door.guests.filter(({ admitted }) => admitted));
  }

  show(id: string | undefined = "first"): void {
    const { fight } = this;
    const store = async () => {
      await this.storing;
      if (fight === this.fight) this.stored = fight.save();
    };
    this.#server.show({ id, fight, store });
  }

  /** A phone whose id is the id of its character. */
  phone(id: string, { version = "1", watching = false, name = id } = {}) {
    const visitor = new Visitor({ version, name, watching }, () => {});
    const client = takeSeat({ channel: visitor.channel });
    setInterval(() => visitor.tick(), 1000);
    const connect = async (way: Pipe["way"] = "nearby") => {
      const [far, near] = pipes(id, way);
      this.door.enter(far);
      visitor.use(near);
      await this.wait(0.1);
      return { far, near };
    };
    return { visitor, client, connect };
  }

  async seated(id: string, options?: { watching?: boolean; way?: Pipe["way"] }) {
    const phone = this.phone(id, options);
    const ends = await phone.connect(options?.way);
    this.door.admit(id);
    await this.world.run(phone.client.until(({ fight }) => fight));
    return { ...phone, ...ends };
  }

  #open(admitted: Admitted[]): void {
    const door = new Door("1", admitted, () => {});
    this.door = door;
    this.#timer = setInterval(() => door.tick(), 1000);
    this.#server = serveFight({
      engine,
      channel: door.channel,
      controls: (user) => [user === "tv" ? "ana" : user],
      watches: (user) => door.guests.some(({ id, watching }) => id === user && watching),
    });
    this.show();
  }
}
