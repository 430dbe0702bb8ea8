import type { Combatant, Game, Setup } from "fray-engine";
import type { Problem } from "fray-engine/ui/preact";
import { useMemo } from "preact/hooks";
import { conditionLabel, explain, IconButton, Meter, under } from "#ui";
import { viewOf } from "../engine.js";
import { bySide, countOf, membersOf, nameOf, partySide, sameSide, wordLabel } from "../names.js";
import { Button } from "../ui.js";
import { say } from "../words.js";
import { memberFields } from "./fields.js";
import type { Row } from "./rows.js";

interface Props {
  game: Game;
  setup: Setup;
  rows: Row[];
  problems: Problem[];
  onKeep?(indexes: number[]): void;
  onEdit(index: number): void;
  recount(index: number, by: number): void;
}

/** Everyone in a setup, side by side, with the wounds and conditions that they bring. */
export function Sides({ game, setup, rows, problems, onKeep, onEdit, recount }: Props) {
  const members = membersOf(setup);
  const hurt = useMemo(() => (problems.length ? [] : viewOf(setup).combatants.filter(({ damage }) => damage)), [setup]);
  const row = (i: number) => {
    const who = members[i] as Combatant;
    const name = nameOf(game, who);
    const [mistake] = under(problems, `combatants.${i}`);
    const wounded = hurt.find((one) => (who.id ? one.id === who.id : one.name === who.name));
    const notes = [
      rows[i]?.origin.creature && say("site.yours"),
      who.hidden && say("site.setup.hidden"),
      who.arrives && say("site.setup.arrives", { round: who.arrives }),
      who.status && who.status !== "active" && say("site.status", { status: who.status }),
      ...(who.conditions ?? []).map(({ condition }) => conditionLabel(game, condition)),
      say("site.setup.editSheet"),
    ];
    const several = countOf(who) > 1;
    return (
      <li key={i}>
        <button type="button" onClick={() => onEdit(i)}>
          <bdi>{name}</bdi> {wounded && <Meter game={game} who={wounded} />}
          <small class={mistake && "bad"}>
            {mistake ? explain(mistake, memberFields(game)) : notes.filter(Boolean).join(" · ")}
          </small>
        </button>
        <IconButton
          icon={several ? "minus" : "bin"}
          label={say(several ? "site.setup.fewer" : "site.setup.remove", { name })}
          onClick={() => recount(i, -1)}
        />
        <b>{countOf(who)}</b>
        <IconButton icon="plus" label={say("site.setup.more", { name })} data-repeats onClick={() => recount(i, 1)} />
      </li>
    );
  };
  const party = partySide(members);
  return bySide(members.map(({ side }, index) => ({ side, index }))).map(([side, theirs], n) => {
    const indexes = theirs.map(({ index }) => index);
    const label = wordLabel(game, side) || say("site.setup.noSide");
    return (
      <section key={side} class={`side f-side${party && sameSide(side, party) ? 0 : Math.max(1, n % 4)}`}>
        <div class="f-line">
          <h2 dir="auto">{label}</h2>
          {onKeep && (
            <Button kind="quiet" label={say("site.keep.side", { side: label })} onClick={() => onKeep(indexes)}>
              {say("site.keep")}
            </Button>
          )}
        </div>
        <ul class="rows">{indexes.map(row)}</ul>
      </section>
    );
  });
}
