import { Dice, Segments } from "#ui";
import { store } from "../store/store.js";
import { useTitle } from "../ui.js";
import { say } from "../words.js";
import { AnyBlow } from "./any-blow.js";
import { Check } from "./guildsmen.js";
import { useRemembered } from "./remembered.js";
import { D20, Notation } from "./rollers.js";

const MODES = { "site.roll.check": Check, "site.roll.d20": D20, "site.roll.dice": Notation, "site.roll.blow": AnyBlow };
type Mode = keyof typeof MODES;
const FEW_DICE = 12;

export function RollPage({ ready }: { ready: boolean }) {
  useTitle(say("site.roll"));
  const [mode, setMode] = useRemembered<Mode>("mode", () => "site.roll.check");
  const Roller = MODES[mode];
  const rolls = store.list("roll");
  return (
    <div class="page columns">
      <h1 class="f-unseen">{say("site.roll")}</h1>
      <div class="f-stack roller">
        <Segments
          label={say("site.roll.what")}
          value={mode}
          onChange={setMode}
          options={(Object.keys(MODES) as Mode[]).map((name) => [name, say(name)])}
        />
        {ready && <Roller />}
      </div>
      {ready && (
        <section class="f-stack">
          <h2>{say("site.roll.history")}</h2>
          {!rolls.length && <small>{say("site.roll.noHistory")}</small>}
          <ol class="history">
            {rolls.map(({ id, name, total, dice, verdict }) => (
              <li key={id}>
                <b>{total}</b>
                <span>
                  {name} <small>{verdict}</small>
                </span>
                {dice.length <= FEW_DICE && <Dice dice={dice} />}
              </li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
