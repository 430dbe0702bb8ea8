import type { Command, Field, Odds } from "fray-engine";
import { percent } from "../base/bits.js";
import { useAnswer } from "../base/hooks.js";
import { nameIn } from "../base/names.js";
import { useSettings } from "../base/root.js";
import { filled, type Table } from "../table/table.js";
import { gearOf } from "./drafts.js";

type Figure = [key: string, chance: { p: number; exact?: string }];

/** What the open question is about, if its game says. */
export const askedFor = ({ game, view }: Table) =>
  game.questions.find(({ kind }) => kind === view.question?.kind)?.role;

/** The chances worth showing, each with the key of what it means. */
function figures(odds: Odds, command: Command, reacting: boolean, saved: boolean): Figure[] {
  if (command.type === "damage") return [["ui.drop", odds.drop]];
  if (odds.kind === "backfire") {
    const p = odds.backfire.reduce((sum, { amount, p }) => sum + (amount > 0 ? p : 0), 0);
    return [["ui.toHurt", { p }]];
  }
  const hurts = odds.meanDamage > 0 || command.type === "attack";
  if (odds.kind === "check" && !saved) return [["ui.succeed", odds.hit]];
  const hit: Figure = [saved ? "ui.failsSave" : reacting ? "ui.toBeHit" : "ui.hit", odds.hit];
  return hurts ? [hit, [reacting ? "ui.toDrop" : "ui.drop", odds.drop]] : [hit];
}

interface Props {
  table: Table;
  command: Command;
  fields?: Field[];
  /** One of the command's several targets. */
  against?: string;
}

/** The odds of a command, small enough to sit in the button that sends it. */
export function Chances({ table, command, fields, against }: Props) {
  const { say, language } = useSettings();
  const { port, view } = table;
  const { value: whole, fresh } = useAnswer<Odds>(JSON.stringify([view.revision, command]), async () =>
    port.odds(await filled(port, command, fields)),
  );
  // Each of several targets reacts in turn, and wants their own odds.
  const odds = against ? whole?.targets?.[against] : (whole?.targets?.[view.question?.by ?? ""] ?? whole);
  const rescuer = odds?.target !== (against ?? command.target) && nameIn(view, odds?.target);
  const saved = command.type !== "attack" && !!gearOf(view, command).save;
  const reacting = askedFor(table) === "defense";
  return (
    // Until the answer comes, the last one only holds its place.
    <span class="f-chances" data-stale={!fresh || undefined}>
      {odds &&
        figures(odds, command, reacting, saved).map(([key, { p, exact }]) => (
          <span key={key} title={exact}>
            <b>{percent(p)}</b> {say(key)}{" "}
          </span>
        ))}
      {/* A defense may halve a blow without making it any less likely. */}
      {reacting && !!odds?.meanDamage && (
        <span>
          <b>{odds.meanDamage.toLocaleString(language?.language ?? "en", { maximumFractionDigits: 1 })}</b>{" "}
          {say("ui.meanDamage")}
        </span>
      )}
      {rescuer && <i>{say("ui.takenBy", { name: rescuer })}</i>}
    </span>
  );
}
