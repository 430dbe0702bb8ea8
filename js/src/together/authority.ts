import type { Phrase, Result } from "../types/index.js";
import { CueKeys } from "./cue-keys.js";
import { Deposed, failure, faultOf, inEnglish } from "./error.js";
import { Keeper } from "./keeper.js";
import { KeptTable } from "./kept-table.js";
import { Leader } from "./leader.js";
import { type Message, waits } from "./messages.js";
import { known, optionsOf } from "./options.js";
import { sealsFor } from "./seals.js";
import type { ConfirmedFor } from "./table.js";
import type { Authority, AuthorityOptions, Problem, Sender } from "./types.js";
import { tell } from "./util.js";
import { Wire } from "./wire.js";

/** A page stands by, claims, leads, and stands by again when it is deposed. */
type Role =
  /** `quiet` counts the pulses since a leader was heard. */
  | { is: "standingBy"; quiet: number }
  | { is: "claiming"; keeper: Keeper; settled: Promise<void> }
  | { is: "leading"; leader: Leader }
  | { is: "closed" };

/** A page that has just opened is most likely alone, so it waits only briefly. */
const brief = waits.takeOver - 2;

/**
 * Run this on each of the GM's pages. One leads; the others stand by, and take over when it falls silent.
 * The election only keeps play smooth: if two pages both believe they lead, the keeper lets one of them confirm.
 */
export function hostFight(options: AuthorityOptions): Authority {
  known("hostFight", options, [
    "engine",
    "channels",
    "store",
    "copy",
    "controls",
    "sole",
    "logSize",
    "pulse",
    "onError",
    "onDuplicate",
  ]);
  const { engine, store, copy, sole, pulse = 1000, onDuplicate, onError = console.error } = options;
  const listeners = new Set<(change: ConfirmedFor) => void>();
  const troubles = new Map<Problem["kind"], Problem>();
  /** The latest reign heard on each wire, and on any. */
  const heard = new Map<Wire, string>();
  let rival = "";
  const keys = new CueKeys(store);
  /** Pulses until this page may ask for a key again. */
  let asked = 0;
  let role: Role = { is: "standingBy", quiet: brief };

  const leader = () => (role.is === "leading" ? role.leader : undefined);
  const problems = () => [...troubles.values()];
  const wires = options.channels.map((channel) => {
    const wire: Wire = new Wire(channel, pulse, (message, from) => receive(message, from, wire), sealsFor(channel));
    return wire;
  });
  const timer = setInterval(tick, pulse);
  if (sole) claim();
  else probe();

  /** Ends whatever the last role had under way. */
  function become(next: Role) {
    if (role.is === "leading") {
      role.leader.end();
      troubles.delete("locked");
    }
    if (role.is === "claiming" && next.is !== "leading") role.keeper.ended = true;
    if (role.is !== "closed") role = next;
  }

  function probe() {
    for (const wire of wires) wire.send({ type: "probe" }, "probe");
  }

  /** Gets the key to the fight's cues from this browser's store, where another tab may have put it, or else by asking. */
  async function seek(name: unknown) {
    if (typeof name !== "string" || keys.has(name) || asked > 0) return;
    asked = waits.ask;
    keys.load(await (async () => store.read())().catch(() => ({})));
    if (keys.has(name)) return unlock();
    for (const wire of wires) wire.send(keys.wish(name), "keyWish");
  }

  /** A leader whose cues are locked takes the fight up afresh, once it has their key. */
  function unlock() {
    const name = leader()?.lacks;
    if (!name || !keys.has(name)) return;
    become({ is: "standingBy", quiet: 0 });
    claim();
  }

  function tick() {
    asked--;
    void seek(leader()?.lacks);
    if (role.is !== "standingBy") return leader()?.tick();
    if (++role.quiet >= waits.takeOver) claim();
    else if (role.quiet >= waits.ask) probe();
  }

  function report(kind: Problem["kind"], phrase?: Phrase) {
    const problem = phrase && { kind, message: inEnglish(phrase.$key, phrase.values), phrase };
    if (troubles.get(kind)?.message === problem?.message) return;
    if (problem) troubles.set(kind, problem);
    else troubles.delete(kind);
    if (role.is === "leading") role.leader.beat();
    else for (const wire of wires) explain(wire);
  }

  /** Tells the GM's windows why nobody is answering them. */
  function explain(wire: Wire) {
    const elsewhere = role.is === "standingBy" && rival !== "" && role.quiet < brief;
    if (!wire.gmOnly || (elsewhere && heard.get(wire) === rival)) return;
    wire.send({ type: "standby", elsewhere, problems: problems() }, "standby");
  }

  function claim() {
    if (role.is !== "standingBy") return;
    const keeper = new Keeper({ engine, store, copy, keys, pulse, report, onDuplicate });
    become({ is: "claiming", keeper, settled: lead(keeper) });
  }

  async function lead(keeper: Keeper) {
    try {
      const kept = await keeper.claim(rival);
      if (keeper.ended) return kept?.fight.close();
      troubles.delete("version");
      const confirmed = (change: ConfirmedFor) => tell(listeners, change, onError);
      const realm = { wires, problems, confirmed, deposed, failed: onError };
      const leader = new Leader(keeper, new KeptTable(keeper, kept, options), realm);
      become({ is: "leading", leader });
      leader.publish({ cause: "lead", events: [] });
    } catch (error) {
      if (!keeper.ended) become({ is: "standingBy", quiet: 0 });
      const { code, message, phrase } = faultOf(error);
      if (code === "version") report("version", phrase ?? { $key: "shim.newerSave", values: { why: message } });
      else if (!(error instanceof Deposed)) onError(error);
    }
  }

  function deposed() {
    become({ is: "standingBy", quiet: brief });
    probe();
  }

  function hearBeat(reign: string, wire: Wire) {
    if (role.is === "leading" && reign <= role.leader.reign) {
      if (reign < role.leader.reign) role.leader.beat([wire]);
      return;
    }
    // A claim that has no reign yet will get a later one than any in the stores.
    if (role.is === "claiming" && (role.keeper.reign === "" || reign <= role.keeper.reign)) return;
    if (role.is === "standingBy" && reign < rival && role.quiet < waits.ask) return;
    become({ is: "standingBy", quiet: 0 });
    rival = reign;
    heard.set(wire, reign);
  }

  function receive(message: Message, from: Sender, wire: Wire) {
    if (message.type === "hello") {
      return role.is === "leading" ? role.leader.hello(message, wire, from.user) : explain(wire);
    }
    if (message.type === "ask") return leader()?.ask(message, wire, from.user);
    if (!from.gm) return;
    if (message.type === "probe") leader()?.beat([wire]);
    else if (message.type === "beat") {
      hearBeat(message.reign, wire);
      void seek(message.cueKey);
    } else if (message.type === "keyWish") {
      const gift = keys.give(message);
      if (gift) wire.send(gift, `keyGift ${gift.to}`);
    } else if (message.type === "keyGift") {
      // One that cannot be stored still serves this page, and is tried again with the next change.
      if (keys.take(message)) void keys.flush().then(unlock, unlock);
    } else if (message.type === "takeOver" && wire.gmOnly) claim();
    // Only a page in the same browser hurries: it has the full save, and another device should wait out a reload.
    else if (message.type === "bye" && message.reign === rival && wire.gmOnly && role.is === "standingBy") {
      role.quiet = waits.takeOver;
    }
  }

  return {
    get leading() {
      return role.is === "leading";
    },
    get problems() {
      return problems();
    },
    async do(command, given): Promise<Result> {
      const options = optionsOf(given);
      if (sole && role.is === "claiming") await role.settled;
      if (role.is !== "leading") throw failure("no_gm", "shim.notLeading");
      return role.leader.do(command, options);
    },
    subscribe(listener, given) {
      const options = known("subscribe", given, ["seat", "language"]);
      const heard = (change: ConfirmedFor) => listener(change(options));
      listeners.add(heard);
      return () => void listeners.delete(heard);
    },
    refresh: () => leader()?.publish(),
    takeOver: claim,
    close() {
      clearInterval(timer);
      for (const wire of wires)
        wire.close(role.is === "leading" ? { type: "bye", reign: role.leader.reign } : undefined);
      become({ is: "closed" });
    },
  };
}
