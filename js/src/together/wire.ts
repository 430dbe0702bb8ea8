import { TogetherError } from "./error.js";
import { headerBytes, joiner, split } from "./frames.js";
import type { Message } from "./messages.js";
import type { Line, Seals } from "./seals.js";
import type { Channel, Sender } from "./types.js";
import { randomId, sizeOf, sleep, trim, within } from "./util.js";

/** Where players can hear, these are neither sent nor believed without a seal. */
const confidential = new Set<Message["type"]>(["state", "map", "ask", "reply"]);

/** `line` is the one that a sealed message came by. */
type Receive = (message: Message, from: Sender, line?: Line) => void;

/** Messages over a channel: sealed, batched, split to fit, paced, and sent again when the host refuses them. */
export class Wire {
  readonly gmOnly: boolean;
  /** Undefined where no player can hear what is meant for another. */
  readonly seals: Seals | undefined;
  /** Set when part of a GM's long message comes in, for whoever keeps time to clear. */
  arriving = false;
  readonly #channel: Channel;
  readonly #pulse: number;
  readonly #burst: number;
  readonly #stop: () => void;
  readonly #outbox = new Map<string, { json: string; to: string | undefined }>();
  /** One for each recent send, resolved when it no longer counts against the channel's pace. */
  readonly #recent: Promise<void>[] = [];
  #sending = false;
  #closed = false;

  constructor(channel: Channel, pulse: number, receive: Receive, seals?: Seals) {
    if (channel.maxBytes !== undefined && !(channel.maxBytes >= 256)) {
      throw new TogetherError("invalid_input", "A channel's maxBytes must be at least 256.", "maxBytes");
    }
    this.#burst = channel.burst ?? Math.max(1, Math.floor(1000 / (channel.gap || 1000)));
    if (!Number.isInteger(this.#burst) || this.#burst < 1) {
      throw new TogetherError("invalid_input", "A channel's burst must be a whole number, at least 1.", "burst");
    }
    this.gmOnly = channel.gmOnly === true;
    this.seals = seals;
    this.#channel = channel;
    this.#pulse = pulse;
    const join = joiner();
    this.#stop = channel.listen((frame, from) => {
      if (this.#closed || typeof frame !== "string" || typeof from?.user !== "string") return;
      if (this.gmOnly && !from.gm) return;
      const whole = join(frame, from);
      this.arriving ||= whole === undefined && from.gm;
      for (const message of parse(whole)) {
        const opened = message.type === "sealed" && this.seals?.open(message, from);
        if (opened) receive(opened.message, from, opened.line);
        else if (!this.seals || !confidential.has(message.type)) receive(message, from);
      }
    });
  }

  /** On a GM's page: the way to one player. Without seals it is only their address. */
  lineTo(user: string): Line {
    return this.seals?.lineTo(user) ?? { id: "", peer: user, secret: new Uint8Array() };
  }

  /** A message replaces an unsent one with the same `key`, so a slow channel carries only the newest state. */
  send(message: Message, key = randomId(), line?: Line): void {
    if (this.#closed) return;
    const sent = this.seals && confidential.has(message.type) ? line && this.seals.seal(message, line) : message;
    if (!sent) return;
    this.#outbox.set(key, { json: JSON.stringify(sent), to: this.#channel.addressed ? line?.peer : undefined });
    trim(this.#outbox, 500);
    if (this.#sending) return;
    this.#sending = true;
    queueMicrotask(() => void this.#drain());
  }

  /** `last` goes out at once, since the page may be closing. */
  close(last?: Message): void {
    if (this.#closed) return;
    this.#closed = true;
    if (last) for (const frame of split(JSON.stringify([last]), this.#channel.maxBytes)) void this.#transmit(frame);
    this.#stop();
  }

  async #drain(): Promise<void> {
    while (this.#outbox.size > 0 && !this.#closed) {
      // Before the batch is taken, so that what was replaced during the wait is never sent.
      await this.#room();
      const { text, to } = this.#batch();
      for (const frame of split(text, this.#channel.maxBytes)) {
        await this.#room();
        for (let tries = 0; tries < 4 && !this.#closed && !(await this.#transmit(frame, to)); tries++) {
          await sleep(this.#pulse * 0.75);
        }
        if (this.#channel.gap) this.#recent.push(sleep(this.#channel.gap * this.#burst));
      }
    }
    this.#sending = false;
  }

  /** A hidden frame's timers fire once a second, so a wait after every frame would cost a second each. */
  async #room(): Promise<void> {
    if (this.#recent.length >= this.#burst) await this.#recent.shift();
  }

  async #transmit(frame: string, to?: string): Promise<boolean> {
    try {
      await within(this.#pulse * 6, this.#channel.send(frame, to));
      return true;
    } catch {
      return false;
    }
  }

  /** Takes the oldest message, and those after it that share its recipient and fit in its frame. */
  #batch(): { text: string; to: string | undefined } {
    const { maxBytes } = this.#channel;
    const batch: string[] = [];
    let to: string | undefined;
    let size = headerBytes + 2;
    for (const [key, next] of this.#outbox) {
      if (maxBytes) size += sizeOf(next.json);
      if (batch.length > 0 && (next.to !== to || (maxBytes && size > maxBytes))) break;
      to = next.to;
      batch.push(next.json);
      this.#outbox.delete(key);
    }
    return { text: `[${batch.join(",")}]`, to };
  }
}

function parse(text: string | undefined): Message[] {
  if (text === undefined) return [];
  try {
    const batch: unknown = JSON.parse(text);
    return Array.isArray(batch) ? batch.filter((message) => typeof message?.type === "string") : [];
  } catch {
    return [];
  }
}
