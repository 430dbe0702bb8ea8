// Rewrites the docs' tables that come from games(). Each lies between <!-- table: NAME --> and <!-- /table -->.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type Engine, type Game, type GuildsmenSheet, load, type Preset, type TharsisSheet } from "fray-engine";
import { pages } from "./docs-pages.js";

type Row = (string | number)[];

const code = (text: string) => `\`${text}\``;
const signed = (n = 0) => (n < 0 ? `${n}` : `+${n}`);
const named = ({ id, name }: { id?: string; name?: string }) => name ?? id;
const presetId = ({ id, player }: Preset) => code(id) + (player ? " (player)" : "");

const markdown = ([head = [], ...rows]: Row[]) =>
  [`| ${head.join(" | ")} |`, `|${"---|".repeat(head.length)}`, ...rows.map((row) => `| ${row.join(" | ")} |`)].join(
    "\n",
  );

function options(game: Game, games: Game[], shared: boolean): Row[] {
  // One name may mean something else in each game.
  const inAll = (name: string, help?: string) =>
    games.every((one) => one.options.some((option) => option.name === name && option.help === help));
  const rows = game.options
    .filter(({ name, help }) => inAll(name, help) === shared)
    .map(({ name, label, default: own, house, help = "", choices, fields }) => {
      const value = fields ? Object.fromEntries(fields.map((field) => [field.name, field.default])) : own;
      const isTable = Array.isArray(value) && typeof value[0] === "object";
      const shown = Array.isArray(value) ? value.join(", ") : value === undefined ? "" : code(JSON.stringify(value));
      const others = (choices ?? []).filter((choice) => choice.value !== value).map(({ value }) => code(`"${value}"`));
      const meaning = `${label}. ${help}${house ? "" : " Not a house rule."}`;
      return [code(name), [isTable ? "See above" : shown, ...others].join(", or "), meaning];
    });
  return [["Option", "Default", "Meaning"], ...rows];
}

function guildsmenCreatures({ presets }: Game): Row[] {
  const rows = presets
    .filter(({ player }) => !player)
    .map((preset) => {
      const { modifier, stats = {}, maxHarm = 0, armor = 0, reactive, ...sheet } = preset.sheet as GuildsmenSheet;
      const weapons = (sheet.weapons ?? []).map((it) => (it.harmless ? named(it) : `${named(it)} ${signed(it.bonus)}`));
      const scores = [stats.tough, stats.nimble, stats.competence, stats.constitution].map((score) => score ?? 0);
      const rest = [...(sheet.abilities ?? []), ...(sheet.items ?? []), ...(sheet.traits ?? [])].map(named);
      const id = presetId(preset) + (reactive === false ? " (un-reactive)" : "");
      return [id, signed(modifier), ...scores, maxHarm, armor, [...weapons, ...rest].join(", ")];
    });
  return [
    ["`preset`", "Modifier", "Tough", "Nimble", "Competence", "Constitution", "Max Harm", "Armor", "Has"],
    ...rows,
  ];
}

/** Defense and the bonuses are the engine's to work out, so they are read from a swing that rolls a 2 and hits. */
function tharsisRow(fray: Engine, preset: Preset): Row {
  const fight = fray.start({
    rules: "tharsis",
    combatants: [
      { id: "it", side: "a", preset: preset.id },
      { id: "post", side: "b", sheet: { health: 1000, naturalAC: 1 } },
    ],
  });
  fight.do({ type: "begin", starters: ["it"] });
  const { events } = fight.do({ type: "attack", actor: "it", target: "post", dice: [2] });
  const toHit = (events.find((event) => event.type === "roll")?.total ?? 0) - 2;
  const parts = events.find((event) => event.type === "damage")?.modifiers ?? [];
  const plus = parts.reduce((sum, { amount, reason }) => sum + (reason === "rolled" ? 0 : amount), 0);
  const defense = fight.view().combatants[0]?.facts.find(({ label }) => label === "Defense")?.value ?? "";
  const { level = 1, health, attacks, weapons: [first = {}, ...others] = [], ...sheet } = preset.sheet as TharsisSheet;
  const { from, times, plus: extra } = first.critical ?? {};
  const attack = [
    `${named(first)} ${signed(toHit)}, ${first.damage}${plus ? signed(plus) : ""}`,
    from && `critical from ${from}, times ${times}, plus ${extra}`,
    attacks && `${attacks} a turn`,
  ];
  const rest = [...others, ...(sheet.abilities ?? []), ...(sheet.items ?? []), ...(sheet.traits ?? [])];
  return [presetId(preset), level, health, defense, attack.filter(Boolean).join("; "), rest.map(named).join(", ")];
}

function tablesOf(fray: Engine): Record<string, Row[]> {
  const games = fray.games();
  const [guildsmen, tharsis] = ["guildsmen", "tharsis"].map((id) => games.find((game) => game.id === id)) as [
    Game,
    Game,
  ];
  const words = tharsis.options.find(({ name }) => name === "blowWords")?.default as { from: number; word: string }[];
  const { tricks } = tharsis.traits;
  return {
    "shared options": options(tharsis, games, true),
    ...Object.fromEntries(games.map((game) => [`${game.id} options`, options(game, games, false)])),
    "guildsmen creatures": guildsmenCreatures(guildsmen),
    "tharsis presets": [
      ["`preset`", "Level", "Health", "Defense", "Attack", "Also has"],
      ...tharsis.presets.map((preset) => tharsisRow(fray, preset)),
    ],
    "blow words": [
      ["Damage after armor, from", ...words.map(({ from }) => from)],
      ["Word", ...words.map(({ word }) => word)],
    ],
    tricks: [
      ["Trait", "What it does"],
      ...tricks.map(({ label, trait }) => [label, fray.explain("tharsis", { ...trait, name: label })]),
    ],
  };
}

/** Each page whose tables are out of date, as it should be. */
export async function stalePages(): Promise<[path: string, text: string][]> {
  const tables = tablesOf(await load());
  return pages.flatMap((path): [string, string][] => {
    const before = readFileSync(path, "utf8");
    const after = before.replace(/^(<!-- table: (.+?) -->\n).*?^(?=<!-- \/table -->)/gms, (_, opening, name) => {
      const rows = tables[name];
      if (!rows) throw new Error(`${path} asks for the table "${name}", which scripts/docs-tables.ts does not make.`);
      return `${opening}${markdown(rows)}\n`;
    });
    return after === before ? [] : [[path, after]];
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [path, text] of await stalePages()) writeFileSync(path, text);
}
