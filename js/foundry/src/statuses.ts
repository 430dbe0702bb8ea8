// Fray's conditions as token statuses. They have ids of their own, so that no game system attaches its rules to them.

import type { CombatantView, Game } from "fray-engine";
import { say } from "../../shared/words.js";

const outOfFight = ["unconscious", "dead", "fled", "yielded"] as const;

/** Foundry's own icons. Any other condition gets a warning sign. */
const icons: Record<string, string> = {
  unconscious: "unconscious",
  dead: "skull",
  fled: "door-exit",
  yielded: "down",
  blinded: "blind",
  burning: "fire",
  calmed: "angel",
  charmed: "aura",
  dying: "blood",
  entangled: "net",
  exhausted: "downgrade",
  frenzied: "explosion",
  frightened: "terror",
  frozen: "frozen",
  grappled: "padlock",
  knockedBack: "wingfoot",
  knockedDown: "falling",
  weakened: "degen",
  poisoned: "poison",
  stunned: "daze",
  stimulated: "upgrade",
};

function labels(games: Game[]): Map<string, string> {
  return new Map([
    ...games.flatMap(({ conditions }) => conditions.map(({ name, label }) => [name, label] as const)),
    ...outOfFight.map((status) => [status, say(`ui.status.${status}`)] as const),
    ["other", say("foundry.otherCondition")],
  ]);
}

export function registerStatuses(games: Game[]): void {
  for (const [key, label] of labels(games)) {
    const effect = {
      id: `fray-${key}`,
      name: say("foundry.statusName", { name: label }),
      img: `icons/svg/${icons[key] ?? "hazard"}.svg`,
    };
    if (game.release.generation >= 14) Object.assign(CONFIG.statusEffects, { [effect.id]: effect });
    else CONFIG.statusEffects.push(effect);
  }
}

/** Leaves the actor with exactly the Fray statuses of these combatants. It touches no other status. */
export async function showStatuses(actor: Actor.Implementation, people: CombatantView[], games: Game[]): Promise<void> {
  const known = labels(games);
  const names = people.flatMap(({ status, conditions }) => [status, ...conditions.map(({ name }) => name)]);
  const wanted = new Set(names.filter((name) => name !== "active").map((name) => (known.has(name) ? name : "other")));
  for (const key of known.keys()) {
    const active = wanted.has(key);
    if (actor.statuses.has(`fray-${key}`) === active) continue;
    await actor.toggleStatusEffect(`fray-${key}`, { active, overlay: key === "dead" });
  }
}
