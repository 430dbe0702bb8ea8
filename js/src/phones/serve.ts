// `together`'s leader over a fight that the page goes on keeping itself: the GM plays on it directly, and it is stored
// wherever it was before anyone was invited.

import { failure } from "../together/error.js";
import type { Kept } from "../together/keeper.js";
import { Leader } from "../together/leader.js";
import type { Request } from "../together/messages.js";
import { pieceOf } from "../together/picture.js";
import { type Caller, type Outcome, Table } from "../together/table.js";
import { randomId } from "../together/util.js";
import { Wire } from "../together/wire.js";
import { mustBePrivate } from "./private.js";
import type { FightServer, ServeOptions, Shown } from "./types.js";

/** In milliseconds. Advice costs this, since its work is done elsewhere, and nothing more, since the page may have been frozen. */
const MOST_CHARGED = 1000;
const PIECE_CHARGED = 30;

class LentTable extends Table {
  #shown: Shown | undefined;
  #revision: number | undefined;
  /** A client believes only a leader that knows as much as the last. No table makes a change each millisecond. */
  #step = Date.now();

  constructor(private readonly options: ServeOptions) {
    super(undefined, options);
  }

  override get step(): number {
    return this.#step;
  }

  /** False if the players have been told of it as it stands. */
  show(shown: Shown | undefined): boolean {
    const [old, revision] = [this.#shown, shown?.fight.revision];
    this.#shown = shown;
    if (shown?.id === old?.id && shown?.fight === old?.fight && revision === this.#revision) return false;
    this.#revision = revision;
    const step = ++this.#step;
    this.kept = shown && { fight: shown.fight, head: { id: shown.id, step, mark: "", about: "", applied: [] } };
    return true;
  }

  override async serve(request: Request, caller: Caller, asked: string): Promise<Outcome> {
    const { channel, watches } = this.options;
    const { user = "" } = caller;
    // What a flood left in the queue is not worked through, and a watcher only looks.
    if (channel.spent?.(user, 0) === false || (["do", "advise"].includes(request.op) && watches?.(user))) {
      throw failure("not_allowed", "shim.notYourSeat");
    }
    if (request.op === "picture") {
      channel.spent?.(user, PIECE_CHARGED);
      const picture = request.of === this.#shown?.id ? await this.#shown?.picture?.() : undefined;
      return { value: picture ? await pieceOf(picture, request.nth) : null };
    }
    const start = performance.now();
    // A player does not choose how many trials the GM's phone runs.
    const advice = request.op === "advise" && { ...request, options: { tactics: Object(request.options).tactics } };
    const outcome = super.serve(advice || request, caller, asked);
    channel.spent?.(user, advice ? MOST_CHARGED : Math.min(performance.now() - start, MOST_CHARGED));
    return outcome;
  }

  protected async store({ fight }: Kept): Promise<void> {
    this.#revision = fight.revision;
    this.#step++;
    await this.#shown?.store();
  }
}

/** Gives each user of a private channel their seat at whichever fight the page shows. */
export function serveFight(options: ServeOptions): FightServer {
  const { channel, pulse = 1000 } = options;
  mustBePrivate(channel);
  const wire: Wire = new Wire(channel, pulse, (message, { user }) => {
    if (message.type === "hello") leader.hello(message, wire, user);
    else if (message.type === "ask") leader.ask(message, wire, user);
  });
  const table = new LentTable(options);
  const reign = { reign: `${Date.now()}-${randomId()}`, ended: false, verify: async () => {} };
  const realm = { wires: [wire], problems: () => [], confirmed() {}, deposed() {}, failed: console.error };
  const leader = new Leader(reign, table, realm);
  const timer = setInterval(() => leader.tick(), pulse);
  return {
    show: (shown) => void (!reign.ended && table.show(shown) && leader.publish()),
    refresh: () => leader.publish(),
    close() {
      clearInterval(timer);
      wire.close({ type: "bye", reign: leader.reign });
      // The fight is the page's, so the leader must not close it.
      table.show(undefined);
      leader.end();
    },
  };
}
