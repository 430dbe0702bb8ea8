// Stands in for Owlbear's server: the room, its scenes, its limits, and a network that can be made unreliable.

import type { WebSocket } from "ws";

const mostBytes = 16_000;
/** For each tab. Owlbear does not publish its figure. */
const writesPerSecond = 20;
const writes = /_(SEND_MESSAGE|SET_METADATA|UPDATE_ITEMS|ADD_ITEMS)$/;
const sizeOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

type Json = ReturnType<typeof JSON.parse>;

interface Tab {
  socket: WebSocket;
  player: { id: string; name: string; role: string; connectionId: string; selection?: string[] };
  writes: number[];
}

export class Scene {
  items: Json[] = [];
  metadata: Record<string, Json> = {};
  grid = { dpi: 150, type: "SQUARE", measurement: "CHEBYSHEV", scale: "5ft" };
}

export class Room {
  scene: Scene | undefined = new Scene();
  metadata: Record<string, Json> = {};
  readonly roles = { gm: "GM" };
  /** Chances for each delivery of a broadcast, and for each write to meet the rate limit; and the longest delay. */
  faults = { lose: 0, repeat: 0, refuse: 0, delay: 0 };
  readonly injected = { lost: 0, repeated: 0, reordered: 0, refused: 0 };
  /** All that has left a browser. */
  readonly sent: { user: string; id: string; data: Json }[] = [];
  /** Each time that a limit was passed, or a scene was missing. */
  readonly breaches: string[] = [];
  readonly #tabs = new Set<Tab>();
  #count = 0;
  #state = 7;

  connect(socket: WebSocket, id: string): void {
    const player = { id, name: id, role: this.roles[id] ?? "PLAYER", connectionId: `connection-${++this.#count}` };
    const tab: Tab = { socket, player, writes: [] };
    this.#tabs.add(tab);
    socket.on("close", () => {
      this.#tabs.delete(tab);
      this.#introduce();
    });
    socket.on("message", (text) => {
      const { id, data, nonce } = JSON.parse(String(text));
      try {
        this.#send(tab, { id: `${id}_RESPONSE${nonce}`, nonce, data: this.#answer(tab, id, data) ?? {} });
      } catch (error) {
        this.#send(tab, { id: `${id}_ERROR${nonce}`, nonce, data: { error: { name: (error as Error).message } } });
      }
    });
    this.#introduce();
  }

  setRole(user: string, role: string): void {
    this.roles[user] = role;
    this.setPlayer(user, { role });
  }

  setPlayer(user: string, change: Partial<Tab["player"]>): void {
    for (const tab of this.#tabs) {
      if (tab.player.id !== user) continue;
      Object.assign(tab.player, change);
      this.#send(tab, { id: "OBR_PLAYER_EVENT_CHANGE", data: { player: tab.player } });
    }
    this.#introduce();
  }

  open(scene: Scene | undefined): void {
    this.scene = undefined;
    this.#tell("OBR_SCENE_EVENT_READY_CHANGE", { ready: false });
    this.scene = scene;
    if (scene) this.#tell("OBR_SCENE_EVENT_READY_CHANGE", { ready: true });
    if (scene) this.#itemsChanged();
  }

  /** Puts a token on a cell. Its image has twice the grid's resolution. */
  token(name: string, { x = 1, y = 1, cells = 1, owner = "gm", visible = true, metadata = {} } = {}): string {
    const id = `00000000-0000-4000-8000-${String(++this.#count).padStart(12, "0")}`;
    const size = 300 * cells;
    this.scene?.items.push({
      ...{ id, name, visible, metadata, type: "IMAGE", layer: "CHARACTER", createdUserId: owner, rotation: 0 },
      position: { x: (x + cells / 2) * 150, y: (y + cells / 2) * 150 },
      scale: { x: 1, y: 1 },
      image: { width: size, height: size },
      grid: { dpi: 300, offset: { x: size / 2, y: size / 2 } },
      text: { plainText: "" },
    });
    this.#itemsChanged();
    return id;
  }

  item(id: string): Json {
    return this.scene?.items.find((item) => item.id === id);
  }

  /** As someone would with Owlbear's own tools. */
  change(id: string, fields: object, user = "gm"): void {
    Object.assign(this.item(id), fields, { lastModifiedUserId: user });
    this.#itemsChanged();
  }

  setGrid(change: Partial<Scene["grid"]>): void {
    this.#tell("OBR_SCENE_GRID_EVENT_CHANGE", { grid: Object.assign(this.scene?.grid ?? {}, change) });
  }

  /** Delivers a broadcast as if from one of `user`'s tabs. */
  broadcastAs(user: string, channel: string, data: string): void {
    const from = [...this.#tabs].find(({ player }) => player.id === user);
    if (!from) throw new Error(`${user} is not in the room`);
    this.#broadcast(from, channel, data);
  }

  #answer(tab: Tab, id: string, data: Json): Json {
    if (writes.test(id)) {
      this.sent.push({ user: tab.player.id, id, data });
      tab.writes = [...tab.writes.filter((time) => time > Date.now() - 1000), Date.now()];
      if (tab.writes.length > writesPerSecond) this.#breach("RateLimitHit");
      if (this.#random() < this.faults.refuse && ++this.injected.refused) throw new Error("RateLimitHit");
    }
    const room = {
      OBR_PLAYER_GET_ROLE: () => tab.player,
      OBR_PLAYER_GET_CONNECTION_ID: () => tab.player,
      OBR_PLAYER_GET_SELECTION: () => tab.player,
      OBR_PARTY_GET_PLAYERS: () => ({ players: this.#others(tab) }),
      OBR_SCENE_IS_READY: () => ({ ready: !!this.scene }),
      OBR_ROOM_GET_METADATA: () => ({ metadata: this.metadata }),
      OBR_ROOM_SET_METADATA: () => {
        const next = merged(this.metadata, data.update);
        if (sizeOf(next) > mostBytes) this.breaches.push("RoomMetadataTooLarge");
        else this.metadata = next;
      },
      OBR_BROADCAST_SEND_MESSAGE: () => {
        if (sizeOf(data.data) > mostBytes) this.#breach("BroadcastTooLarge");
        this.#broadcast(tab, data.channel, data.data);
      },
    }[id];
    if (room) return room();

    const { scene } = this;
    if (!scene) throw new Error("MissingDataError");
    const answer = {
      OBR_SCENE_GET_METADATA: () => ({ metadata: scene.metadata }),
      OBR_SCENE_SET_METADATA: () => {
        // No limit is published for a scene, so this takes the strictest that is published for anything.
        if (sizeOf(data.update) > mostBytes) return void this.breaches.push("SceneWriteTooLarge");
        scene.metadata = merged(scene.metadata, data.update);
        this.#tell("OBR_SCENE_METADATA_EVENT_CHANGE", { metadata: scene.metadata });
      },
      OBR_SCENE_ITEMS_GET_ALL_ITEMS: () => ({ items: scene.items }),
      OBR_SCENE_ITEMS_GET_ITEMS: () => ({ items: scene.items.filter((item) => data.ids.includes(item.id)) }),
      OBR_SCENE_ITEMS_ADD_ITEMS: () => {
        scene.items.push(...data.items);
        this.#itemsChanged();
      },
      OBR_SCENE_ITEMS_UPDATE_ITEMS: () => {
        for (const update of data.updates)
          Object.assign(this.item(update.id) ?? {}, update, { lastModifiedUserId: tab.player.id });
        this.#itemsChanged();
      },
      OBR_SCENE_GRID_GET_DPI: () => scene.grid,
      OBR_SCENE_GRID_GET_TYPE: () => scene.grid,
      OBR_SCENE_GRID_GET_MEASUREMENT: () => scene.grid,
      OBR_SCENE_GRID_GET_SCALE: () => {
        const [raw, number, fraction = "", unit] = /^(\d+(?:\.(\d+))?)(.*)$/.exec(scene.grid.scale) ?? [];
        return { raw, parsed: { multiplier: Number(number), unit, digits: fraction.length } };
      },
    }[id];
    return answer ? answer() : this.#breach(`The stand-in does not know ${id}`);
  }

  #broadcast(from: Tab, channel: string, data: unknown): void {
    const message = { id: `OBR_BROADCAST_MESSAGE_${channel}`, data: { data, connectionId: from.player.connectionId } };
    const { lose, repeat, delay } = this.faults;
    for (const tab of this.#tabs) {
      if (tab === from || (this.#random() < lose && ++this.injected.lost)) continue;
      const copies = this.#random() < repeat && ++this.injected.repeated ? 2 : 1;
      for (let copy = 0; copy < copies; copy++) {
        const number = ++this.#count;
        setTimeout(() => this.#deliver(tab, message, number), this.#random() * delay);
      }
    }
  }

  readonly #newest = new WeakMap<Tab, number>();
  #deliver(tab: Tab, message: object, number: number): void {
    if (number < (this.#newest.get(tab) ?? 0)) this.injected.reordered++;
    else this.#newest.set(tab, number);
    this.#send(tab, message);
  }

  #breach(name: string): never {
    this.breaches.push(name);
    throw new Error(name);
  }

  #others = (tab: Tab) => [...this.#tabs].filter((other) => other !== tab).map(({ player }) => player);
  #itemsChanged = () => this.#tell("OBR_SCENE_ITEMS_EVENT_CHANGE", { items: this.scene?.items });

  #introduce(): void {
    for (const tab of this.#tabs) {
      this.#send(tab, { id: "OBR_PARTY_EVENT_CHANGE", data: { players: this.#others(tab) } });
      this.#send(tab, { id: "WELCOME", data: { player: tab.player, items: this.scene?.items ?? [] } });
    }
  }

  #tell(id: string, data: object): void {
    for (const tab of this.#tabs) this.#send(tab, { id, data });
  }

  #send(tab: Tab, message: object): void {
    if (this.#tabs.has(tab)) tab.socket.send(JSON.stringify(message));
  }

  #random(): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return this.#state / 2 ** 32;
  }
}

/** The page sends null for a key that is to go, since JSON has no undefined. */
const merged = (old: object, update: object) =>
  Object.fromEntries(Object.entries({ ...old, ...update }).filter(([, value]) => value !== null));
