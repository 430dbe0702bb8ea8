// The ways into the setup editor.

import type { Rules, Setup } from "fray-engine";
import { gameOf } from "../engine.js";
import { membersOf, titleOf } from "../names.js";
import { prefs } from "../prefs.js";
import { go } from "../route.js";
import { same } from "../same.js";
import { chooseRules, freeName, type Keepable, keptFor, named, rulesInUse } from "../store/library.js";
import { fresh, type SetupRecord } from "../store/records.js";
import { store } from "../store/store.js";
import { tell } from "../toast.js";
import { say } from "../words.js";

export type Opening = Pick<SetupRecord, "setup"> & Partial<Pick<SetupRecord, "name" | "plan" | "origins" | "source">>;

function saved({ setup, name = "", ...rest }: Opening): string {
  const record = { ...fresh(name), ...rest, kind: "setup" as const, setup: { combatants: [], ...setup } };
  store.save(record);
  return record.id;
}

const create = (opening: Opening, replace = false) => go(`setup/${saved(opening)}`, { replace });

/** Opens a setup in the editor. One source makes one setup, however often it is opened. */
export function edit(opening: Opening, replace = false): void {
  const { source, setup } = opening;
  const made = keptFor("setup", setup.rules).find((record) => source && record.source === source);
  if (!made) {
    create(opening, replace);
    return;
  }
  // An untouched one follows its source, such as a fight in which someone has since been healed.
  if (!made.edited && !same(made.setup, setup))
    store.save({ ...made, origins: opening.origins, setup: { combatants: [], ...setup } });
  if (made.edited) tell(say("site.setup.again"), { action: [say("site.setup.afresh"), () => create(opening)] });
  go(`setup/${made.id}`, { replace });
}

/** Puts what someone has shared in the Library, once, and opens it. Their house rules wait to be put in use. */
export function shelve(shared: Keepable, source: string | undefined, replace: boolean): void {
  const { kind } = shared;
  const { rules } = shared.setup;
  const setup = { combatants: [], ...shared.setup };
  const here = keptFor(kind, rules).find((old) => (source && old.source === source) || same(old.setup, setup));
  const title = kind === "rules" ? say("site.rules.name", { game: gameOf(rules).name }) : titleOf("", setup);
  const name = here?.name ?? freeName({ kind, setup, name: shared.name || title });
  const record = here ?? {
    ...fresh(name),
    ...named({ kind, name, setup }),
    source,
    spare: kind === "rules" || undefined,
  };
  if (!here) store.save(record);
  go(`setup/${record.id}`, { replace });
  tell(say(here ? "site.keep.already" : "site.keep.done", { name }), {
    action: record.spare ? [say("site.rules.use"), () => chooseRules(rules, record.id)] : undefined,
  });
}

/** Keeps an empty setup, and returns its id. */
export function newSetup(rules: Rules, roller = prefs.roller): string {
  const options = rulesInUse(rules)?.setup.options;
  const planned = store.list("evening").flatMap(({ legs }) => legs.map(({ setup }) => setup));
  // An untouched setup from an earlier tap would only clutter the list.
  for (const { id, name, setup } of keptFor("setup", rules))
    if (
      !name &&
      !setup.map &&
      !planned.includes(id) &&
      !membersOf(setup).length &&
      (!setup.options || same(setup.options, options))
    )
      store.erase(id);
  return saved({ setup: { rules, roller, options } as Setup });
}

export const editNew = (rules: Rules) => go(`setup/${newSetup(rules)}`);
