// Boots the stand-in, and loads the module from its manifest as Foundry would.

import {
  Actor,
  all,
  ChatMessage,
  CONFIG,
  Hooks,
  loaded,
  modify,
  query,
  Setting,
  socket,
  turnEvents,
} from "./documents.js";
import { ApplicationV2, drawSidebar, headerControls, notify, shortcuts } from "./interface.js";

class Die {
  constructor(term) {
    Object.assign(this, { class: "Die", ...term, evaluated: term.results?.length > 0 });
  }
}

class Roll {
  class = "Roll";
  static fromTerms(terms) {
    if (!terms.every((term) => term instanceof Die)) throw new Error("A roll is made of terms");
    const total = terms
      .flatMap(({ results }) => results)
      .reduce((sum, { result, active }) => sum + (active ? result : 0), 0);
    const formula = terms.map(({ number, faces }) => `${number}d${faces}`).join(" + ");
    return Object.assign(new Roll(), { formula, total, terms });
  }
}

const generation = Number(query.get("version"));
const home = `${query.get("modules")}/fray/`;
const manifest = await (await fetch(`${home}module.json`)).json();
const lang = query.get("lang") ?? "en";
// Foundry loads the chosen language's file, and English for what that lacks.
const paths = [lang, "en"].flatMap((tag) => manifest.languages.find((each) => each.lang === tag)?.path ?? []);
const files = await Promise.all(paths.map(async (path) => (await fetch(home + path)).json()));
await loaded;

/** `shout` stands in for a translation module. */
function localize(key: string): string {
  const text = files
    .map((file) => key.split(".").reduce((within, step) => within?.[step], file))
    .find((each) => each !== undefined);
  if (typeof text !== "string") throw new Error(`${key} is not in lang/en.json`);
  return query.has("shout") && !text.includes("{") ? text.toUpperCase() : text;
}

const defaults = new Map([generation >= 14 ? ["core.messageMode", "public"] : ["core.rollMode", "publicroll"]]);
const stored = (key) => all.Setting.contents.find((setting) => setting.key === key);
const settings = {
  storage: new Map([["world", all.Setting]]),
  register(scope, name, options) {
    if (options.config) [options.name, options.hint].map(localize);
    defaults.set(`${scope}.${name}`, options.default);
  },
  get(scope, name) {
    const key = `${scope}.${name}`;
    if (!defaults.has(key)) throw new Error(`${key} is not a registered game setting`);
    return (scope === "core" ? localStorage.getItem(key) : stored(key)?.value) ?? defaults.get(key);
  },
  async set(scope, name, value) {
    settings.get(scope, name);
    const [key, json] = [`${scope}.${name}`, JSON.stringify(value)];
    if (scope === "core") localStorage.setItem(key, value);
    else await (stored(key)?.update({ value: json }) ?? Setting.create({ key, value: json }));
  },
};

const game = {
  release: { generation },
  world: { id: "test" },
  system: { id: query.get("system") },
  user: all.User.get(query.get("user")),
  users: all.User,
  actors: all.Actor,
  combats: all.Combat,
  messages: all.ChatMessage,
  modules: new Map([[manifest.id, {}]]),
  socket: manifest.socket ? socket : undefined,
  settings,
  i18n: { lang, localize },
  get combat() {
    return all.Combat.contents[0];
  },
};

const saveDataToFile = (text, type, download) =>
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([text], { type })),
    download,
  }).click();

function target(id: string) {
  const token = { document: all.Token.get(id) };
  game.user.targets = new Set([token]);
  Hooks.call("targetToken", game.user, token, true);
}

/** Their indexes, which Foundry has without loading a document. */
const compendiums = { "Compendium.dnd5e.actors24.Actor.mmGoblinWarrior0": { name: "Goblin Warrior" } };

Object.assign(globalThis, {
  game,
  Hooks,
  CONFIG,
  Actor,
  ChatMessage,
  Setting,
  Roll,
  fromUuidSync: (uuid) => compendiums[uuid] ?? null,
  CONST: {
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    GRID_DIAGONALS: {
      EQUIDISTANT: 0,
      EXACT: 1,
      APPROXIMATE: 2,
      RECTILINEAR: 3,
      ALTERNATING_1: 4,
      ALTERNATING_2: 5,
      ILLEGAL: 6,
    },
  },
  canvas: { tokens: { controlled: [] } },
  ui: { notifications: { warn: notify, error: notify } },
  foundry: { applications: { api: { ApplicationV2 } }, dice: { terms: { Die } }, utils: { saveDataToFile } },
  standIn: { tokens: all.Token, modify, target, headerControls, shortcuts, turnEvents },
});

for (const style of manifest.styles) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: home + style }));
}
for (const script of manifest.esmodules) await import(home + script);
Hooks.call("init");
Hooks.on("standInChanged", drawSidebar);
drawSidebar();
Hooks.call("ready");
