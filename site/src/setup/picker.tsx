import type { Game } from "fray-engine";
import { useState } from "preact/hooks";
import { Icon } from "#ui";
import { found, labelOf, membersOf, nameOf } from "../names.js";
import { type Choosable, keptFor } from "../store/library.js";
import type { SetupRecord } from "../store/records.js";
import { tell } from "../toast.js";
import { Button, Search } from "../ui.js";
import { say } from "../words.js";
import { howMany, plusBlank, plusParty, plusPreset, type Row } from "./rows.js";

/** Past this many of the user's own, the rest are found by searching. */
const OWN_SHOWN = 12;

interface Props {
  game: Game;
  rows: Row[];
  onChange(rows: Row[], clock?: number): void;
  /** Opens the sheet of someone who has just been added. */
  onEdit(index: number): void;
  /** Whether kept parties are offered. */
  parties: boolean;
}

/** Everyone who can be added to a setup with a tap. */
export function Picker({ game, rows, onChange, onEdit, parties }: Props) {
  const [search, setSearch] = useState("");
  const presets = game.presets as Choosable[];
  const addParty = (party: SetupRecord) => {
    const { rows: all, left } = plusParty(rows, party);
    onChange(all, party.setup.clock);
    if (left.length) tell(say("site.setup.hereAlready", { names: left.map((who) => nameOf(game, who)) }));
  };
  const chips = (player: boolean) => {
    const matching = presets.filter((preset) => preset.player === player && found(search, labelOf(preset)));
    const blank = say(player ? "site.setup.newCharacter" : "site.setup.newCreature");
    const groups = (parties ? keptFor("party", game.id) : []).filter(({ name, setup }) => {
      const members = membersOf(setup);
      return members.length > 0 && members.some((who) => who.player) === player && found(search, name);
    });
    return (
      <div class="chips">
        {groups.map((party) => (
          <Button key={party.id} label={say("site.add", { name: party.name })} onClick={() => addParty(party)}>
            <Icon name="book" /> <bdi>{party.name}</bdi>
          </Button>
        ))}
        {matching
          .filter((preset, i) => !preset.own || i < OWN_SHOWN)
          .map((preset) => {
            const count = howMany(rows, preset);
            return (
              <button
                key={preset.id}
                type="button"
                class={`f-button ${preset.own ? "own" : ""}`}
                title={preset.help}
                aria-label={`${say("site.add", { name: labelOf(preset) })}${count ? ` ${count}` : ""}`}
                onClick={() => onChange(plusPreset(rows, preset))}
              >
                <bdi>{labelOf(preset)}</bdi> {count > 0 && <span class="count">{count}</span>}
              </button>
            );
          })}
        <Button
          kind="quiet"
          onClick={() => {
            onChange(plusBlank(rows, blank, player));
            onEdit(rows.length);
          }}
        >
          <Icon name="plus" /> {blank}
        </Button>
      </div>
    );
  };
  return (
    <section class="f-stack">
      <h2>{say("site.setup.who")}</h2>
      {presets.filter(({ own }) => own).length > OWN_SHOWN && (
        <Search label={say("site.setup.search")} value={search} onChange={setSearch} />
      )}
      <h3>{say("site.setup.characters")}</h3>
      {chips(true)}
      <h3>{say("site.setup.creatures")}</h3>
      {chips(false)}
    </section>
  );
}
