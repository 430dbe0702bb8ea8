// Reads Foundry's encounter, for the engine's setup.

import type { Game, Rules, View } from "fray-engine";
import { type Choices, choicesFrom, type Entrant, entrantsFrom } from "../../shared/entrants.js";
import { foundByName } from "../../shared/fifth.js";
import type { Recast } from "../../shared/forecast.js";
import { say } from "../../shared/words.js";
import { foundInActor, keepsOwnNumbers, scaleHitPoints, usualGame } from "./fifth.js";
import { surfaceOf } from "./scene.js";
import { saveSheet, sheetOf } from "./sheets.js";

/** Each side as it is stored, with the key of its name. */
export const sides = { party: "plugins.party", enemies: "plugins.enemies", bystanders: "foundry.bystanders" };
export type Side = keyof typeof sides;

export function lastChoices(games: Game[]): Choices {
  try {
    return choicesFrom(JSON.parse(game.settings.get("fray", "setup")), games, usualGame());
  } catch {
    return choicesFrom(undefined, games, usualGame());
  }
}

export const keepChoices = (choices: Choices) => game.settings.set("fray", "setup", JSON.stringify(choices));

export type Row = Entrant<Combatant.Implementation>;

export const isHidden = (combatant: Combatant.Implementation) => combatant.hidden || combatant.token?.hidden === true;

function sideOf({ actor, token }: Combatant.Implementation): Side {
  if (actor?.hasPlayerOwner || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "party";
  return token?.disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL ? "bystanders" : "enemies";
}

/** Those in the encounter, less any who are already in `fight`. */
export function rowsOf(
  combat: Combat.Implementation,
  rules: Rules,
  chosen: Record<string, Side> = {},
  fight?: View,
): Row[] {
  function given(combatant: Combatant.Implementation) {
    const id = combatant.id ?? "";
    const side = chosen[id] ?? sideOf(combatant);
    return {
      id,
      name: combatant.name?.trim() || say("foundry.unnamed"),
      side,
      player: combatant.actor?.hasPlayerOwner === true,
      hidden: isHidden(combatant),
      neutral: side === "bystanders",
    };
  }
  const stored = ({ actor }: Combatant.Implementation) => (actor ? sheetOf(actor, rules) : undefined);
  function found({ actor, token, defeated }: Combatant.Implementation, { sheet, player, neutral }: Row["combatant"]) {
    if (!actor || !keepsOwnNumbers(actor, rules))
      return sheet ? undefined : foundByName(rules, [token?.name, actor?.name], !!player);
    const own = foundInActor(actor, { saved: sheet, tokenName: token?.name, defeated });
    // A bystander needs no attacks.
    return neutral ? { ...own, lacks: undefined } : own;
  }
  return entrantsFrom(combat.combatants.contents, { rules, given, stored, found, surface: surfaceOf(combat) }, fight);
}

/** Whoever is left out keeps their token. */
export async function recast(combat: Combat.Implementation, change: Recast<Combatant.Implementation>) {
  const { rules, scale, leaveOut, copy } = change;
  for (const { token, sheet } of scale) {
    // An unlinked token's own actor, so that others of its kind stay as they are.
    const { actor } = token;
    if (!actor) throw new Error(say("foundry.noActor"));
    if (keepsOwnNumbers(actor, rules)) await scaleHitPoints(actor, sheet);
    else await saveSheet(actor, rules, { ...sheetOf(actor, rules), sheet });
  }
  const ids: string[] = [];
  const gone = leaveOut.flatMap(({ id }) => id ?? []);
  if (gone.length > 0) await combat.deleteEmbeddedDocuments("Combatant", gone);
  for (const { token: original, step } of copy) {
    const { token, actorId, hidden } = original;
    const scene = token?.parent;
    if (!scene) throw new Error(say("foundry.noToken", { name: original.name }));
    const { _id, ...data } = token.toObject();
    const x = Math.round(data.x + step * data.width * scene.grid.size);
    // Unlinked, or the copies would share their wounds.
    const [made] = await scene.createEmbeddedDocuments("Token", [{ ...data, x, actorLink: false }]);
    const entry = { tokenId: made?.id, sceneId: scene.id, actorId, hidden };
    const [joined] = await combat.createEmbeddedDocuments("Combatant", [entry]);
    ids.push(joined?.id ?? "");
  }
  return ids;
}
