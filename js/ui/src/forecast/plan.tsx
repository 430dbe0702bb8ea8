import type { Field, Game, View } from "fray-engine";
import { nameOf } from "../base/names.js";
import { type Problem, without } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { withSides } from "../sheet/combatant-form.js";
import { FieldsForm } from "../sheet/form.js";
import type { Plan } from "../table/forecaster.js";

interface Props {
  game: Game;
  view: View;
  plan: Plan;
  onPlan(plan: Plan): void;
  /** Why the engine refused the plan. */
  problems: Problem[];
}

/** The tactics, and who goes first in a fight that has not begun. */
export function PlanForm({ game, view, plan, onPlan, problems }: Props) {
  const say = useSay();
  const sides = view.combatants.map(({ side }) => side);
  const people = view.combatants.map((who) => ({ value: who.id, label: nameOf(who) }));
  // With choices, a folded row says "Bandit 1" and not its id.
  const peopled = (field: Field): Field =>
    field.type === "combatant" ? { ...field, choices: people } : { ...field, item: field.item && peopled(field.item) };
  const part = (name: string, label: string, fields: Field[]): Field => ({
    name,
    label,
    type: "object",
    fields: withSides(without(fields, "dice", "force").map(peopled), sides, game.names),
  });
  const begin = game.commands.find(({ type }) => type === "begin");
  const tactics: Field = {
    name: "tactics",
    label: say("ui.forecast.tactics"),
    type: "list",
    help: say("ui.forecast.tacticsHelp"),
    item: part("row", say("ui.forecast.row"), game.tactics),
  };
  return (
    <FieldsForm
      fields={begin && !view.begun ? [tactics, part("begin", say("ui.forecast.begin"), begin.fields)] : [tactics]}
      value={plan}
      onChange={onPlan}
      problems={problems}
    />
  );
}
