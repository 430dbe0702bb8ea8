import type { CombatantView, Fight, FrayEvent, Game, Seat } from "fray-engine";
import { conditionLabel, houseRule } from "#ui";
import { labelOf } from "../names.js";
import { say } from "../words.js";

export type Listed = CombatantView & { removed?: boolean };

export const fateOf = ({ status, removed }: Listed) =>
  removed || status !== "active" ? say("site.status", { status: removed ? "removed" : status }) : "";

function rosterLine(game: Game, who: Listed): string {
  const { damage, maxDamage: max } = who;
  const known = damage !== null && max !== null;
  const facts = [
    known &&
      say("site.log.health", {
        label: game.damage.label,
        amount: game.damage.style === "bubbles" ? damage : max - damage,
        max,
      }),
    fateOf(who),
    ...who.conditions.map((condition) => condition.label ?? conditionLabel(game, condition.name)),
  ].filter(Boolean);
  return `- ${labelOf(who)} (${who.sideLabel})${facts.length ? `: ${facts.join(", ")}` : ""}`;
}

/** The notes that no player is shown, by revision. */
function secretNotes(fight: Fight, events: FrayEvent[]): Set<number> {
  const notes = (list: FrayEvent[]) => list.filter(({ type }) => type === "note").map(({ revision }) => revision);
  const open = new Set(notes(fight.log({ seat: { controls: [] } })));
  return new Set(notes(events).filter((revision) => !open.has(revision)));
}

/** A fight as one seat saw it, to be read later: how everyone ended, what happened, and the house rules it used. */
export function logText(game: Game, fight: Fight, title: string, seat: Seat, everyone?: Listed[]): string {
  const events = fight.log({ seat });
  const secret = secretNotes(fight, events);
  const lines = events.map(({ type, text, revision }) => {
    if (type === "note" && secret.has(revision)) return say("site.log.secret", { text });
    return type === "round" ? `\n${text}` : text;
  });
  const rules = [...new Set(events.flatMap(({ house = [] }) => house))].map((name) => houseRule(game, name));
  const parts = [
    [title],
    [say("site.log.roster"), ...(everyone ?? fight.view({ seat }).combatants).map((who) => rosterLine(game, who))],
    lines,
    rules.length ? [say("site.log.rules"), ...rules.map(({ label, help }) => `- ${label}${help && `: ${help}`}`)] : [],
  ];
  return `${parts
    .filter((part) => part.length)
    .map((part) => part.join("\n"))
    .join("\n\n")}\n`;
}
