// The parts of Foundry's client documents that the module uses.

import { merged } from "./merge.js";

export const query = new URLSearchParams(location.search);
export const CONFIG = {
  statusEffects: query.get("version") === "14" ? {} : [],
  sounds: { dice: "sounds/dice.wav" },
};

const hooks = new Set<{ name: string; call; once?: boolean }>();
const register = (hook) => hooks.add(hook) && hook;
export const Hooks = {
  on: (name, call) => register({ name, call }),
  once: (name, call) => register({ name, call, once: true }),
  off: (_name, hook) => hooks.delete(hook),
  /** False if any listener returned false. */
  call(name, ...values) {
    const called = [...hooks].filter((hook) => hook.name === name);
    for (const hook of called) if (hook.once) hooks.delete(hook);
    return !called.map((hook) => hook.call(...values)).includes(false);
  },
};

class Collection extends Map<unknown, ReturnType<typeof JSON.parse>> {
  get contents() {
    return [...this.values()];
  }
  filter = (test) => this.contents.filter(test);
  map = (change) => this.contents.map(change);
  override [Symbol.iterator]() {
    return this.values();
  }
}

const names = [
  "User",
  "Actor",
  "Scene",
  "Wall",
  "Region",
  "RegionBehavior",
  "Token",
  "Combat",
  "Combatant",
  "ChatMessage",
  "Setting",
] as const;
export const all = Object.fromEntries(names.map((name) => [name, new Collection()])) as Record<
  (typeof names)[number],
  Collection
>;

const wire = new WebSocket(`ws://${location.hostname}:${query.get("socket")}/${query.get("user")}`);
const replies = new Map();
const listeners = new Set<{ event: string; call }>();

export const socket = {
  connected: true,
  emit: (event, data, options) => wire.send(JSON.stringify({ event, data, options })),
  on: (event, call) => listeners.add({ event, call }),
  off(_event, call) {
    for (const listener of listeners) if (listener.call === call) listeners.delete(listener);
  },
};

export function modify(action, type, items, options = {}) {
  return new Promise((resolve, reject) => {
    const request = Math.random();
    replies.set(request, (error) => (error ? reject(new Error(error)) : resolve(undefined)));
    wire.send(JSON.stringify({ request, action, type, items, options }));
  });
}

const remove = (type, ids) =>
  modify(
    "delete",
    type,
    ids.map((_id) => ({ _id })),
  );

class Document {
  source;
  constructor(
    readonly documentName: string,
    source,
  ) {
    this.source = source;
    // Stored fields read as properties, unless the class defines its own.
    // biome-ignore lint/correctness/noConstructorReturn: the proxy is the document
    return new Proxy(this, {
      get: (target, key, self) => (key in target ? Reflect.get(target, key, self) : target.source[key]),
    });
  }
  get id() {
    return this.source._id;
  }
  get data() {
    return this.source;
  }
  getFlag(scope, key) {
    return this.data.flags[scope]?.[key];
  }
  setFlag(scope, key, value) {
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  async update(changes, options = {}) {
    if (!Hooks.call(`preUpdate${this.documentName}`, this, changes, options)) return;
    await modify("update", this.documentName, [{ ...changes, _id: this.id }], options);
  }
}

class User extends Document {
  active = true;
  targets = new Set();
  get isGM() {
    return this.source.role >= 3;
  }
  get isSelf() {
    return this.id === query.get("user");
  }
}

export class Actor extends Document {
  get uuid() {
    return `Actor.${this.id}`;
  }
  /** A game system works some of this out, such as dnd5e's `ac.value`. Here it is stored with the rest. */
  get system() {
    return this.data.system ?? {};
  }
  get _stats() {
    return { compendiumSource: null, ...this.data._stats };
  }
  /** dnd5e's own: the items that are classes, by identifier. */
  get classes() {
    const items = (this.data.items ?? []).filter(({ type }) => type === "class");
    return Object.fromEntries(items.map((item) => [item.system.identifier, item]));
  }
  get statuses() {
    return new Set(this.data.statuses);
  }
  get isOwner() {
    return this.testUserPermission(all.User.get(query.get("user")));
  }
  get hasPlayerOwner() {
    return all.User.contents.some((user) => !user.isGM && this.testUserPermission(user));
  }
  testUserPermission(user) {
    return user.isGM || this.data.ownership?.[user.id] === 3;
  }
  toggleStatusEffect(id, { active }) {
    const effects = CONFIG.statusEffects;
    const known =
      query.get("version") === "14" ? effects[id] : (effects as { id: string }[]).find((effect) => effect.id === id);
    if (!known) throw new Error(`Invalid status ID "${id}"`);
    return this.update({ statuses: [...[...this.statuses].filter((other) => other !== id), ...(active ? [id] : [])] });
  }
}

/** An unlinked token's actor: its base actor with the token's changes on top. */
class TokenActor extends Actor {
  token;
  override get uuid() {
    return `Token.${this.token.id}.Actor.${this.id}`;
  }
  override get data() {
    return merged(all.Actor.get(this.id).source, this.token.source.delta ?? {});
  }
  override update(changes) {
    return this.token.update({ delta: changes });
  }
}

const newId = () => Math.random().toString(36).slice(2);

/** Resolves with the new documents. The stand-in has a list for each type, so a child names its parent. */
async function createIn(parent, type, items) {
  const made = items.map((item) => ({ ...item, ...parent, _id: newId() }));
  await modify("create", type, made);
  return made.map(({ _id }) => all[type].get(_id));
}

/** Those of a type whose `field` names this parent. */
const childrenOf = (type, field, { id }) =>
  new Collection(all[type].filter((each) => each[field] === id).map((each) => [each.id, each]));

/** Version 14 gives a wall or a region a set of levels, which is empty for one that is on all. */
class Levelled extends Document {
  get levels() {
    return query.get("version") === "14" ? new Set(this.source.levels) : undefined;
  }
}

class Region extends Levelled {
  get behaviors() {
    return childrenOf("RegionBehavior", "regionId", this);
  }
  /** Foundry clips shapes of any kind. Here they are polygons that do not cross, with holes only in the first. */
  get polygonTree() {
    const nodes = (hole) =>
      this.source.shapes.filter((shape) => !!shape.hole === hole).map(({ points }) => ({ points, children: [] }));
    const [first, ...rest] = nodes(false);
    return { points: null, children: [{ ...first, children: nodes(true) }, ...rest] };
  }
}

class Scene extends Document {
  get walls() {
    return childrenOf("Wall", "sceneId", this);
  }
  get regions() {
    return childrenOf("Region", "sceneId", this);
  }
  /** The padding is a share of the picture on each side, in whole cells. */
  get dimensions() {
    const { width = 4000, height = 3000, padding = 0, grid } = this.source;
    const [x, y] = [width, height].map((length) => Math.ceil((length * padding) / grid.size) * grid.size) as [0, 0];
    return { sceneRect: { x, y, width, height }, rect: { x: 0, y: 0, width: width + 2 * x, height: height + 2 * y } };
  }
  createEmbeddedDocuments(type, items) {
    return createIn({ sceneId: this.id }, type, items);
  }
  /** Foundry takes `diagonals` from the setting `core.gridDiagonals`. Here it is stored with the rest. */
  get grid() {
    const { type } = this.source.grid;
    const kind = { isGridless: type === 0, isSquare: type === 1, isHexagonal: type > 1, columns: type > 3 };
    return { ...this.source.grid, ...kind };
  }
  get levels() {
    return query.get("version") === "14" ? { contents: (this.source.levels ?? []).map((id) => ({ id })) } : undefined;
  }
}

const positionOf = ({ x, y, width, height, level }) => ({ x, y, width, height, level });
const still = { id: "", chain: [], method: "api", state: "completed", passed: { waypoints: [] } };

class Token extends Document {
  own;
  movement = still;
  toObject() {
    return structuredClone(this.source);
  }
  get _source() {
    return this.source;
  }
  get parent() {
    return all.Scene.get(this.source.sceneId) ?? null;
  }
  getCenterPoint({ x, y, width, height } = this.source) {
    const { size } = this.parent.grid;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2, elevation: 0 };
  }
  get movementHistory() {
    return this.source._movementHistory ?? [];
  }
  /** Each waypoint is a checkpoint, and so its own update. A test's `between` runs after each but the last. */
  async move(waypoints, { method = "api", between = async () => {} } = {}) {
    const pending = [waypoints].flat();
    const chain: string[] = [];
    for (let next = pending.shift(); next; next = pending.shift()) {
      const { action = "walk", explicit = true, ...place } = next;
      if (!Number.isInteger(place.x) || !Number.isInteger(place.y))
        throw new Error("A token's place is in whole pixels");
      const [movementId, origin] = [newId(), positionOf(this.source)];
      const passed = [{ ...origin, ...place, action, explicit, movementId }];
      const history = [
        ...(this.movementHistory.length > 0 ? this.movementHistory : [{ ...origin, movementId }]),
        ...passed,
      ];
      const state = pending.length > 0 ? "pending" : "completed";
      const movement = { id: movementId, chain: [...chain], method, state, passed: { waypoints: passed } };
      if (!(await this.travel({ ...place, _movementHistory: history }, movement))) return false;
      chain.push(movementId);
      if (pending.length > 0) await between();
    }
    return true;
  }
  async revertRecordedMovement(id) {
    const history = this.movementHistory;
    const first = history.findIndex(({ movementId }) => movementId === id);
    if (first < 0) return false;
    const changes = { ...positionOf(history[Math.max(0, first - 1)]), _movementHistory: history.slice(0, first) };
    return this.travel(changes, { method: "undo" });
  }
  async travel(changes, movement) {
    if (!Hooks.call("preMoveToken", this, movement)) return false;
    await this.update(changes, { movement: { id: newId(), ...movement } });
    return true;
  }
  /** Any update of its place is a movement, which it learns of after `updateToken`. */
  moved(before, options, user) {
    const origin = positionOf(before);
    if (JSON.stringify(origin) === JSON.stringify(positionOf(this.source))) return;
    this.movement = { ...still, origin, ...options.movement };
    Hooks.call("moveToken", this, this.movement, options, all.User.get(user));
  }
  get actor() {
    const base = all.Actor.get(this.source.actorId);
    if (this.source.actorLink) return base;
    this.own ??= Object.assign(new TokenActor("Actor", base.source), { token: this });
    return this.own;
  }
}

/** What Foundry has done at the start of turns, in order. */
export const turnEvents: string[] = [];

class Combatant extends Document {
  async clearMovementHistory() {
    turnEvents.push(`cleared ${this.id}`);
  }
  get token() {
    return all.Token.get(this.source.tokenId);
  }
  get actor() {
    return this.token?.actor;
  }
  get name() {
    return this.source.name ?? this.token.name;
  }
}

class Combat extends Document {
  get started() {
    return this.source.round > 0;
  }
  get scene() {
    return all.Scene.get(this.source.scene) ?? null;
  }
  get combatants() {
    return childrenOf("Combatant", "combatId", this);
  }
  get turns() {
    return this.combatants.contents.sort(
      (a, b) => (b.initiative ?? -1e9) - (a.initiative ?? -1e9) || (a.id > b.id ? 1 : -1),
    );
  }
  createEmbeddedDocuments(type, items) {
    return createIn({ combatId: this.id }, type, items);
  }
  deleteEmbeddedDocuments(type, ids) {
    return remove(type, ids);
  }
  updateEmbeddedDocuments(type, updates, options) {
    return modify("update", type, updates, options);
  }
  /** Only a move onward starts a turn, and `turnEvents: false` skips all that goes with it. */
  turnChanged(before, options) {
    const { round, turn } = this.source;
    const onward = round > before.round || (round === before.round && turn > (before.turn ?? -1));
    const combatant = this.turns[turn];
    if (options.turnEvents === false || !onward || !combatant) return;
    combatant.clearMovementHistory();
    turnEvents.push(`regions ${combatant.id}`);
  }
  startCombat() {
    return this.update({ round: 1, turn: 0 });
  }
  step(direction) {
    return this.update({ round: this.source.round, turn: this.source.turn + direction }, { direction });
  }
}

export class Setting extends Document {
  static create = (data) => modify("create", "Setting", [data]);
  static deleteDocuments = (ids) => remove("Setting", ids);
  get value() {
    return JSON.parse(this.source.value);
  }
}

export class ChatMessage extends Document {
  static create = (data) => modify("create", "ChatMessage", [data]);
}

const classes = {
  User,
  Actor,
  Scene,
  Wall: Levelled,
  Region,
  RegionBehavior: Document,
  Token,
  Combat,
  Combatant,
  ChatMessage,
  Setting,
};

function apply({ action, type, items, options, user }) {
  for (const item of items) {
    const document = action === "create" ? new classes[type](type, item) : all[type].get(item._id);
    if (action === "delete") all[type].delete(item._id);
    else all[type].set(item._id, document);
    const before = document.source;
    if (action === "update") document.source = merged(before, item);
    if (action === "update" && type === "Combat") document.turnChanged(before, options);
    Hooks.call(`${action}${type}`, document, ...(action === "update" ? [item] : []), options, user);
    if (action === "update" && type === "Token") document.moved(before, options, user);
  }
  Hooks.call("standInChanged", type);
}

export const loaded = new Promise((resolve) => {
  wire.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.change) apply(message.change);
    if (message.reply) replies.get(message.reply)(message.error);
    for (const { event, call } of listeners) if (event === message.event) call(message.data, message.from);
    if (!message.world) return;
    for (const type of names) {
      for (const id of Object.keys(message.world[type]))
        all[type].set(id, new classes[type](type, message.world[type][id]));
    }
    resolve(undefined);
  };
});
