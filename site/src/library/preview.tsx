import type { Choice, Field } from "fray-engine";
import type { Column, Spreadsheet } from "fray-engine/spreadsheet";
import { asValues, Fold, Problems, without } from "#ui";
import { gameOf } from "../engine.js";
import { memberFields } from "../setup/fields.js";
import { Select } from "../ui.js";
import { say } from "../words.js";

/** A long file's first rows and mistakes are enough to see whether it was understood. */
const MOST_SHOWN = 50;
const SKIP = "-";

interface Props {
  sheet: Spreadsheet;
  fields: Choice[];
  onAssign(column: number, field: string | null): void;
}

function Assign({ column, fields, onAssign }: Omit<Props, "sheet"> & { column: Column }) {
  const { index, letter, header, sample, status, field, label, candidates } = column;
  const open = status === "unknown" || status === "ambiguous";
  const own =
    field && !fields.some(({ value }) => value === field) ? [{ value: field, label: label ?? field }] : candidates;
  const choices = [...own, ...fields.filter(({ value }) => !own.some((each) => each.value === value))];
  return (
    <Select
      titled
      label={say("site.sheets.column", { letter, header, sample: sample?.slice(0, 30) || null })}
      value={field ?? (open ? "" : SKIP)}
      onChange={(picked) => onAssign(index, picked === SKIP ? null : picked || null)}
      options={[
        ...(open ? [["", say("site.sheets.choose")] as [string, string]] : []),
        [SKIP, say("site.sheets.skip")],
        ...choices.map(({ value, label }): [string, string] => [value, label]),
      ]}
    />
  );
}

/** One of a list: "bite (Damage 1d8)". */
function itemGist(value: unknown, field: Field | undefined): string {
  if (!field?.fields) return plain(value, field);
  const title = field.fields.find(({ name, required }) => name === "name" || required);
  const name = title && asValues(value)[title.name];
  const rest = gist(value, without(field.fields, title?.name ?? "")).join(", ");
  return [name && plain(name, title), rest && `(${rest})`].filter(Boolean).join(" ");
}

const plain = (value: unknown, field: Field | undefined) =>
  field?.choices?.find((choice) => choice.value === value)?.label ?? String(value);

/** What was read into some fields, by their labels: "Health 24 · Weapons bite (Damage 1d8), claw". */
function gist(values: unknown, fields: Field[] = []): string[] {
  return fields.flatMap((field) => {
    const value = asValues(values)[field.name];
    const { label } = field;
    if (value === undefined) return [];
    if (field.fields) return gist(value, field.fields);
    if (typeof value === "boolean") return `${label} ${value ? "✓" : "✗"}`;
    if (typeof value !== "object") return `${label} ${plain(value, field)}`;
    const items = Array.isArray(value)
      ? value.map((item) => itemGist(item, field.item))
      : Object.entries(asValues(value)).map((pair) => pair.join(" "));
    return `${label} ${items.join(", ")}`;
  });
}

/** What was read, before anything is kept: the columns in doubt, the bad cells, and the rows. */
export function Preview(props: Props) {
  const { rules, columns, rows, problems } = props.sheet;
  const shown = without(memberFields(gameOf(rules)), "name");
  const doubtful = columns.filter(({ status }) => status !== "matched");
  const matched = columns.filter(({ status }) => status === "matched");
  const assign = (column: Column) => <Assign key={column.index} {...props} column={column} />;
  const bad = problems.slice(0, MOST_SHOWN).map(({ row, cell, header, message }) => ({
    message: cell
      ? say("site.sheets.badCell", { row, column: cell.replace(/\d+$/, ""), header, message })
      : say("site.sheets.badRow", { row, message }),
  }));
  return (
    <>
      {doubtful.length > 0 && <h3>{say("site.sheets.doubtful")}</h3>}
      {doubtful.map(assign)}
      {matched.length > 0 && (
        <Fold title={say("site.sheets.matched", { count: matched.length })}>{matched.map(assign)}</Fold>
      )}
      <Problems list={bad} />
      {problems.length > MOST_SHOWN && (
        <small>{say("site.sheets.moreBad", { count: problems.length - MOST_SHOWN })}</small>
      )}
      <ul class="rows" aria-label={say("site.sheets.rows")}>
        {rows.slice(0, MOST_SHOWN).map(({ row, name, combatant }) => (
          <li key={row}>
            <div>
              <bdi>{name}</bdi>{" "}
              <small class={combatant ? "" : "bad"}>
                {combatant ? gist(combatant, shown).join(" · ") : say("site.sheets.leftOut", { row })}
              </small>
            </div>
          </li>
        ))}
      </ul>
      {rows.length > MOST_SHOWN && <small>{say("site.sheets.moreRows", { count: rows.length - MOST_SHOWN })}</small>}
    </>
  );
}
