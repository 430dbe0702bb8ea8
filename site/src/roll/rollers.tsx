import type { Distribution, Field } from "fray-engine";
import { FieldsForm } from "fray-engine/ui/preact";
import { useMemo } from "preact/hooks";
import { Chart, Problems, percent, Segments } from "#ui";
import { fray, tried } from "../engine.js";
import { Button } from "../ui.js";
import { figure, say } from "../words.js";
import { useRemembered } from "./remembered.js";
import { RollButton, Stage, useRoll } from "./stage.js";

export type Edge = "disadvantage" | "plain" | "advantage";
const EDGES: Edge[] = ["disadvantage", "plain", "advantage"];

export const Edges = (props: { value: Edge; onChange(edge: Edge): void }) => (
  <Segments
    {...props}
    label={say("site.roll.edge")}
    options={EDGES.map((edge) => [edge, say("site.roll.edges", { edge })])}
  />
);

export const modifierField = (): Field => ({
  name: "modifier",
  label: say("site.roll.modifier"),
  type: "integer",
  default: 0,
});
export const points = (totals: Distribution["totals"] = []) => totals.map(({ total, p }) => ({ x: total, p }));
/** A number as people type it, with a real minus sign or a dash. */
export const typedNumber = (value: number | string) =>
  Number(
    String(value)
      .normalize("NFKC")
      .replace(/[−–—]/, "-")
      .replace(/^\s*([+-])\s+/, "$1"),
  );
export const toSucceed = (p: number) => say("site.roll.succeed", { chance: percent(p) });

export function D20() {
  const [values, setValues] = useRemembered<{ modifier?: number | string; goal?: number | string }>("d20", () => ({}));
  const [edge, setEdge] = useRemembered<Edge>("d20 edge", () => "plain");
  const [last, record] = useRoll();
  const [modifier, goal] = [typedNumber(values.modifier ?? 0), typedNumber(values.goal ?? 10)];
  const problems = Object.entries({ modifier, goal }).flatMap(([path, value]) =>
    Number.isInteger(value) ? [] : [{ path, message: say("site.roll.whole") }],
  );
  const notation =
    { plain: "d20", advantage: "2d20kh1", disadvantage: "2d20kl1" }[edge] +
    (modifier ? `${modifier > 0 ? "+" : ""}${modifier}` : "");
  const { value: spread, problems: refused } = useMemo(
    () => tried(() => (problems.length ? undefined : fray.distribution(notation))),
    [notation, problems.length],
  );
  const chance = spread && 1 - spread.totals.reduce((sum, { total, p }) => sum + (total < goal ? p : 0), 0);
  const roll = () => {
    const rolled = fray.roll(notation);
    record(
      say("site.roll.d20Name", { notation, goal }),
      rolled,
      say(rolled.total >= goal ? "site.roll.success" : "site.roll.fail"),
    );
  };
  return (
    <>
      <Stage roll={last} hint={say("site.roll.d20Hint")} />
      {spread && <Chart label={say("site.roll.chart")} points={points(spread.totals)} goal={goal} mark={last?.total} />}
      <FieldsForm
        fields={[modifierField(), { name: "goal", label: say("site.roll.goal"), type: "integer", default: 10 }]}
        value={values}
        onChange={setValues}
        problems={[...problems, ...refused]}
      />
      <Edges value={edge} onChange={setEdge} />
      <RollButton onClick={roll} disabled={!spread} note={chance !== undefined && toSucceed(+chance.toFixed(9))} />
    </>
  );
}

const QUICK = ["d4", "d6", "d8", "d10", "d12", "d%", "2d6", "4d6kh3"];

export function Notation() {
  const [notation, setNotation] = useRemembered("notation", () => "2d6");
  const [last, record] = useRoll();
  const { value: spread, problems } = useMemo(() => tried(() => fray.distribution(notation)), [notation]);
  // Dice too many to chart exactly can still be rolled.
  const rollable = useMemo(() => !!spread || !!tried(() => fray.roll(notation)).value, [notation]);
  const roll = () => rollable && record(notation.trim(), fray.roll(notation));
  return (
    <>
      <Stage roll={last} hint={say("site.roll.diceHint")} />
      {spread && (
        <Chart
          label={say("site.roll.spread", {
            min: spread.min,
            max: spread.max,
            open: spread.cutOff ? "yes" : "no",
            mean: figure(spread.mean, 0, 2),
          })}
          points={points(spread.totals)}
          mark={last?.total}
        />
      )}
      <label class="f-field">
        <span>{say("site.roll.notation")}</span>
        <input
          type="text"
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={notation}
          aria-invalid={!rollable}
          onInput={(event) => setNotation(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && roll()}
        />
      </label>
      <Problems list={problems} />
      <div class="quick">
        {QUICK.map((dice) => (
          <Button key={dice} onClick={() => setNotation(dice)}>
            {dice}
          </Button>
        ))}
      </div>
      <RollButton onClick={roll} disabled={!rollable} />
    </>
  );
}
