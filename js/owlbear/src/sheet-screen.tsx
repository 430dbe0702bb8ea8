import type { Combatant, Engine, Game, Options } from "fray-engine";
import { CombatantForm } from "fray-engine/ui/preact";
import { useState } from "preact/hooks";
import { under } from "#ui";
import { SheetPage } from "../../shared/sheet-page.js";
import type { Room } from "./room.js";
import { type Entrant, isPlayers, type Kept, keptFields, picked, tokenName, usualSide, writeSheets } from "./tokens.js";
import { language, say } from "./words.js";

interface Props {
  room: Room;
  engine: Engine;
  game: Game;
  options: Options;
  entrant: Entrant;
  entrants: Entrant[];
  close(): void;
}

/** Edits what a token brings to a fight of one game. */
export function SheetScreen({ room, engine, game, options, entrant, entrants, close }: Props) {
  const { token, kind, combatant } = entrant;
  const [draft, setDraft] = useState<Combatant>({ ...combatant, name: kind });
  const [forAll, setForAll] = useState(false);
  const alike = entrants.filter((other) => other.kind === kind);
  const setup = { rules: game.id, options, combatants: [draft] };
  const problems = under(engine.check(setup, { language: language() }), "combatants.0");
  const omit = game.combatant.map(({ name }) => name).filter((name) => !["name", ...keptFields].includes(name));
  const sides = [...new Set([usualSide(true), usualSide(false), ...entrants.map((other) => other.combatant.side)])];

  // A preset brings its numbers, and the token stays who it is.
  function change(next: Combatant) {
    const preset = next.sheet !== draft.sheet && game.presets.find(({ name }) => name === next.name);
    const fromPreset = preset && JSON.stringify(preset.sheet) === JSON.stringify(next.sheet);
    if (!fromPreset) return setDraft(next);
    const player = preset.player || isPlayers(room, token);
    const side = draft.side === usualSide(draft.player) ? usualSide(player) : draft.side;
    setDraft({ ...next, name: draft.name, player, side });
  }

  async function save() {
    const ids = (forAll ? alike : [entrant]).map((each) => each.token.id);
    // What follows from the token's owner is not stored, so that it changes with the owner.
    const owned = isPlayers(room, token);
    const kept: Kept = picked({
      ...draft,
      sheet: draft.sheet ?? {},
      player: !!draft.player === owned ? undefined : !!draft.player,
      side: draft.side === usualSide(owned || draft.player) ? undefined : draft.side,
    });
    await room.edit(ids, (each) =>
      writeSheets(each, { name: draft.name === tokenName(each) ? undefined : draft.name, [game.id]: kept }),
    );
    close();
  }

  const controls = (
    <>
      {alike.length > 1 && (
        <label class="f-check">
          <input type="checkbox" checked={forAll} onChange={(event) => setForAll(event.currentTarget.checked)} />
          {say("owlbear.forAll", { count: alike.length })}
        </label>
      )}
      <button type="button" class="f-button" onClick={close}>
        {say("owlbear.cancel")}
      </button>
    </>
  );
  return (
    <SheetPage {...{ game, problems, controls, save }}>
      {(shown) => (
        <>
          <h2 dir="auto">{combatant.name}</h2>
          <CombatantForm {...{ game, omit, sides }} value={draft} onChange={change} problems={shown} />
        </>
      )}
    </SheetPage>
  );
}
