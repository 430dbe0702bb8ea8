import type { Action, Begin, Command, Fight, FrayEvent, Game, History, Point, Seat, Setup, View } from "fray-engine";
import { forecaster, type Plan, type TablePort } from "fray-engine/ui/preact";
import { fray } from "../engine.js";
import { noteProgress } from "../evening/progress.js";
import { bookOf } from "../fifth/entry.js";
import { membersOf, partySide, sameSide } from "../names.js";
import { go } from "../route.js";
import { Signal } from "../signal.js";
import { askToPersist } from "../store/durability.js";
import { withCreatures } from "../store/library.js";
import { Link } from "../store/link.js";
import { type FightRecord, fresh, type SetupRecord } from "../store/records.js";
import { type OpenFight, store } from "../store/store.js";

const EVENTS_A_PAGE = 80;
/** How long a result waits for storage before it is shown anyway. */
const STORE_WAIT = 1000;

const read = (id: string) => store.openFight(id, (chunks) => fray.open(chunks));

function partyOf({ combatants }: View): string[] | undefined {
  const side = partySide(combatants);
  return side === undefined ? undefined : [side];
}

/** A fight begins as it was weighed, unless the GM changes that. Someone whom the plan names may have died since. */
function asPlanned(begin: Action, plan: Plan | undefined, { combatants }: View): Action {
  const present = (ids: unknown[]) => ids.filter((id) => combatants.some((who) => who.id === id));
  const fields = Object.entries(plan?.begin ?? {}).map(([key, value]) => [
    key,
    Array.isArray(value) ? present(value) : value,
  ]);
  return { ...begin, command: { ...Object.fromEntries(fields), ...begin.command } };
}

/** One stored fight, open for play. A change is shown only once it is stored, so a reload cannot take it back. */
export class Session extends Signal implements TablePort {
  readonly seat = "gm";
  readonly forecaster = forecaster(fray, async () => this.fight);
  #open: OpenFight;
  #wanted = EVENTS_A_PAGE;
  #shown!: { view: View; events: FrayEvent[]; history: History };

  private constructor(
    open: OpenFight,
    readonly game: Game,
  ) {
    super();
    this.#open = open;
    this.#show();
  }

  /** Throws with the reason. */
  static async open(id: string): Promise<Session> {
    const open = await read(id);
    const game = withCreatures(open.record.rules);
    // The bestiary is only for latecomers, so the fight opens without it if it must.
    const book = await bookOf(game).catch(() => undefined);
    return new Session(open, book?.withMonsters(game) ?? game);
  }

  get id(): string {
    return this.#open.link.id;
  }
  get fight(): Fight {
    return this.#open.fight;
  }
  get record(): FightRecord {
    return (store.records.get(this.id) as FightRecord | undefined) ?? this.#open.record;
  }
  /** Another window has binned or erased it. */
  get deleted(): boolean {
    return !store.records.has(this.id) || !!this.record.deleted;
  }
  get playerSides(): string[] {
    return this.record.playerSides ?? partyOf(this.view()) ?? [];
  }
  /** What the players know between them. A seat sees its whole side, so one who is among the foes is left out. */
  get playersSeat(): Seat {
    const sides = this.playerSides;
    const theirs = this.fight
      .view()
      .combatants.filter((who) => who.player && !who.hidden && sides.some((side) => sameSide(side, who.side)));
    return { controls: theirs.map(({ id }) => id) };
  }
  get plan(): Plan | undefined {
    return this.record.plan;
  }
  get earlier(): (() => void) | undefined {
    if (this.#shown.events.length < this.#wanted) return undefined;
    return () => {
      this.#wanted *= 3;
      this.#show();
    };
  }

  view = () => this.#shown.view;
  events = () => this.#shown.events;
  history = () => this.#shown.history;
  actions = async (actor: string | null, at?: Point, ground?: boolean) =>
    this.fight
      .actions({ actor, at, ground, refused: true })
      .map((action) => (action.type === "begin" ? asPlanned(action, this.plan, this.view()) : action));
  odds = async (command: Command) => this.fight.odds(command);
  send = (command: Command) => this.#change(() => this.fight.do(command));
  undo = (how?: { roll: true }) => this.#change(() => this.fight.undo({ roll: !!how?.roll }));
  redo = () => this.#change(() => this.fight.redo());
  onPlan = (plan: Plan) => this.#change(() => {}, { plan });
  set = (change: Partial<Pick<FightRecord, "name" | "playerSides">>) => this.#change(() => {}, change);

  /** Keeps up with what other windows do to this fight. Returns the function that stops. */
  follow(): () => void {
    const catchUp = async () => {
      const mine = this.#open;
      if (!store.aheadOf(mine.link)) return;
      const newer = await read(this.id).catch(() => undefined);
      if (!newer) return;
      // Whoever changed it here in the meantime keeps their change, as a copy.
      if (mine !== this.#open || !store.aheadOf(mine.link)) return newer.fight.close();
      this.#open = newer;
      this.#show();
      mine.fight.close();
      catchUp();
    };
    catchUp();
    return store.subscribe(catchUp);
  }

  async #change(work: () => unknown, change: Partial<FightRecord> = {}): Promise<void> {
    const playerSides = this.record.playerSides ?? partyOf(this.view());
    work();
    const view = this.fight.view();
    const draft = { ...this.record, playerSides, ...change, round: view.round, over: view.over };
    const stored = store.save(draft, this.#open.link);
    noteProgress(this.id, this.fight, view.over);
    await Promise.race([stored, new Promise((resolve) => setTimeout(resolve, STORE_WAIT))]);
    this.#show(view.revision === this.fight.revision ? view : undefined);
  }

  #show(view = this.fight.view()): void {
    this.#shown = { view, events: this.fight.log({ last: this.#wanted }), history: this.fight.history() };
    this.changed();
  }
}

/** What a fight keeps of the setup that it came from. */
type Heritage = Pick<FightRecord, "plan" | "parties" | "picture">;

export function heritageOf(record: Pick<SetupRecord, "plan" | "setup" | "origins" | "picture">): Heritage {
  const { plan, setup, origins = [], picture } = record;
  const parties = membersOf(setup).flatMap((who, i) => (who.player && origins[i]?.party) || []);
  return { plan, picture, parties: parties.length ? [...new Set(parties)] : undefined };
}

/** Stores a fight and goes to it. Returns its id. */
export function play(fight: Fight, name: string, replace = false, heritage: Heritage = {}): string {
  const { rules, round, over } = fight.view();
  const draft = { ...fresh(name), ...heritage, kind: "fight" as const, rules, round, over };
  store.save(draft, new Link(draft.id, fight));
  askToPersist();
  go(`fight/${draft.id}`, { replace });
  return draft.id;
}

export function start(setup: Setup, name: string, begin?: Begin, heritage?: Heritage): void {
  const fight = fray.start(setup);
  if (begin) fight.do(begin);
  play(fight, name, !begin, heritage);
}
