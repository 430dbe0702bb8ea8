import { classes, hero } from "fray-engine/fifth";
import { useMemo, useState } from "preact/hooks";
import { countOf } from "../names.js";
import { Chip } from "../setup/chip.js";
import { type Picking, plusEntry } from "../setup/rows.js";
import { Select } from "../ui.js";
import { language } from "../words.js";
import { asMade, LEVELS, levelled } from "./party.js";
import { say } from "./words.js";

/** A level, and a button for each class. They may be picked in either order. */
export function Heroes({ rows, onChange }: Picking) {
  const [picked, setPicked] = useState(1);
  const made = useMemo(() => rows.map(({ who }) => asMade(who)), [rows]);
  // The level follows the heroes, so that Undo and a reload show theirs.
  const level = made.findLast(Boolean)?.level ?? picked;
  const named = classes
    .map((id) => ({ id, name: say(`codex.class.${id}`) }))
    .sort((a, b) => a.name.localeCompare(b.name, language));
  const relevel = (next: string) => {
    setPicked(Number(next));
    onChange(levelled(rows, level, Number(next)));
  };
  return (
    <>
      <Select
        label={say("codex.level")}
        value={String(level)}
        options={LEVELS.map((n) => [String(n), say("codex.levelOf", { n })])}
        onChange={relevel}
      />
      <div class="chips">
        {named.map(({ id, name }) => (
          <Chip
            key={id}
            name={name}
            count={rows.reduce((sum, { who }, i) => sum + (made[i]?.class === id ? countOf(who) : 0), 0)}
            onClick={() => onChange(plusEntry(rows, { ...hero({ class: id, level }), name }))}
          />
        ))}
      </div>
    </>
  );
}
