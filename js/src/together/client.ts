import { type Brief, inFull } from "../brief.js";
import type { Game, Language, Seat } from "../types/index.js";
import { consultOptions } from "./adviser.js";
import { failure } from "./error.js";
import { Link } from "./link.js";
import type { Change, Request } from "./messages.js";
import { known, optionsOf, unlessEvent } from "./options.js";
import { wholePicture } from "./picture.js";
import type { Seals } from "./seals.js";
import type { Client, ClientOptions, ClientState } from "./types.js";
import { serial, tell } from "./util.js";
import { Wording } from "./wording.js";

type Target = Pick<Change, "fight" | "revision">;

const unreachable = { absent: "shim.absent", elsewhere: "shim.elsewhere", closed: "shim.closed" };

/** A client needs no engine. It is given its seals, so that a channel which needs none does not load them. */
export function clientOver({ channel, user, language, pulse = 1000 }: ClientOptions, seals?: Seals): Client {
  const own = Wording.of(language);
  const wordingOf = (other: Language | undefined) => (other === undefined ? own : Wording.of(other));
  const listeners = new Set<(state: ClientState) => void>();
  const states = new WeakMap<Wording, { sent: ClientState; worded: ClientState }>();
  const games = new Map<string, Promise<Game>>();
  const inOrder = serial();
  const link: Link = new Link(
    channel,
    user,
    pulse,
    () => {
      if (listeners.size > 0) tell(listeners, stateIn(own), console.error);
      if (link.phase === "closed") listeners.clear();
    },
    seals,
  );

  function stateIn(wording: Wording): ClientState {
    const sent = link.state;
    const kept = states.get(wording);
    if (kept?.sent === sent) return kept.worded;
    const worded = { ...sent, fight: wording.data(sent.fight), problems: sent.problems.map(wording.problem) };
    states.set(wording, { sent, worded });
    return worded;
  }

  function until(test: (state: ClientState) => unknown): Promise<ClientState> {
    return new Promise((resolve, reject) => {
      const listener = (state: ClientState) => {
        try {
          if (!test(state)) return;
          listeners.delete(listener);
          resolve(state);
        } finally {
          // Even if the test threw. After `resolve` this does nothing.
          if (link.phase === "closed") reject(own.error(failure("no_gm", unreachable.closed)));
        }
      };
      if (link.phase !== "closed") listeners.add(listener);
      listener(stateIn(own));
    });
  }

  async function send<T>(build: (target: Target) => Request): Promise<T> {
    if (link.phase === "connecting") await until(({ status }) => status !== "connecting");
    const { phase, state } = link;
    if (phase !== "ready" && phase !== "connecting") throw failure("no_gm", unreachable[phase]);
    const request = build({ fight: state.fight?.id ?? null, revision: state.fight?.view.revision ?? 0 });
    // Refused here as well as there, so that a setup's secrets never go out where players listen.
    if (!channel.gmOnly && (request.op === "start" || request.op === "open")) {
      throw failure("not_allowed", "shim.gmStarts");
    }
    return (await link.requests.add(request)) as T;
  }

  async function inWords<T>(wording: Wording, answer: Promise<T>): Promise<T> {
    try {
      return wording.data(await answer);
    } catch (error) {
      throw wording.error(error);
    }
  }

  /** For an answer that has no words of its own, though a refusal has. */
  const plainly = <T>(request: Request) => send<T>(() => request).catch((error) => Promise.reject(own.error(error)));

  const change = <T>(build: (target: Target) => Change, wording = own) =>
    inWords(
      wording,
      inOrder(() => send<T>(build)),
    );

  async function look<T>(
    query: Request & { op: "actions" | "path" | "odds" | "log" | "advise" },
    given?: { seat?: Seat; language?: Language },
  ) {
    const { seat, language, ...options } = optionsOf(given);
    return inWords(
      wordingOf(language),
      send<T>(() => ({ ...query, options, as: seat })),
    );
  }

  /** Every seat may have it, and it never changes, so it crosses the channel once. */
  async function describe(): Promise<Game> {
    const { status, fight } = await until(({ status }) => status !== "connecting");
    if (!fight && status !== "ready") throw failure("no_gm", unreachable.absent);
    if (!fight) throw failure("not_allowed", "shim.noFight");
    const { rules } = fight.view;
    const game = games.get(rules) ?? send<Brief<Game>>(() => ({ op: "game", rules })).then(inFull);
    games.set(rules, game);
    game.catch(() => games.delete(rules));
    return game;
  }

  return {
    language,
    get state() {
      return stateIn(own);
    },
    stateIn: (other) => stateIn(wordingOf(other)),
    subscribe(listener, ...rest: unknown[]) {
      known("subscribe", rest[0] as object | undefined, []);
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    until,
    async do(command, given) {
      const { seat, language, revision, id, ...options } = optionsOf(given);
      const build = (at: Target): Change => {
        return { op: "do", command, options, as: seat, once: id, ...at, revision: revision ?? at.revision };
      };
      return change(build, wordingOf(language));
    },
    async undo(given?: { roll?: boolean }) {
      const options = known("undo", unlessEvent(given), ["roll"]);
      return change((at) => ({ op: "undo", options, ...at }));
    },
    async redo(given?: object) {
      known("redo", unlessEvent(given), []);
      return change((at) => ({ op: "redo", ...at }));
    },
    async start(setup, given) {
      const { about = "" } = known("start", given, ["about"]);
      return change((at) => ({ op: "start", setup, about, ...at }));
    },
    async open(save, given) {
      const { about = "" } = known("open", given, ["about"]);
      return change((at) => ({ op: "open", save, about, ...at }));
    },
    reopen: async (id) => change((at) => ({ op: "reopen", id, ...at })),
    pastFights: async () => send(() => ({ op: "pastFights" })),
    dismiss: async () => send(() => ({ op: "dismiss" })),
    actions: (given) => look({ op: "actions" }, given),
    path: (given) => look({ op: "path" }, given),
    odds: (command, given) => look({ op: "odds", command }, given),
    log: (given) => look({ op: "log" }, given),
    advise: async (given) =>
      look({ op: "advise" }, known("advise", given, [...consultOptions.advise, "seat", "language"])),
    async suggest(given) {
      const options = known("suggest", given, consultOptions.suggest);
      return plainly({ op: "suggest", options });
    },
    game: async (given) => inWords(wordingOf(known("game", given, ["language"]).language), describe()),
    picture() {
      const of = link.state.fight?.id;
      return wholePicture((nth) => plainly({ op: "picture", of, nth }));
    },
    async save(given?: object) {
      known("save", unlessEvent(given), []);
      return plainly({ op: "save" });
    },
    async next(given) {
      const options = optionsOf(given);
      return plainly({ op: "next", options });
    },
    takeOver: () => link.takeOver(),
    close: () => link.close(),
  };
}
