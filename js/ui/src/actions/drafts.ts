import type { CombatantView, Command, Field, Game, Item, View } from "fray-engine";
import { findIn, nameOf, namesFor, shownAs } from "../base/names.js";
import { asValues, type Values } from "../base/paths.js";

/**
 * The side that a newcomer most likely joins: for a player's character that of most players, and for anyone else the
 * largest other side. So one charmed hero, or one tame wolf, changes nothing.
 */
export function usualSide({ combatants }: View, player: boolean): string {
  const commonest = (among: typeof combatants) => {
    const sides = among.map(({ side }) => side);
    const size = (side: string) => sides.filter((each) => each === side).length;
    // A tie goes to the side with fewer creatures, which is the party's.
    const creatures = (side: string) => combatants.filter((who) => who.side === side && !who.player).length;
    return [...new Set(sides)].sort((a, b) => size(b) - size(a) || creatures(a) - creatures(b))[0];
  };
  const party = commonest(combatants.filter((who) => who.player)) ?? "party";
  if (player) return party;
  return (
    commonest(combatants.filter((who) => who.side !== party && !who.neutral)) ?? (party === "foes" ? "party" : "foes")
  );
}

/** The command that a form starts from. One that edits something starts from what is there. */
export function draft(view: View, command: Command): Command {
  const who = findIn(view, asValues(command).target);
  switch (command.type) {
    case "editSheet":
      return { ...command, sheet: who?.sheet ?? {}, replace: true };
    case "setOptions":
      return { ...command, options: view.options };
    case "reorder":
      return { ...command, order: view.order };
    case "rename":
      return { ...command, name: who?.name ?? "" };
    case "setHidden":
      return { ...command, hidden: !who?.hidden };
    case "setSide":
      return { ...command, side: who?.side ?? "", neutral: who?.neutral };
    case "note":
      return { ...command, text: "" };
    case "join":
      return { ...command, combatant: { side: usualSide(view, false) } };
    case "passTime":
      // Its fields add up, so a sample in one would be added to what is typed in another.
      return { type: command.type, force: command.force };
    default:
      return command;
  }
}

/** The engine merges options by key, so what a form has cleared must be sent as null. */
function patch(before: unknown, after: unknown): unknown {
  if (after !== asValues(after)) return after ?? null;
  const keys = Object.keys({ ...asValues(before), ...asValues(after) });
  return Object.fromEntries(keys.map((key) => [key, patch(asValues(before)[key], asValues(after)[key])]));
}

/** The command to send for what a form holds. */
export const finished = (view: View, command: Command): Command =>
  command.type === "setOptions" ? { ...command, options: patch(view.options, command.options) as object } : command;

const GEAR: Record<string, string> = { weapon: "weapons", item: "items", ability: "abilities" };

/** A field for helpers offers only those who would help: the actor's allies, or for a reaction the target's. */
export function withHelpers(fields: Field[], view: View, command: Command): Field[] {
  const actor = findIn(view, asValues(command).actor);
  if (!actor) return fields;
  const offered: Record<string, (who: CombatantView) => boolean> = {
    allies: (who) => who.side === actor.side && who !== actor,
    ownSide: (who) => who.side === actor.side,
    enemies: (who) => who.side !== actor.side && !who.neutral,
  };
  return fields.flatMap((field) => {
    const fits = offered[field.among ?? ""];
    if (!fits || field.choices) return [field];
    const able = view.combatants.filter((who) => who.status === "active" && !who.arrives && fits(who));
    return able.length ? [{ ...field, choices: able.map((who) => ({ value: who.id, label: nameOf(who) })) }] : [];
  });
}

/** Gear with no id of its own goes by its name, in lower case and with hyphens. */
const slugs = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** The sheet's entry for the gear that a command uses. */
export function gearOf(view: View, command: Command): Values {
  const given = asValues(command);
  const key = Object.keys(GEAR).find((name) => name in given) ?? "";
  const carried = (asValues(findIn(view, given.actor)?.sheet)[GEAR[key] ?? ""] ?? []) as Item[];
  const wanted = String(given[key]);
  return asValues(
    carried.find(({ id }) => id === wanted) ?? carried.find(({ id, name = "" }) => !id && !slugs.compare(name, wanted)),
  );
}

/** A field that wants the id of some gear offers what the actor carries. */
export function withGear(fields: Field[], game: Game, view: View, command: Command): Field[] {
  const actor = findIn(view, asValues(command).actor);
  const [sheet, names] = [asValues(actor?.sheet), namesFor(game, actor)];
  return fields.map((field) => {
    const carried = sheet[GEAR[field.name] ?? ""] as Item[] | undefined;
    if (!carried || field.choices) return field;
    const choices = carried.map(({ id, name }) => ({
      value: id ?? name ?? "",
      label: shownAs(names, name ?? id ?? ""),
    }));
    return { ...field, type: "choice", or: "text", choices };
  });
}
