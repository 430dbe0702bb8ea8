import { classes, hero, monsters } from "fray-engine/fifth";
import type { Duellist } from "../roll/duel.js";
import { LEVELS } from "./party.js";
import { say } from "./words.js";

/** Every hero and monster, for one blow. */
export function duellists(): Duellist[] {
  const heroes = classes.flatMap((id) =>
    LEVELS.map((level) => {
      const name = say(`codex.class.${id}`);
      const label = `${name} · ${say("codex.levelOf", { n: level })}`;
      return { ...hero({ class: id, level }), id: `${id} ${level}`, name, label };
    }),
  );
  const foes = monsters.map((monster) => ({ ...monster, id: `book ${monster.name}`, label: monster.name }));
  return [...heroes, ...foes].map((one) => ({ player: false, help: "", credit: "", own: true, ...one }) as Duellist);
}
