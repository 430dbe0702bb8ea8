import OBR, { type Item, type Metadata, type Player, type Wall } from "@owlbear-rodeo/sdk";
import type { Grid } from "../../shared/map/grid.js";
import { passes } from "../../shared/passes.js";
import { boxOf, readGrid } from "./grid.js";
import { notify, patiently, prefix, write } from "./sdk.js";
import { watchWalls } from "./walls.js";
import { say } from "./words.js";

export interface Scene {
  /** Names this scene's fight. Undefined until a token has been added to one. */
  key: string | undefined;
  items: Map<string, Item>;
  /** Who last moved each item, of those that this page saw move. */
  movers: Map<string, string>;
  grid: Grid;
  mapOff: boolean;
  wallsOff: boolean;
  /** Undefined until they have settled. */
  walls?: Wall[];
}

export const scenePrefix = `${prefix}/scene/`;
export const offKeys = { map: `${prefix}/mapOff`, walls: `${prefix}/wallsOff` };

/** The SDK gives a scene no id. Of those that GMs have given it the first counts, so none can displace another. */
export function sceneKey(metadata: Metadata): string | undefined {
  return Object.keys(metadata)
    .filter((name) => name.startsWith(scenePrefix) && typeof metadata[name] === "number")
    .sort()
    .sort((a, b) => Number(metadata[a]) - Number(metadata[b]))[0]
    ?.slice(scenePrefix.length);
}

const settingsIn = (metadata: Metadata) => ({
  key: sceneKey(metadata),
  mapOff: metadata[offKeys.map] === true,
  wallsOff: metadata[offKeys.walls] === true,
});

export const nameScene = (key: string) => write(() => OBR.scene.setMetadata({ [scenePrefix + key]: Date.now() }));

/** What this page knows of the room, kept current. */
export class Room {
  gm = false;
  connection = "";
  /** The ids of the items that this user has selected. */
  selection: string[] = [];
  /** Everyone else. */
  players: Player[] = [];
  /** Undefined while no scene is open, or it is loading. */
  scene: Scene | undefined;
  #loading: Scene | undefined;
  #stopWalls: (() => void) | undefined;
  readonly #listeners = new Set<() => void>();

  static async enter(): Promise<Room> {
    await new Promise<void>((resolve) => OBR.onReady(resolve));
    const room = new Room();
    await new Promise((resolve) => room.#follow(resolve));
    return room;
  }

  /** An absent user is taken for a player. */
  isGM(user: string): boolean {
    return user === OBR.player.id ? this.gm : this.players.some(({ id, role }) => id === user && role === "GM");
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Changes items as they now stand, and resolves once `scene` shows it. */
  async edit(ids: string[], change: (item: Item) => void): Promise<void> {
    if (ids.length === 0) return;
    await write(() => OBR.scene.items.updateItems(ids, (items) => items.forEach(change)));
    this.#setItems(await patiently(() => OBR.scene.items.getItems()));
  }

  #follow(entered: (value?: unknown) => void): void {
    const failed = (reason: string) => notify(say("owlbear.roomFailed", { reason }));
    const load = passes(() => this.#load().then(entered), failed);
    const measure = passes(async () => {
      const scene = this.#loading;
      const grid = scene && (await readGrid());
      if (grid && scene === this.#loading) this.#setScene({ grid });
    }, failed);
    OBR.player.onChange(({ role, connectionId, selection }) =>
      this.#set(() => Object.assign(this, { gm: role === "GM", connection: connectionId, selection: selection ?? [] })),
    );
    OBR.party.onChange((players) => this.#set(() => Object.assign(this, { players })));
    OBR.scene.items.onChange((items) => this.#setItems(items));
    OBR.scene.onMetadataChange((metadata) => {
      const settings = settingsIn(metadata);
      const changed = Object.entries(settings).some(([name, value]) => this.#loading?.[name as keyof Scene] !== value);
      if (changed) this.#setScene(settings);
    });
    OBR.scene.grid.onChange(measure);
    OBR.scene.onReadyChange((ready) => {
      this.#set(() => Object.assign(this, { scene: undefined }));
      this.#loading = undefined;
      this.#stopWalls?.();
      this.#stopWalls = undefined;
      if (ready) load();
    });
    load();
  }

  // Each answer is taken as it comes, so that it cannot overwrite a later event.
  async #load(): Promise<void> {
    this.gm = (await patiently(() => OBR.player.getRole())) === "GM";
    this.connection = await patiently(() => OBR.player.getConnectionId());
    this.selection = (await patiently(() => OBR.player.getSelection())) ?? [];
    this.players = await patiently(() => OBR.party.getPlayers());
    if (this.scene || !(await patiently(() => OBR.scene.isReady()))) return;
    const grid: Grid = { pixels: 0, distance: 0, unit: "", diagonals: undefined };
    const scene: Scene = { key: undefined, items: new Map(), movers: new Map(), grid, mapOff: false, wallsOff: false };
    this.#loading = scene;
    this.#stopWalls?.();
    this.#stopWalls = watchWalls((walls) => this.#setScene({ walls }));
    Object.assign(scene, settingsIn(await patiently(() => OBR.scene.getMetadata())));
    scene.items = byId(await patiently(() => OBR.scene.items.getItems()));
    scene.grid = await readGrid();
    if (this.#loading === scene) this.#set(() => Object.assign(this, { scene }));
  }

  #setItems(items: Item[]): void {
    const { scene } = this;
    const spot = (item: Item) => JSON.stringify(boxOf(item, scene?.grid.pixels ?? 0).centre);
    // Noted now, since any later edit replaces `lastModifiedUserId`.
    for (const item of items) {
      const before = scene?.items.get(item.id);
      if (before && spot(before) !== spot(item)) scene?.movers.set(item.id, item.lastModifiedUserId);
    }
    this.#setScene({ items: byId(items) });
  }

  #setScene(change: Partial<Scene>): void {
    this.#set(() => Object.assign(this.#loading ?? {}, change));
  }

  #set(change: () => unknown): void {
    change();
    for (const listener of [...this.#listeners]) listener();
  }
}

const byId = (items: Item[]) => new Map(items.map((item) => [item.id, item]));

/** Calls `start` for each scene with a fight, and again when this user's role changes. It returns its own undoing. */
export function forEachScene(room: Room, start: (key: string) => () => void): () => void {
  let current: string | undefined;
  let stop: (() => void) | undefined;
  const check = () => {
    const key = room.scene?.key;
    const next = key && `${room.gm} ${key}`;
    if (next === current) return;
    current = next;
    stop?.();
    stop = key ? start(key) : undefined;
  };
  const unsubscribe = room.subscribe(check);
  check();
  return () => {
    unsubscribe();
    stop?.();
  };
}
