import type { Options, Rules } from "fray-engine";
import type { Problem } from "fray-engine/ui/preact";
import { useMemo } from "preact/hooks";
import { explain } from "#ui";
import { fray, gameOf } from "../engine.js";
import { setupFields } from "../setup/fields.js";
import { rulesInUse } from "../store/library.js";
import type { SetupRecord } from "../store/records.js";
import { say } from "../words.js";

interface HouseRules {
  record: SetupRecord | undefined;
  options: Options | undefined;
  mistake: Problem | undefined;
}

/** The kept house rules that a roll goes by, and the first thing that is wrong with them. */
export function useHouseRules(rules: Rules): HouseRules {
  const record = rulesInUse(rules);
  const options = record?.setup.options;
  const [mistake] = useMemo(() => (options ? fray.check({ rules, options }) : []), [options]);
  return { record, options, mistake };
}

/** Says which rules are in force, and leads to them. */
export function RulesNote({ record, mistake }: HouseRules) {
  if (!record) return null;
  const link = <a href={`#/setup/${record.id}`}>{say("site.roll.rules", { name: record.name })}</a>;
  if (!mistake) return <small>{link}</small>;
  const problem = explain(mistake, setupFields(gameOf(record.setup.rules)));
  return (
    <p class="f-problem" role="alert">
      {say("site.roll.badRules", { problem })} {link}
    </p>
  );
}
