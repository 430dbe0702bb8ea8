import type { Choice, Cue, Field } from "fray-engine";
import { Problems } from "../base/bits.js";
import { asValues, besides, type Problem, put, under } from "../base/paths.js";
import { useSay } from "../base/root.js";
import { FieldsForm, type FormProps } from "../sheet/form.js";
import { Clause, including, More } from "./blanks.js";
import type { Cast } from "./people.js";

const KINDS = ["round", "down", "up", "wounded", "losses", "inside"] as const;
type Kind = (typeof KINDS)[number];

/** What a cue waits for. */
export function When({ value, onChange, problems = [], cast }: FormProps<Cue["when"]> & { cast: Cast }) {
  const say = useSay();
  const set = (kind: Kind, now: unknown) => onChange(put(value, kind, now));
  const title = (kind: Kind) => say(`ui.cue.when.${kind}`);
  const offered = (kind: Kind) => (kind === "losses" ? cast.sides : cast.people);
  const unnamed = (kind: Kind) => offered(kind).filter((one) => !(one.value in asValues(value[kind])));

  const plain = (kind: Kind, field: Partial<Field>, blank: unknown) =>
    kind in value && (
      <Clause title={title(kind)} remove={() => set(kind, undefined)}>
        <FieldsForm
          fields={[{ name: kind, ...field } as Field]}
          value={{ [kind]: value[kind] }}
          onChange={(now) => set(kind, now[kind] ?? blank)}
          problems={problems.filter(({ path }) => path?.startsWith(kind))}
        />
      </Clause>
    );
  const ticks = (kind: "down" | "up") =>
    plain(kind, { type: "list", label: say("ui.cue.allOf"), choices: including(cast.people, value[kind] ?? []) }, []);
  const shares = (kind: "wounded" | "losses" | "inside") => {
    const all = Object.entries(value[kind] ?? {});
    const keep = (now: [string, unknown][]) => set(kind, now.length ? Object.fromEntries(now) : undefined);
    const measure: Field =
      kind === "inside"
        ? {
            name: "is",
            type: "choice",
            label: say("ui.cue.zone"),
            choices: including(
              cast.zones,
              all.map(([, zone]) => zone),
            ),
            required: true,
          }
        : { name: "is", type: "integer", label: say("ui.cue.percent"), min: 1, max: 100 };
    return all.map(([of, is], at) => (
      <Clause key={at} title={title(kind)} remove={() => keep(all.toSpliced(at, 1))}>
        <Share
          label={say(kind === "losses" ? "ui.cue.side" : "ui.cue.who")}
          choices={including(
            offered(kind).filter((one) => one.value === of || unnamed(kind).includes(one)),
            [of],
          )}
          measure={measure}
          value={{ of: of || undefined, is }}
          onChange={(now) => keep((all as [string, unknown][]).with(at, [now.of ?? "", now.is ?? ""]))}
          problems={under(problems, kind).filter(({ path }) => path === of)}
        />
      </Clause>
    ));
  };
  const add = (kind: Kind) => {
    if (kind === "round") return set(kind, 2);
    const first = unnamed(kind)[0]?.value ?? "";
    return set(
      kind,
      kind === "down" || kind === "up"
        ? []
        : { ...value[kind], [first]: kind === "inside" ? cast.zones[0]?.value : 50 },
    );
  };
  const open = KINDS.filter((kind) => !(kind in value) || (!Array.isArray(value[kind]) && kind !== "round")).filter(
    (kind) => kind !== "inside" || cast.zones.length,
  );
  return (
    <fieldset class="f-stack f-blanks">
      <legend>{say("ui.cue.when")}</legend>
      <Problems list={besides(problems, [...KINDS])} />
      {plain("round", { type: "integer", label: say("ui.cue.round"), min: 1 }, "")}
      {ticks("down")}
      {ticks("up")}
      {shares("wounded")}
      {shares("losses")}
      {shares("inside")}
      <More
        label={say("ui.cue.moreWhen")}
        kinds={open.map((kind) => ({ value: kind, label: title(kind) }))}
        add={(kind) => add(kind as Kind)}
      />
    </fieldset>
  );
}

function Share(props: FormProps<{ of?: string; is?: unknown }> & { label: string; choices: Choice[]; measure: Field }) {
  const { label, choices, measure, problems = [] } = props;
  const fields: Field[] = [{ name: "of", type: "choice", label, choices, required: true }, measure];
  return <FieldsForm {...props} fields={fields} problems={problems.map(({ message }): Problem => ({ message }))} />;
}
