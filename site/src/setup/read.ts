// Turns whatever text is imported into a setup, a fight or restored records.

import type { Cue, Setup } from "fray-engine";
import type { Plan, Problem } from "fray-engine/ui/preact";
import { asProblem, asValues } from "#ui";
import { fray, gameOf, games, tried, using } from "../engine.js";
import { play } from "../fight/session.js";
import { unpack } from "../files.js";
import { isMapFile, openMapFile } from "../maps/arriving.js";
import { membersOf, titleOf } from "../names.js";
import { BACKUP, restore } from "../store/backup.js";
import { say } from "../words.js";
import { fits, wholeSetup } from "./fields.js";
import { edit, type Opening, shelve } from "./open.js";
import { writtenOut } from "./written-out.js";

const LONGEST_NAME = 200;
/** The engine's limit on combatants. A longer list is not worth opening to be mended. */
const MOST_ROWS = 200;
/** How a backup starts, which tells one that does not parse from a setup. */
const STARTS_BACKUP = new RegExp(`^\\s*\\{\\s*"kind"\\s*:\\s*"${BACKUP}"`);
const STARTS_SAVE = /^\s*\{\s*"format"\s*:/;

/** Whether the editor can show a setup as it is written, mistakes and all. */
function showable(given: unknown): given is Setup {
  const game = games.find(({ id }) => id === asValues(given).rules);
  if (!game || !fits(given, wholeSetup(game))) return false;
  const { cues = [], map } = given as Setup;
  // A wall that lacks an end cannot be drawn.
  if (map && fray.check({ rules: game.id, map } as Setup).length) return false;
  const built = ({ when, do: commands = [] }: Cue) =>
    when && commands.every((one) => Array.isArray(asValues(one).targets ?? []));
  if (!cues.every(built)) return false;
  const members = membersOf(given as Setup);
  return members.length <= MOST_ROWS && members.every(({ side, preset }) => typeof side === "string" && !preset);
}

/** JSON that someone typed is mended in its text, so a mistake there is named by its path. */
const mistakesIn = (text: string): Problem[] =>
  fray.check(text).map(({ message, path }) => ({
    message: path && !message.includes(path) ? `${path}: ${message}` : message,
  }));

function takeSetup(text: string, given: unknown, rest: Omit<Opening, "setup">, replace = false): Problem[] {
  const mistakes = mistakesIn(text);
  if (mistakes.length) return mistakes;
  const game = gameOf(using(fray.start(text), (fight) => fight.view().rules));
  edit({ ...rest, setup: showable(given) && !given.cues ? given : writtenOut(game, given) }, replace);
  return [];
}

function planIn(value: unknown): Plan | undefined {
  const { tactics, begin } = asValues(value);
  if (!Array.isArray(tactics) && !begin) return undefined;
  return {
    tactics: Array.isArray(tactics) ? tactics.map(asValues) : undefined,
    begin: begin ? asValues(begin) : undefined,
  };
}

/** The shelf of the Library that a shared thing belongs on, if any. House rules are told by holding nothing else. */
function shelfFor(kind: unknown, setup: Setup) {
  const count = membersOf(setup).length;
  if (kind === "party" || (kind === "creature" && count === 1)) return kind;
  return !count && (kind === "rules" || (!kind && setup.options)) ? "rules" : undefined;
}

/** What Share made. It opens even with mistakes, which the editor then shows as it did to the sender. */
function takeShared(shared: Record<string, unknown>, source: string | undefined, replace: boolean): Problem[] {
  const { kind, name, plan, setup } = shared;
  const rest = { name: typeof name === "string" ? name.slice(0, LONGEST_NAME) : "", plan: planIn(plan), source };
  if (!showable(setup)) return takeSetup(JSON.stringify(setup ?? {}), setup, rest, replace);
  const shelf = shelfFor(kind, setup);
  if (shelf) shelve({ kind: shelf, name: rest.name, setup }, source, replace);
  else edit({ ...rest, setup }, replace);
  return [];
}

/** Only a setup may come by link, never a backup or a fight. */
export async function openLink(packed: string, replace = false): Promise<Problem[]> {
  const shared = await unpack(packed)
    .then(JSON.parse)
    .catch(() => undefined);
  if (!shared) return [{ message: say("site.import.badLink") }];
  return takeShared(asValues(shared), `link:${packed}`, replace);
}

/** Opens whatever the text is: a backup, a saved fight, a setup or a link to one. Returns what is wrong with it. */
export async function take(text: string, name = ""): Promise<Problem[]> {
  const link = /^\S*#\/shared\/(\S+)$/.exec(text.trim())?.[1];
  if (link) return openLink(link);
  // Where the JSON breaks, the engine will say.
  const { value, problems: broken } = tried(() => JSON.parse(text.trim()));
  if (broken.length && STARTS_BACKUP.test(text)) return [{ message: say("site.backup.cutOff") }];
  const parsed = asValues(value);
  try {
    if (parsed.kind === BACKUP) await restore(parsed);
    else if ("setup" in parsed && !("format" in parsed)) return takeShared(parsed, undefined, false);
    else if ("format" in parsed || STARTS_SAVE.test(text)) {
      const fight = fray.open(text);
      play(fight, titleOf(name, fight.next()));
    } else return takeSetup(text, parsed, { name });
    return [];
  } catch (error) {
    return [asProblem(error)];
  }
}

export async function takeFile(file: File): Promise<Problem[]> {
  if (isMapFile(file)) {
    openMapFile(file);
    return [];
  }
  const bytes = await file.arrayBuffer();
  const { value: text } = tried(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  if (text === undefined) return [{ message: say("site.import.encoding", { file: file.name }) }];
  // A browser numbers a second download of one name: "Ogres.setup (1).json".
  return take(text, file.name.replace(/(\.(setup|fight))?( ?\(\d+\))?\.\w+$/, ""));
}
