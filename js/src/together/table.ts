import { inBrief } from "../brief.js";
import type { DoOptions, Fight, FrayEvent, Language, PathOptions, Seat, Seated, Worded } from "../types/index.js";
import { Adviser } from "./adviser.js";
import { failure, TogetherError } from "./error.js";
import type { Kept } from "./keeper.js";
import type { Change, Request } from "./messages.js";
import { known } from "./options.js";
import { narrowed, seatOf } from "./seats.js";
import type { AuthorityOptions, Confirmed, SeatState } from "./types.js";

/** Who asks. With no user, the GM. With no language, the engine's own. */
export interface Caller {
  user: string | undefined;
  language: Language | "keys" | undefined;
}

interface Made extends Pick<Confirmed, "cause" | "events"> {
  /** For an undo: opens the fight as it was. */
  before?: (() => Fight) | undefined;
}

export interface Outcome {
  value?: unknown;
  /** Absent when nothing changed. */
  change?: Made;
  /** In place of `value`, for work that others need not wait for. */
  later?: Promise<unknown>;
}

/** A change, as a listener with these options gets it. With no seat, it gets what anyone may see. */
export type ConfirmedFor = (listener: Seated & Worded) => Confirmed;

export type TableOptions = Pick<AuthorityOptions, "engine" | "controls" | "logSize" | "pulse" | "onError">;

const playerLog = 500;

/** The leader's fight: answers each seat's requests, and stores a change before it returns. Call it one at a time. */
export abstract class Table {
  kept: Kept | undefined;
  readonly adviser: Adviser;
  readonly #options: TableOptions;

  constructor(kept: Kept | undefined, options: TableOptions) {
    this.kept = kept;
    this.#options = options;
    this.adviser = new Adviser(options.engine, options.pulse);
  }

  get step(): number {
    return this.kept?.head.step ?? 0;
  }

  state({ user, language }: Caller): SeatState | null {
    if (!this.kept) return null;
    const { head, fight } = this.kept;
    const seat = this.#seat(user);
    const size = this.#options.logSize ?? 40;
    const words = inLanguage(language);
    const log = fight.log({ seat, last: size + 1, ...words });
    return {
      id: head.id,
      about: head.about,
      seat,
      view: fight.view({ seat, ...words }),
      log: log.slice(Math.max(0, log.length - size)),
      earlier: log.length > size,
      history: seat === "gm" ? fight.history(words) : { undo: null, redo: null },
    };
  }

  confirmed({ cause, events, before }: Made, user: string | undefined): ConfirmedFor | undefined {
    if (!this.kept) return undefined;
    const { head, fight } = this.kept;
    const revisions = new Set(events.map(({ revision }) => revision));
    function read(options: Seated & Worded): FrayEvent[] {
      if (revisions.size === 0 || (options.seat === "gm" && options.language === undefined)) return events;
      // What was undone has left the log, so it is read from the fight as it stood before.
      const source = before?.() ?? fight;
      try {
        const log = source.log({ ...options, since: Math.min(...revisions) - 1 });
        return log.filter(({ revision }) => revisions.has(revision));
      } finally {
        if (before) source.close();
      }
    }
    let forAnyone: FrayEvent[] | undefined;
    return (listener) => {
      const eventsFor = (given?: Seated & Worded) =>
        read({ seat: { controls: [] }, ...listener, ...known("eventsFor", given, ["seat", "language"]) });
      const plain = listener.seat === undefined && listener.language === undefined;
      if (plain) forAnyone ??= eventsFor();
      return {
        cause,
        events: (plain && forAnyone) || eventsFor(),
        eventsFor: eventsFor as Confirmed["eventsFor"],
        user,
        fight,
        id: head.id,
        about: head.about,
        reopened: head.reopened !== undefined,
      };
    };
  }

  async serve(request: Request, { user, language }: Caller, asked: string): Promise<Outcome> {
    if (
      user !== undefined &&
      !["do", "actions", "path", "odds", "log", "game", "picture", "advise"].includes(request.op)
    ) {
      throw failure("not_allowed", "shim.gmOnly");
    }
    const { kept } = this;
    if (!kept) throw failure("not_allowed", "shim.noFight");
    const { fight } = kept;
    // The seat comes last, so that a message's options can never supply one.
    const seated = ({ as, options }: { as?: Seat | undefined; options?: object }) => ({
      ...options,
      ...inLanguage(language),
      seat: narrowed(this.#seat(user), as, () => fight.view()),
    });
    switch (request.op) {
      case "do":
        return this.#do(kept, request, { ...seated(request), id: idFor(request.once ?? asked, user) });
      case "actions":
        return { value: fight.actions(seated(request)) };
      case "path":
        return { value: fight.path(seated(request) as PathOptions) };
      case "odds":
        return { value: fight.odds(request.command, seated(request)) };
      case "log": {
        const most = user === undefined ? {} : { last: Math.min(request.options?.last ?? playerLog, playerLog) };
        return { value: fight.log({ ...seated(request), ...most }) };
      }
      case "suggest":
      case "advise":
        return { later: this.adviser.consult(fight, request, user, seated({ as: request.as })) };
      case "game":
        return {
          value: inBrief(
            this.#options.engine.games(inLanguage(language)).find(({ id }) => id === request.rules) ?? null,
          ),
        };
      case "picture":
        return { value: null };
      case "save":
        return { value: fight.save({ seed: false }) };
      case "next":
        return { value: fight.next(request.options) };
      default:
        throw failure("invalid_input", "shim.unknownRequest");
    }
  }

  /** Resolves once the fight as it now stands is safe to confirm. */
  protected abstract store(kept: Kept, applied: string[]): Promise<void>;

  #seat(user: string | undefined): Seat {
    if (user === undefined) return "gm";
    if (!this.kept) return { controls: [] };
    const view = this.kept.fight.view();
    try {
      return seatOf(this.#options.controls(user, view, this.kept.head.about), view);
    } catch (error) {
      (this.#options.onError ?? console.error)(error);
      return { controls: [] };
    }
  }

  async #do(kept: Kept, request: Change & { op: "do" }, options: DoOptions & Worded): Promise<Outcome> {
    const { head, fight } = kept;
    checkTarget(kept, request);
    const { revision } = request;
    const { result, events } = watch(fight, () => fight.do(request.command, { ...options, revision }));
    if (result.duplicate) return { value: result };
    await this.store(kept, head.applied);
    return { value: result, change: { cause: "do", events } };
  }
}

/** Runs a change and collects its events as the GM sees them, whichever seat made it. */
export function watch<T>(fight: Fight, change: () => T): { result: T; events: FrayEvent[] } {
  let events: FrayEvent[] = [];
  const stop = fight.subscribe((heard) => {
    events = heard.events;
  });
  try {
    const result = change();
    return { result, events };
  } finally {
    stop();
  }
}

export function checkTarget({ head }: Kept, { fight, revision }: Change): void {
  if (fight !== head.id) throw failure("conflict", "shim.earlierFight");
  if (!Number.isInteger(revision)) throw new TogetherError("invalid_input", "A change needs a revision.", "revision");
}

/** Typed as words throughout, since the client puts phrases into words before anyone reads them. */
const inLanguage = (language: Caller["language"]) => ({ language }) as Worded;

/** Each player has ids of their own, so that one overheard on the channel is of no use to another. */
function idFor(id: string, user: string | undefined): string {
  if (typeof id !== "string" || id === "") throw new TogetherError("invalid_input", "An id must be text.", "id");
  if (user === undefined) return id;
  let hash = 0;
  for (let at = 0; at < user.length; at++) hash = (Math.imul(hash, 31) + user.charCodeAt(at)) >>> 0;
  return `${id}-${hash.toString(36)}`;
}
