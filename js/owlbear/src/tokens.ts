// What Fray keeps on a token, and how tokens become combatants.

import OBR, { buildShape, type Item, isImage } from "@owlbear-rodeo/sdk";
import type { Combatant, CombatantView, Rules, View } from "fray-engine";
import { type Entrant as AnyEntrant, entrantsFrom, only } from "../../shared/entrants.js";
import { foundByName } from "../../shared/fifth.js";
import type { Recast } from "../../shared/forecast.js";
import { boxOf } from "./grid.js";
import type { Room } from "./room.js";
import { prefix, write } from "./sdk.js";
import { surfaceOf } from "./surface.js";
import { say } from "./words.js";

export const enlistedKey = `${prefix}/enlisted`;
const sheetsKey = `${prefix}/sheets`;
const format = 1;

export const keptFields = ["side", "player", "neutral", "roller", "status", "conditions", "basedOn", "sheet"] as const;

/** What a token brings to a fight of one game. */
export type Kept = Partial<Pick<Combatant, (typeof keptFields)[number]>>;

export interface Sheets extends Partial<Record<Rules, Kept>> {
  /** In place of the token's own. */
  name?: string;
  /** The game clock when a fight last left its marks, since sheets hold times by it. */
  clock?: number;
  /** Names those marks, so that they are not written again over a later edit. */
  from?: string;
}

export const picked = (kept: Kept): Kept => only(kept, keptFields);

const formatOf = (token: Item) => (token.metadata[sheetsKey] as { format?: unknown } | null | undefined)?.format;
const isNewer = (token: Item) => Number(formatOf(token)) > format;
const isDamaged = (token: Item) => token.metadata[sheetsKey] != null && formatOf(token) !== format;

/** Throws when what is stored cannot be read. */
export function sheetsOf(token: Item): Sheets {
  if (isNewer(token)) throw new Error(say("owlbear.sheetNewer"));
  if (isDamaged(token)) throw new Error(say("owlbear.sheetDamaged"));
  return (token.metadata[sheetsKey] ?? {}) as Sheets;
}

/** For a draft from `Room.edit()`. */
export function writeSheets(token: Item, change: Sheets): void {
  if (isDamaged(token) && !isNewer(token)) {
    token.metadata[`${prefix}/unreadable`] = token.metadata[sheetsKey];
    delete token.metadata[sheetsKey];
  }
  token.metadata[sheetsKey] = JSON.parse(JSON.stringify({ ...sheetsOf(token), ...change, format }));
}

export const isEnlisted = (token: Item) => token.metadata[enlistedKey] === true;

export function setEnlisted(token: Item, enlisted: boolean): void {
  if (enlisted) token.metadata[enlistedKey] = true;
  else delete token.metadata[enlistedKey];
}

export const tokenName = (token: Item) =>
  (isImage(token) && token.text.plainText.trim()) || token.name.trim() || say("owlbear.unnamed");

export const isPlayers = (room: Room, { createdUserId }: Item) => !room.isGM(createdUserId);

export const usualSide = (player?: boolean) => (player ? "party" : "enemies");

export type Entrant = AnyEntrant<Item>;

/** The game clock when a fight last left its marks on it. */
export const clockOf = ({ token, unreadable }: Entrant) => (unreadable ? 0 : Number(sheetsOf(token).clock) || 0);

/** The tokens that were added from the menu, less any who are already in `fight`. */
export function entrantsOf(room: Room, rules: Rules, fight?: View): Entrant[] {
  function given(token: Item) {
    const player = isPlayers(room, token);
    return { side: usualSide(player), player, id: token.id, name: tokenName(token), hidden: !token.visible };
  }
  function stored(token: Item) {
    const { name, [rules]: kept } = sheetsOf(token);
    return {
      ...(kept?.player && { side: usualSide(true) }),
      ...picked(kept ?? {}),
      ...(name && { name: String(name) }),
    };
  }
  const found = (token: Item, { name, sheet, player }: Entrant["combatant"]) =>
    sheet ? undefined : foundByName(rules, [name, tokenName(token), token.name], !!player);
  return entrantsFrom(
    [...(room.scene?.items.values() ?? [])].filter(isEnlisted),
    { rules, given, stored, found, surface: surfaceOf(room) },
    fight,
  );
}

/** Puts the dead back on the list as they fell, or takes them off it again. */
export function takeAlong(room: Room, { rules, clock }: View, dead: CombatantView[], along: boolean): Promise<void> {
  const present = dead.filter(({ id }) => room.scene?.items.has(id));
  return room.edit(
    present.map(({ id }) => id),
    (token) => {
      setEnlisted(token, along);
      if (!along || isDamaged(token)) return;
      const sheet = present.find(({ id }) => id === token.id)?.sheet;
      writeSheets(token, {
        clock,
        [rules]: { ...sheetsOf(token)[rules], sheet, status: "dead", conditions: undefined },
      });
    },
  );
}

/** Whoever is left out stays on the scene. */
export async function recast(room: Room, { rules, scale, leaveOut, copy }: Recast<Item>): Promise<string[]> {
  const sheets = new Map(scale.map(({ token, sheet }) => [token.id, sheet]));
  await room.edit([...sheets.keys()], (token) =>
    writeSheets(token, { [rules]: { ...sheetsOf(token)[rules], sheet: sheets.get(token.id) } }),
  );
  await room.edit(
    leaveOut.map(({ id }) => id),
    (token) => setEnlisted(token, false),
  );
  const copies = copy.map(({ token: was, step }) => {
    const token = room.scene?.items.get(was.id) ?? was;
    const x = token.position.x + step * boxOf(token, room.scene?.grid.pixels ?? 0).width;
    // A builder is the SDK's only source of new ids.
    return { ...token, id: buildShape().build().id, position: { ...token.position, x } };
  });
  if (copies.length > 0) await write(() => OBR.scene.items.addItems(copies));
  return copies.map(({ id }) => id);
}
