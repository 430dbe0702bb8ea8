// Keeps Foundry's tracker, tokens and actors in step with the fight. Each pass compares and mends, so a pass that is
// cut short by a reload is finished by the next leader's.

import type { Command, Game, View } from "fray-engine";
import type { Authority, Client, Confirmed } from "fray-engine/together";
import { reasonOf, say } from "../../shared/words.js";
import { survivorsOf, type Wounds } from "../../shared/wounds.js";
import { isHidden } from "./encounter.js";
import { keepsOwnNumbers, showWounds } from "./fifth.js";
import { carryOver } from "./sheets.js";
import { showStatuses } from "./statuses.js";
import { warn } from "./strings.js";

/** Marks Fray's own updates. Only a turn that really starts sets off Foundry's turn events. */
const ours = (turnEvents = false) => ({ fray: true, turnEvents });

interface Snapshot {
  id: string;
  combat: Combat.Implementation | undefined;
  view: View;
  carried: Map<string, Wounds>;
}

/** The dead keep their last sheet too, since an actor is one person. */
function carriedBy({ fight, reopened }: Confirmed, view: View): Map<string, Wounds> {
  if (!view.begun || view.question || reopened) return new Map();
  const survivors = survivorsOf(fight, view);
  return new Map(
    view.combatants.map(({ id, sheet, status }) => [id, survivors.get(id) ?? { sheet: sheet ?? undefined, status }]),
  );
}

export function followFight(authority: Authority, games: Game[]): void {
  let latest: Snapshot | undefined;
  /** What the GM did in Foundry, held while a question is open. */
  let pending: Command[] = [];
  /** A turn has started that Foundry has not been shown. */
  let newTurn = false;
  let stale = false;
  let running = false;
  let complaint = "";

  const complain = (error: unknown) => {
    if (reasonOf(error) !== complaint) warn(say("foundry.followFailed", { reason: reasonOf(error) }));
    complaint = reasonOf(error);
  };

  async function run() {
    stale = true;
    if (running) return;
    running = true;
    while (stale && latest?.combat && authority.leading) {
      stale = false;
      await pass(latest, latest.combat).catch(complain);
    }
    running = false;
  }

  async function pass({ id, view, carried }: Snapshot, combat: Combat.Implementation) {
    const exists = game.combats.has(combat.id ?? "");
    const command = view.question ? undefined : (pending.shift() ?? (exists ? hidingIn(combat, view) : undefined));
    if (command) {
      stale = (await authority.do(command).catch(complain)) !== undefined;
      if (stale) return;
    }
    if (exists) {
      await showOrder(combat, view).catch(complain);
      // A later change has its own pass, which shows the turn.
      if (view !== latest?.view) return;
      const started = newTurn;
      newTurn = false;
      await showTurn(combat, view, started).catch(complain);
    }
    for (const actor of new Set(combat.combatants.map((combatant) => combatant.actor))) {
      if (!actor) continue;
      const people = view.combatants.filter((who) => combat.combatants.get(who.id)?.actor === actor);
      const kept = carried.get(people[0]?.id ?? "");
      if (people.length > 0) await showStatuses(actor, people, games).catch(complain);
      if (!kept || !people[0]) continue;
      const own = keepsOwnNumbers(actor, view.rules);
      await (own ? showWounds(actor, people[0], id) : carryOver(actor, view.rules, kept, id)).catch(complain);
    }
  }

  authority.subscribe(
    (change) => {
      const view = change.fight.view();
      const same = latest?.id === change.id;
      if (!same) pending = [];
      newTurn = change.cause !== "undo" && ((same && newTurn) || change.events.some(({ type }) => type === "turn"));
      // A deleted encounter is remembered, so that its tokens still lose the conditions that end with the fight.
      const combat = game.combats.get(change.about) ?? (same ? latest?.combat : undefined);
      // A finished fight is reopened to be read.
      latest =
        change.reopened && view.over ? undefined : { id: change.id, combat, view, carried: carriedBy(change, view) };
      void run();
    },
    { seat: "gm" },
  );

  for (const hook of ["updateCombat", "updateCombatant", "createCombatant"] as const) Hooks.on(hook, () => void run());
  Hooks.on("updateToken", (_token, changes) => void ("hidden" in changes && run()));
  Hooks.on("deleteCombatant", ({ id }) => {
    if (!authority.leading || !id || !latest?.view.combatants.some((who) => who.id === id)) return;
    pending.push({ type: "remove", target: id });
    void run();
  });
  Hooks.on("deleteCombat", ({ id }) => {
    if (!authority.leading || id !== latest?.combat?.id || !latest.view.begun || latest.view.over) return;
    pending.push({ type: "end" });
    void run();
  });
}

/** Whether the GM has hidden or shown this one in Foundry since the last pass, and which. */
function hiddenByHand(combatant: Combatant.Implementation): boolean | undefined {
  const agreed = combatant.getFlag("fray", "hidden");
  if (agreed === undefined) return isHidden(combatant) || undefined;
  return [combatant.hidden, combatant.token?.hidden ?? agreed].find((hidden) => hidden !== agreed);
}

function hidingIn(combat: Combat.Implementation, view: View): Command | undefined {
  for (const who of view.combatants) {
    const combatant = combat.combatants.get(who.id);
    const hidden = combatant && hiddenByHand(combatant);
    if (hidden !== undefined && hidden !== who.hidden) return { type: "setHidden", target: who.id, hidden };
  }
  return undefined;
}

async function showOrder(combat: Combat.Implementation, view: View): Promise<void> {
  const updates = [];
  for (const combatant of combat.combatants) {
    const who = view.combatants.find(({ id }) => id === combatant.id);
    const place = view.order.indexOf(combatant.id ?? "");
    const initiative = place < 0 ? null : view.order.length - place;
    if (initiative !== combatant.initiative) updates.push({ _id: combatant.id, initiative });
    if (!who) continue;

    const wanted = { name: who.name, defeated: who.status !== "active" };
    const changes: Record<string, unknown> =
      combatant.name !== wanted.name || combatant.defeated !== wanted.defeated ? wanted : {};
    // What the GM did by hand stands until the fight has been told of it.
    const { hidden } = who;
    if ((hiddenByHand(combatant) ?? hidden) === hidden) {
      if (combatant.token && combatant.token.hidden !== hidden) await combatant.token.update({ hidden });
      if (combatant.hidden !== hidden || combatant.getFlag("fray", "hidden") !== hidden) {
        Object.assign(changes, { hidden, flags: { fray: { hidden } } });
      }
    }
    if (Object.keys(changes).length === 0) continue;
    if (updates.at(-1)?._id === combatant.id) Object.assign(updates.at(-1) ?? {}, changes);
    else updates.push({ _id: combatant.id, ...changes });
  }
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates, ours());
}

/** Foundry's turn events clear the ruler's movement history, and tell regions whose turn it is. */
async function showTurn(combat: Combat.Implementation, view: View, started: boolean): Promise<void> {
  const index = combat.turns.findIndex(({ id }) => id === view.turn);
  // Round 0 would tell Foundry that the encounter has not begun, so a surprise round shows as the first.
  const wanted = { round: view.begun ? Math.max(view.round, 1) : 0, turn: index < 0 ? null : index };
  const onward = wanted.round > combat.round || index > (combat.turn ?? -1);
  if (combat.round !== wanted.round || combat.turn !== wanted.turn) await combat.update(wanted, ours(started));
  // Foundry sees no new turn when it moves up the list, as after a surprise round or a change of order.
  if (started && !onward) await combat.turns[index]?.clearMovementHistory();
}

/** Makes the tracker's own buttons send commands, on whichever page they are pressed. */
export function interceptTurns(table: Client): void {
  Hooks.on("preUpdateCombat", (combat, changes, options) => {
    const { fight } = table.state;
    if (fight?.about !== combat.id || "fray" in options) return true;
    const begins = !fight.view.begun && changes.round === 1;
    if (!begins && !options.direction) return true;
    if (options.direction === -1) warn(say("foundry.useUndo"));
    else
      table
        .do({ type: begins ? "begin" : "endTurn" }, { revision: fight.view.revision })
        .catch((error) => warn(reasonOf(error)));
    return false;
  });
}
