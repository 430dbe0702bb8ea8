import { useState } from "preact/hooks";
import { Icon, Problems } from "#ui";
import { useBook } from "../fifth/entry.js";
import { found, labelOf, membersOf, nameOf } from "../names.js";
import { type Choosable, keptFor } from "../store/library.js";
import type { SetupRecord } from "../store/records.js";
import { tell } from "../toast.js";
import { Button, Search } from "../ui.js";
import { say } from "../words.js";
import { Chip } from "./chip.js";
import { howMany, type Picking, plusBlank, plusParty, plusPreset } from "./rows.js";

/** Past this many of the user's own, the rest are found by searching. */
const OWN_SHOWN = 12;

interface Props extends Picking {
  /** Opens the sheet of someone who has just been added. */
  onEdit(index: number): void;
  /** Whether kept parties are offered. */
  parties: boolean;
}

/** Everyone who can be added to a setup with a tap. */
export function Picker({ game, rows, onChange, onEdit, parties }: Props) {
  const [search, setSearch] = useState("");
  const { value: book, problem, fresh } = useBook(game);
  // A game's book holds better than its few presets.
  const presets = (game.presets as Choosable[]).filter(({ own }) => own || !book);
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
          .map((preset) => (
            <Chip
              key={preset.id}
              name={labelOf(preset)}
              help={preset.help}
              own={preset.own}
              count={howMany(rows, preset)}
              onClick={() => onChange(plusPreset(rows, preset))}
            />
          ))}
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
  if (!fresh) return <section aria-busy />;
  return (
    <section class="f-stack">
      <h2>{say("site.setup.who")}</h2>
      {presets.filter(({ own }) => own).length > OWN_SHOWN && (
        <Search label={say("site.setup.search")} value={search} onChange={setSearch} />
      )}
      <h3>{say("site.setup.characters")}</h3>
      {book && <book.Heroes {...{ game, rows, onChange }} />}
      {chips(true)}
      <h3>{say("site.setup.creatures")}</h3>
      {book && <book.Monsters {...{ game, rows, onChange }} />}
      {chips(false)}
      <Problems list={problem && [{ message: say("site.setup.unfetched") }]} />
    </section>
  );
}
