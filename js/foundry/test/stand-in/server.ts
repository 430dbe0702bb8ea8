// A stand-in for Foundry's server, written from its documentation: documents, permissions and the module socket.

import type { WebSocket } from "ws";
import { merged } from "./merge.js";

export class World {
  readonly documents = {
    User: {},
    Actor: {},
    Scene: {},
    Wall: {},
    Region: {},
    RegionBehavior: {},
    Token: {},
    Combat: {},
    Combatant: {},
    ChatMessage: {},
    Setting: {},
  };
  /** Chances for each module message, and the longest delay in milliseconds. */
  faults = { lose: 0, repeat: 0, delay: 0 };
  lose: (text: string, from: string) => boolean = () => false;
  /** Every module message and document that any browser sent. */
  readonly sent: { module: boolean; text: string }[] = [];
  readonly #sockets = new Set<{ user: string; socket: WebSocket }>();
  #count = 0;
  #random = 1;

  add(type: string, data): string {
    const _id = data._id ?? `${type}${++this.#count}`.padEnd(16, "X");
    this.documents[type][_id] = { flags: {}, ...data, _id };
    return _id;
  }

  all(type: string) {
    return Object.keys(this.documents[type]).map((id) => this.documents[type][id]);
  }

  connect(socket: WebSocket, user: string): void {
    const member = { user, socket };
    this.#sockets.add(member);
    socket.on("close", () => this.#sockets.delete(member));
    socket.send(JSON.stringify({ world: this.documents }));
    socket.on("message", (raw) => {
      const message = JSON.parse(String(raw));
      this.sent.push({ module: "event" in message, text: String(raw) });
      if ("event" in message) return this.#relay(member, message);
      try {
        const change = JSON.stringify({ change: this.#modify(member.user, message) });
        for (const other of this.#sockets) other.socket.send(change);
        socket.send(JSON.stringify({ reply: message.request }));
      } catch (error) {
        socket.send(JSON.stringify({ reply: message.request, error: (error as Error).message }));
      }
    });
  }

  #chance(): number {
    this.#random = (Math.imul(this.#random, 1664525) + 1013904223) >>> 0;
    return this.#random / 2 ** 32;
  }

  #relay(from, { event, data, options }): void {
    if (event !== "module.fray" || this.lose(data, from.user)) return;
    const { lose, repeat, delay } = this.faults;
    for (const to of this.#sockets) {
      if (options?.recipients ? !options.recipients.includes(to.user) : to === from) continue;
      const copies = this.#chance() < lose ? 0 : this.#chance() < repeat ? 2 : 1;
      const deliver = () => this.#sockets.has(to) && to.socket.send(JSON.stringify({ event, data, from: from.user }));
      for (let copy = 0; copy < copies; copy++) setTimeout(deliver, this.#chance() * delay);
    }
  }

  #modify(user: string, { action, type, items, options }) {
    const stored = this.documents[type];
    const results = items.map((item) => {
      const old = stored[item._id];
      if (action !== "create" && !old) throw new Error(`${type} ${item._id} does not exist`);
      // A token is owned by whoever owns its actor.
      const { ownership } = (type === "Token" ? this.documents.Actor[old?.actorId] : old) ?? {};
      const own = action === "update" && (type === "User" ? item._id === user : ownership?.[user] === 3);
      // Anyone may open or shut a door that is not locked.
      const swings = type === "Wall" && action === "update" && old.door > 0 && old.ds < 2 && item.ds < 2;
      if (this.documents.User[user].role < 3 && !own && !swings) throw new Error(`${user} may not ${action} a ${type}`);
      if (action === "create") return stored[this.add(type, item)];
      if (action === "update") stored[item._id] = merged(old, item);
      else delete stored[item._id];
      return item;
    });
    return { action, type, items: results, options, user };
  }
}
