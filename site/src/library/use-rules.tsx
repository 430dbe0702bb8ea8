import { chooseRules, rulesInUse } from "../store/library.js";
import type { SetupRecord } from "../store/records.js";
import { say } from "../words.js";

/** Puts a kept set of house rules in use, or out of it. */
export function UseRules({ record: { id, name, setup } }: { record: SetupRecord }) {
  const used = rulesInUse(setup.rules)?.id === id;
  return (
    <label class="in-use">
      <input
        type="checkbox"
        aria-label={say("site.library.inUseName", { name })}
        checked={used}
        onChange={() => chooseRules(setup.rules, used ? undefined : id)}
      />
      {say("site.library.inUse")}
    </label>
  );
}
