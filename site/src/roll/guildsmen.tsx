// The roller for a check, which only Guildsmen has.

import type { Command, Difficulty, Fight, Setup } from "fray-engine";
import { FieldsForm, useSay } from "fray-engine/ui/preact";
import { useMemo } from "preact/hooks";
import { Chart, signed } from "#ui";
import { fray, gameOf, tried, using } from "../engine.js";
import { say } from "../words.js";
import { RulesNote, useHouseRules } from "./house-rules.js";
import { useRemembered } from "./remembered.js";
import { type Edge, Edges, modifierField, points, toSucceed, typedNumber } from "./rollers.js";
import { RollButton, Stage, useRoll } from "./stage.js";

/** A check belongs to someone in a fight, so this lends it a blank character for a moment. */
function withSomeone<T>(options: Setup["options"], work: (fight: Fight) => T): T {
  const you = { id: "you", side: "party", player: true, sheet: { stats: { luck: 0 } } };
  return using(fray.start({ rules: "guildsmen", options, combatants: [you] }), work);
}

export function Check() {
  const [values, setValues] = useRemembered<{ modifier?: number; difficulty?: Difficulty | number }>("check", () => ({
    difficulty: "average",
  }));
  const [edge, setEdge] = useRemembered<Edge>("check edge", () => "plain");
  const house = useHouseRules("guildsmen");
  const sayUI = useSay();
  const [last, record] = useRoll();
  const check = gameOf("guildsmen").commands.find(({ type }) => type === "check");
  const fields = [
    modifierField(),
    ...(check?.fields ?? [])
      .filter(({ name }) => name === "difficulty")
      .map((field) => ({ ...field, help: undefined, advanced: false })),
  ];
  const command: Command = {
    type: "check",
    actor: "you",
    with: "luck",
    ...values,
    ...(edge === "plain" ? {} : { [edge]: true }),
  };
  const { value: odds, problems } = useMemo(
    () => tried(() => (house.mistake ? undefined : withSomeone(house.options, (fight) => fight.odds(command)))),
    [values, edge, house.options],
  );
  // The totals that succeed are the highest ones, as many as add up to the engine's chance.
  let rest = 1;
  const goal = odds?.totals?.find(({ p }) => {
    rest -= p;
    return rest + p <= odds.hit.p + 1e-9;
  });
  const roll = () => {
    const event = withSomeone(house.options, (fight) =>
      fight.do(command).events.findLast((each) => each.type === "roll"),
    );
    if (!event) return;
    const modifier = typedNumber(values.modifier ?? 0);
    // Under a house rule, disadvantage is a number and not a second roll.
    const penalty = (event.modifiers ?? []).reduce((sum, { amount }) => sum + amount, -modifier);
    record(
      say("site.roll.checkName", {
        modifier: signed(modifier),
        against: event.against,
        edge,
        penalty: penalty ? signed(penalty) : undefined,
      }),
      event,
      event.degree && sayUI(`ui.degree.${event.degree}`),
    );
  };
  return (
    <>
      <Stage roll={last} hint={say("site.roll.checkHint")} />
      {odds && (
        <Chart
          label={say("site.roll.chart")}
          points={points(odds.totals)}
          goal={goal?.total ?? Infinity}
          mark={last?.total}
        />
      )}
      <FieldsForm fields={fields} value={values} onChange={setValues} problems={problems} />
      <Edges value={edge} onChange={setEdge} />
      <RulesNote {...house} />
      <RollButton onClick={roll} disabled={!odds} note={odds && toSucceed(odds.hit.p)} />
    </>
  );
}
