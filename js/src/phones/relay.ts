// A Nostr relay's socket. Trystero's own gives up for good after about a minute without signal, and cannot be closed.

import { createEvent, subscribe } from "trystero";
import { randomId } from "../together/util.js";
import { parsed } from "./protocol.js";

const LONGEST_MESSAGE = 20_000;
/** In pulses. */
const LONGEST_WAIT = 15;
/** Seconds by which another phone's clock may be behind this one's. Such events are not stored, so none is replayed. */
const SKEW = 600;

export class Relay {
  #socket: WebSocket | undefined;
  #failures = 0;
  #unanswered = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  readonly #subscriptions = new Map<string, { topic: string; hear(content: string): void }>();

  constructor(
    private readonly url: string,
    private readonly pulse: number,
    private readonly changed: () => void,
  ) {
    this.reconnect();
  }

  get open(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** A socket whose network has gone may never say so. This one must answer a request before the next check. */
  check(): void {
    if (this.#unanswered) this.reconnect();
    else this.#unanswered = true;
    for (const [id, { topic }] of this.#subscriptions) this.#request(id, topic);
  }

  reconnect(): void {
    this.close();
    this.#unanswered = false;
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    socket.onopen = () => {
      for (const [id, { topic }] of this.#subscriptions) this.#request(id, topic);
      this.changed();
    };
    socket.onmessage = ({ data }) => {
      const message = typeof data === "string" && data.length <= LONGEST_MESSAGE && parsed(data);
      const [type, id, event] = Array.isArray(message) ? message : [];
      if (type === "EOSE") [this.#failures, this.#unanswered] = [0, false];
      if (type === "EVENT" && typeof event?.content === "string") this.#subscriptions.get(id)?.hear(event.content);
    };
    socket.onclose = () => {
      this.#retry = setTimeout(() => this.reconnect(), Math.min(2 ** this.#failures++, LONGEST_WAIT) * this.pulse);
      this.changed();
    };
  }

  listen(topic: string, hear: (content: string) => void): () => void {
    const id = randomId();
    this.#subscriptions.set(id, { topic, hear });
    this.#request(id, topic);
    return () => {
      this.#subscriptions.delete(id);
      this.#send(JSON.stringify(["CLOSE", id]));
    };
  }

  async publish(topic: string, content: string): Promise<void> {
    if (this.open) this.#send(await createEvent(topic, content));
  }

  close(): void {
    clearTimeout(this.#retry);
    if (this.#socket) this.#socket.onclose = null;
    this.#socket?.close();
  }

  #request(id: string, topic: string): void {
    const [type, , filter] = JSON.parse(subscribe(id, topic));
    this.#send(JSON.stringify([type, id, { ...filter, since: filter.since - SKEW }]));
  }

  #send(text: string): void {
    if (this.open) this.#socket?.send(text);
  }
}
