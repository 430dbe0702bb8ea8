import type { Action, Combatant, Command, Field, FrayEvent, Game, Odds, Rules, Setup } from "fray-engine";
import { FieldsForm, Log } from "fray-engine/ui/preact";
import { useMemo, useState } from "preact/hooks";
import { Chart, Fold, gist, Problems, percent, under, without } from "#ui";
import { fray, games, tried } from "../engine.js";
import { useBook } from "../fifth/entry.js";
import { labelOf, nameOf, wordLabel } from "../names.js";
import { same } from "../same.js";
import { type Choosable, withCreatures } from "../store/library.js";
import { Select } from "../ui.js";
import { figure, say } from "../words.js";
import { ATTACKER, blowsOf, DEFENDER, duel, duellist, everyoneFor, strike } from "./duel.js";
import { RulesNote, useHouseRules } from "./house-rules.js";
import { useRemembered } from "./remembered.js";
import { RollButton, useRoll } from "./stage.js";

export function AnyBlow() {
  const [rules, setRules] = useRemembered("blow", () => games[0]?.id as Rules);
  return <Blow key={rules} game={withCreatures(rules)} onGame={setRules} />;
}

function Figures({ odds }: { odds: Odds }) {
  return (
    <>
      <p class="figures">
        <span>
          <b>{percent(odds.hit.p)}</b> {say("site.blow.hit")}
        </span>
        <span>
          <b>{percent(odds.drop.p)}</b> {say("site.blow.drop")}
        </span>
        <span>
          <b>{figure(odds.meanDamage, 1)}</b> {say("site.blow.average")}
        </span>
      </p>
      <Chart label={say("site.blow.chart")} points={odds.damage.map(({ amount, p }) => ({ x: amount, p }))} goal={1} />
    </>
  );
}

/** One of the two: whom the list shows, and their sheet as it has been edited since. */
interface Corner {
  picked: string;
  /** As they were when they were picked. */
  kept: Combatant;
  who: Combatant;
}

function corner(preset: Choosable, id: string): Corner {
  const who = duellist(preset, id);
  return { picked: preset.id, kept: who, who };
}

/** The Library has the last word: one who has changed there is picked afresh, and one who is gone gives way to `usual`. */
function upToDate(was: Corner | undefined, id: string, everyone: Choosable[], usual: Choosable): Corner {
  const now = corner(everyone.find((one) => one.id === was?.picked) ?? usual, id);
  return was?.picked === now.picked && same(was.kept, now.kept) ? was : now;
}

const weaponOf = ({ command }: Action) => ("weapon" in command && command.weapon) || "";

/** Whether a field brings in someone besides the two who are there. */
const namesOthers = ({ among, fields = [] }: Field) => !!among || fields.some(({ type }) => type === "combatant");

function Blow({ game, onGame }: { game: Game; onGame(rules: Rules): void }) {
  const book = useBook(game).value;
  const inBook = useMemo(() => book?.duellists() ?? [], [book]);
  const everyone = [...everyoneFor(game), ...inBook];
  const like = (player: boolean) => (game.presets.find((one) => one.player === player) ?? everyone[0]) as Choosable;
  const [chosen, setPair] = useRemembered<Corner[]>(`pair ${game.id}`, () => []);
  const pair = [ATTACKER, DEFENDER].map((id, i) => upToDate(chosen[i], id, everyone, like(id === ATTACKER)));
  const [weapon, setWeapon] = useRemembered(`weapon ${game.id}`, () => "");
  const [circumstances, setExtra] = useRemembered(`extra ${game.id}`, () => ({}));
  const [events, setEvents] = useState<FrayEvent[]>([]);
  const [, record] = useRoll();
  const house = useHouseRules(game.id);

  const combatants = pair.map(({ who }) => who);
  const setup = { rules: game.id, options: house.options, combatants } as Setup;
  const mistakes = useMemo(() => fray.check(setup), [JSON.stringify(setup)]);
  const { value: offered, problems: unfit } = useMemo(
    () => tried(() => (mistakes.length ? undefined : duel(setup, blowsOf))),
    [mistakes],
  );
  const { blows = [], refusals = [] } = offered ?? {};
  const blow = blows.find((each) => weaponOf(each) === weapon) ?? blows[0];
  const fields = without(blow?.fields ?? [], "stayHidden").filter((field) => !namesOthers(field));
  // What was set for another weapon counts only while there is a field to show it.
  const extra = Object.fromEntries(
    Object.entries(circumstances).filter(([key]) => fields.some(({ name }) => name === key)),
  );
  const command = { ...blow?.command, ...extra } as Command;
  const { value: odds, problems } = useMemo(
    () => tried(() => blow && duel(setup, (fight) => fight.odds(command))),
    [blow, circumstances],
  );

  const roll = () => {
    const all = duel(setup, (fight) => strike(fight, command));
    setEvents(all);
    const total = all.reduce(
      (sum, each) => sum + (each.type === "damage" && each.target === DEFENDER ? each.amount : 0),
      0,
    );
    const dice = all.flatMap((event) => (event.type === "roll" ? (event.dice ?? []) : []));
    const [attacker, defender] = combatants.map((who) => nameOf(game, who));
    const missed = all.some(({ type }) => type === "miss");
    record(
      say("site.blow.name", { attacker, defender }),
      { total, dice },
      say(missed ? "site.blow.miss" : "site.blow.damage"),
    );
  };
  const sheetOf = (i: number) => under(mistakes, `combatants.${i}`);
  const sheetTitle = (i: number) => say(i ? "site.blow.defenderSheet" : "site.blow.attackerSheet");
  const faulty = [0, 1].filter((i) => sheetOf(i).length);
  return (
    <>
      <div class="pair">
        {pair.map(({ picked, who }, i) => (
          <Select
            key={who.id}
            titled
            label={say(i ? "site.blow.defender" : "site.blow.attacker")}
            value={picked}
            options={everyone.map((one) => [one.id, labelOf(one)])}
            onChange={(id) =>
              setPair(pair.with(i, corner(everyone.find((one) => one.id === id) as Choosable, who.side)))
            }
          />
        ))}
        <Select
          label={say("site.blow.attack")}
          value={blow ? weaponOf(blow) : ""}
          options={blows.map((each) => [weaponOf(each), each.label])}
          onChange={setWeapon}
        />
        <Select
          label={say("site.game")}
          value={game.id}
          options={games.map(({ id, name }) => [id, name])}
          onChange={onGame}
        />
      </div>
      {odds && <Figures odds={odds} />}
      <Problems
        list={[...unfit, ...faulty.map((i) => ({ message: say("site.blow.mistake", { sheet: sheetTitle(i) }) }))]}
      />
      {refusals.map(({ path = "", message }) => (
        <small key={path}>{say("site.blow.refused", { weapon: wordLabel(game, path), reason: message })}</small>
      ))}
      <RulesNote {...house} />
      <div role="status" class="outcome">
        {events.length > 0 ? <Log game={game} events={events} /> : <small>{say("site.blow.empty")}</small>}
      </div>
      <RollButton onClick={roll} disabled={!odds} />
      <div>
        <Fold
          title={
            <>
              {say("site.blow.circumstances")}{" "}
              <small dir="auto">{gist({ name: "", label: "", type: "object", fields }, extra)}</small>
            </>
          }
          open={problems.length > 0}
        >
          <FieldsForm fields={fields} value={extra} onChange={setExtra} problems={problems} />
        </Fold>
        {pair.map(({ picked, kept, who }, i) => (
          <Fold
            key={who.id}
            title={
              <>
                {sheetTitle(i)} {!same(kept, who) && <small>{say("site.blow.edited")}</small>}
              </>
            }
            open={faulty.includes(i)}
          >
            <FieldsForm
              fields={game.sheet}
              value={who.sheet ?? {}}
              onChange={(sheet) => setPair(pair.with(i, { picked, kept, who: { ...who, sheet } }))}
              problems={under(sheetOf(i), "sheet")}
            />
          </Fold>
        ))}
      </div>
    </>
  );
}
