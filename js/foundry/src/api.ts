import type { Engine, Rules } from "fray-engine";
import type { Client } from "fray-engine/together";
import { setupOf } from "../../shared/entrants.js";
import { loadBook } from "../../shared/fifth.js";
import { say } from "../../shared/words.js";
import { lastChoices, rowsOf } from "./encounter.js";
import { openFight } from "./fight-screen.js";
import { surfaceOf } from "./scene.js";
import type { Session } from "./session.js";
import { checkSheet, openSheet } from "./sheet-screen.js";
import { type Kept, keptFields, saveSheet, sheetOf } from "./sheets.js";
import { openSizeUp } from "./size-up.js";

/** `game.modules.get("fray").api`, for macros and other modules. It is there from the `init` hook on. */
export interface Api {
  /** The engine, and this user's seat at the world's fight. */
  ready: Promise<{ engine: Engine; table: Client }>;
  open(): Promise<void>;
  /** GM: opens the current encounter as it stands, to be sized up. It starts no fight. */
  sizeUp(): Promise<void>;
  /** GM: starts a fight from the current encounter, in place of any other. The default game is the last one used. */
  start(rules?: Rules): Promise<void>;
  openSheet(actor: Actor.Implementation, rules?: Rules): Promise<void>;
  getSheet(actor: Actor.Implementation, rules: Rules): Kept | undefined;
  /** Rejects, and changes nothing, if the engine would refuse the sheet. */
  setSheet(actor: Actor.Implementation, rules: Rules, kept: Kept): Promise<void>;
}

export function createApi(ready: Promise<Session>): Api {
  const api: Api = {
    ready: ready.then(({ engine, table }) => ({ engine, table })),
    open: async () => openFight(await ready),
    sizeUp: async () => openSizeUp(await ready),
    async start(asked) {
      const { engine, table, games } = await ready;
      const choices = lastChoices(games);
      const rules = asked ?? choices.rules;
      const { fight } = await table.until(({ status }) => status !== "connecting");
      await loadBook(rules);
      const { combat } = game;
      const rows = combat ? rowsOf(combat, rules) : [];
      const broken = rows.find(({ unreadable, lacks }) => unreadable ?? lacks);
      if (!combat || rows.length === 0) throw new Error(say("foundry.noEncounter"));
      if (broken) throw new Error(`${broken.combatant.name}: ${broken.unreadable ?? broken.lacks}`);
      await table.start(setupOf(engine, rows, { ...choices, rules }, surfaceOf(combat), fight?.view.clock), {
        about: combat.id ?? "",
      });
    },
    openSheet: async (actor, rules) => openSheet(await ready, actor, rules),
    getSheet: sheetOf,
    async setSheet(actor, rules, kept) {
      const session = await ready;
      if (!session.games.some(({ id }) => id === rules)) throw new Error(say("foundry.noSuchGame", { rules }));
      const stray = Object.keys(kept).find((key) => !keptFields.some((field) => field === key));
      if (stray) throw new Error(say("foundry.strayField", { field: stray }));
      const [problem] = checkSheet(session, rules, kept);
      if (problem) throw new Error(problem.path ? `${problem.path}: ${problem.message}` : problem.message);
      await saveSheet(actor, rules, kept);
    },
  };
  // A failure to load is shown once, whether or not a macro is waiting.
  api.ready.catch(() => {});
  return api;
}
