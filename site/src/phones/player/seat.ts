// This phone's place at a table. It outlasts the page, so that a look at the dice roller costs no pairing.

import { joinPhones, newIdentity, type Phone, readInvitation, takeSeat } from "fray-engine/phones";
import type { Client } from "fray-engine/together";
import type { Problem } from "fray-engine/ui/preact";
import { Signal } from "../../signal.js";
import { withCamera } from "../camera.js";
import { type Kept, keep, recall, wasJustOnline } from "../kept.js";
import { relays } from "../relays.js";

export interface Joined extends Kept {
  table: string;
  name: string;
  watching: boolean;
  /** The internet code, if that is how it last came. */
  code?: string | undefined;
  /** The GM has let it in. */
  seated?: boolean;
}

const BUZZ = [150, 80, 150];

/** Whether the table is waiting on this seat, for a turn or an answer. */
export function isWanted({ state: { fight } }: Client): boolean {
  if (!fight || fight.seat === "gm") return false;
  const { question, turn, begun, over } = fight.view;
  return question ? !!question.default : begun && !over && !!turn && fight.seat.controls.includes(turn);
}

class Seat extends Signal {
  kept: Joined | undefined;
  link: { phone: Phone; client: Client } | undefined;
  /** While a pairing is under way: the code for the GM, and why there was no camera. */
  reply: { made: string; problem?: Problem } | undefined;

  readonly recalled = recall<Joined>("player").then((kept) => {
    this.kept = kept;
  });

  /** After a reload. Nearby, that takes a new code. */
  async resume(): Promise<void> {
    await this.recalled;
    if (!this.link && this.kept?.code && wasJustOnline(this.kept)) await this.use(this.kept.code);
  }

  /** Takes a seat at a table that this phone does not know, with a key that no other table sees. */
  async begin(code: string, name: string, watching: boolean): Promise<void> {
    const { table } = readInvitation(code);
    const identity = await newIdentity();
    this.#close(true);
    this.kept = { format: 1, identity, table, name, watching };
    await this.use(code);
  }

  /** Takes a code of the table that this phone knows. */
  async use(code: string): Promise<void> {
    const { phone } = this.#connect(this.kept as Joined);
    if (readInvitation(code).way === "internet") {
      await phone.goOnline(relays, code);
      this.reply = undefined;
      this.#save({ code, online: Date.now() });
    } else {
      this.reply = await withCamera(() => phone.answer(code));
      this.#save({ code: undefined });
    }
  }

  leave(): void {
    this.#close(true);
    this.kept = undefined;
    keep("player", undefined);
    this.changed();
  }

  #connect(kept: Joined) {
    if (this.link) return this.link;
    const phone = joinPhones(kept);
    const client = takeSeat({ channel: phone.channel });
    phone.subscribe(() => {
      const { status, problem } = phone.state;
      if (status !== "apart" || problem) this.reply = undefined;
      if (status === "seated") this.#save({ seated: true, online: Date.now() });
      if (status === "waiting") this.#save({ seated: false });
      // A reload must not knock again at a door that was shut.
      if (problem?.reason === "putOut" || problem?.reason === "ended") this.#save({ seated: false, code: undefined });
      this.changed();
    });
    let wanted = false;
    client.subscribe(() => {
      const before = wanted;
      wanted = !phone.state.watching && isWanted(client);
      // A browser refuses a page that has not been touched.
      if (wanted && !before && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
      this.changed();
    });
    this.link = { phone, client };
    return this.link;
  }

  #close(leave: boolean): void {
    this.link?.client.close();
    this.link?.phone.close({ leave });
    this.link = this.reply = undefined;
  }

  #save(change: Partial<Joined>): void {
    this.kept &&= { ...this.kept, ...change };
    keep("player", this.kept);
    this.changed();
  }
}

export const seat = new Seat();
