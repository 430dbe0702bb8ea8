import type { Field, Game } from "fray-engine";
import { asValues } from "#ui";
import { say } from "../words.js";

/** The fields of a combatant, with its sheet. */
export const memberFields = (game: Game): Field[] => [
  ...game.combatant,
  { name: "sheet", label: say("site.sheet"), type: "object", fields: game.sheet },
];

const part = (name: string, type: Field["type"], more?: Partial<Field>): Field => ({
  name,
  type,
  label: name,
  ...more,
});

/** As much of a cue's shape as its form relies on. */
const CUES = part("cues", "list", {
  item: part("cue", "object", {
    fields: [
      ...[part("name", "text"), part("goal", "boolean"), part("repeat", "boolean")],
      part("when", "object", {
        fields: [
          ...[part("round", "integer"), part("down", "list"), part("up", "list")],
          ...[part("wounded", "map"), part("losses", "map"), part("inside", "map")],
        ],
      }),
      part("do", "list", { item: part("command", "map") }),
    ],
  }),
});

/** The parts of a setup that the editor has forms for. */
export const setupFields = (game: Game): Field[] => [
  { name: "options", label: say("site.rules"), type: "object", fields: game.options },
  {
    name: "combatants",
    label: say("site.combatants"),
    type: "list",
    item: { name: "combatant", label: say("site.combatant"), type: "object", fields: memberFields(game) },
  },
];

const OUTSIDE_FORMS = ["rules", "seed", "roller", "clock", "apart", "$schema"];

/** All that a setup can hold. */
export function wholeSetup(game: Game): Field {
  const plain = OUTSIDE_FORMS.map((name): Field => {
    // A setup's roller has the choices of a combatant's.
    const like = game.combatant.find((field) => field.name === name);
    return like ?? { name, label: name, type: ["clock", "apart"].includes(name) ? "integer" : "text" };
  });
  const map = game.commands.find(({ type }) => type === "setMap")?.fields.slice(0, 1) ?? [];
  return {
    name: "setup",
    label: "",
    type: "object",
    fields: [...plain, ...map, part("starts", "map"), ...setupFields(game), CUES],
  };
}

/** Whether the forms can show a value as it is written, right or wrong: every key spelt as its field is. */
export function fits(value: unknown, field: Pick<Field, "fields" | "item" | "type">): boolean {
  switch (field.type) {
    case "json":
      return true;
    case "boolean":
      return typeof value === "boolean";
    case "point":
    case "spot":
    case "list":
      return Array.isArray(value) && value.every((each) => fits(each, field.item ?? { type: "text" }));
    case "map":
      return value === asValues(value);
    case "object": {
      // A condition's traits are described without their fields.
      const known = ([key, each]: [string, unknown]) =>
        !field.fields?.length || field.fields.some((inner) => inner.name === key && fits(each, inner));
      return value === asValues(value) && Object.entries(asValues(value)).every(known);
    }
    default:
      return typeof value !== "object";
  }
}
