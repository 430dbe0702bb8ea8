// The GM's table: who has a seat, whom they play, and which fights their phones are shown. It outlasts every page of
// the app, so that the phones stay connected between fights.

import type { CombatantView, Engine } from "fray-engine";
import {
  type Admitted,
  type FightServer,
  hostPhones,
  newIdentity,
  PairingError,
  type PhoneHost,
  serveFight,
} from "fray-engine/phones";
import { fray } from "../../engine.js";
import { sideOf } from "../../evening/party.js";
import { placeOf } from "../../evening/progress.js";
import type { Session } from "../../fight/session.js";
import { pictureOf } from "../../maps/pictured.js";
import { sameSide } from "../../names.js";
import { prefer } from "../../prefs.js";
import { Signal } from "../../signal.js";
import type { EveningRecord } from "../../store/records.js";
import { store } from "../../store/store.js";
import { type Kept, keep, recall, wasJustOnline } from "../kept.js";
import { relays } from "../relays.js";

/** The page that the GM has open. */
export type Place = { session: Session; evening?: undefined } | { evening: EveningRecord; session?: undefined };

interface Hosted extends Kept {
  secret: string;
  guests: Admitted[];
  /** For each guest, what `keyOf` gives for their characters. */
  characters: Record<string, string[]>;
  /** The ids of the fights and evenings that the phones are shown. */
  shown: string[];
}

const LOCK = "fray-table";
const MOST_SHOWN = 50;

const eveningOf = ({ session, evening }: Place) => evening ?? placeOf(session.id)?.evening;

/** Whether a seat for this combatant lasts into later fights. Any other's id may there be a hidden foe's. */
export function isOfParty(place: Place, who: CombatantView): boolean {
  const evening = eveningOf(place);
  return who.player || (!!evening && sameSide(who.side, sideOf(evening)));
}

const keyOf = (place: Place, who: CombatantView) =>
  isOfParty(place, who) ? `party ${who.id}` : `${place.session?.id} ${who.id}`;

class Table extends Signal {
  /** One window runs the table, and any other takes it up when that one closes. */
  status: "starting" | "here" | "elsewhere" = "starting";
  host: PhoneHost | undefined;
  /** The internet code, while that way is open. */
  code: string | undefined;
  unstored = false;
  #kept: Hosted | undefined;
  #opening: Promise<PhoneHost> | undefined;
  #serving: { server: FightServer; engine: Engine } | undefined;
  #place: Place | undefined;
  /** The session that the phones see, and the id that it had: it goes on as a copy if another window gets in first. */
  #showing: { session: Session; id: string } | undefined;
  #queued: AbortController | undefined;

  constructor() {
    super();
    if (isSecureContext) this.#claim({ ifAvailable: true });
    else this.status = "here";
  }

  runHere(): void {
    this.#queued?.abort();
    this.#claim({ steal: true });
  }

  /** Returns the function to call when the GM leaves that page. */
  follow(place: Place): () => void {
    this.#place = place;
    const stop = place.session?.subscribe(() => this.#show());
    this.#show();
    return () => {
      stop?.();
      if (this.#place === place) this.#place = undefined;
      // The next fight of an evening is open in a moment, and the phones need not see a gap.
      setTimeout(() => this.#show(), 500);
    };
  }

  shows(place: Place): boolean {
    const shown = this.#kept?.shown ?? [];
    return shown.some((id) => id === place.session?.id || id === eveningOf(place)?.id);
  }

  showPlace(place: Place): void {
    this.#add(eveningOf(place)?.id ?? (place.session as Session).id);
    this.#show();
  }

  /** Opens the table if there is none, for this fight or evening. */
  async open(place: Place): Promise<PhoneHost> {
    if (!isSecureContext) throw new PairingError("insecure");
    this.#opening ??= newIdentity().then((identity) => {
      prefer({ hosting: true });
      return this.#start({ format: 1, identity, secret: crypto.randomUUID(), guests: [], characters: {}, shown: [] });
    });
    const host = await this.#opening;
    this.showPlace(place);
    return host;
  }

  async goOnline(): Promise<void> {
    if (!this.host || !this.#kept) return;
    this.code = await this.host.goOnline(relays, this.#kept.secret);
    this.#save();
  }

  goOffline(): void {
    this.host?.goOffline();
    this.code = undefined;
    this.#save({ online: undefined });
  }

  plays(guest: string, place: Place, who: CombatantView): boolean {
    return !!this.#kept?.characters[guest]?.includes(keyOf(place, who));
  }

  give(guest: string, place: Place, who: CombatantView, plays: boolean): void {
    const { characters = {} } = this.#kept ?? {};
    const others = (characters[guest] ?? []).filter((key) => key !== keyOf(place, who));
    this.#save({ characters: { ...characters, [guest]: plays ? [...others, keyOf(place, who)] : others } });
    this.#serving?.server.refresh();
  }

  end(): void {
    this.#stop(true);
    prefer({ hosting: false });
    keep("gm", undefined);
  }

  #claim(how: LockOptions): void {
    const wait = () => {
      this.status = "elsewhere";
      this.#stop(false);
      this.#queued = new AbortController();
      this.#claim({ signal: this.#queued.signal });
    };
    const hold = async (lock: Lock | null) => {
      if (!lock) return wait();
      const kept = await recall<Hosted>("gm");
      this.status = "here";
      if (kept) this.#opening = Promise.resolve(this.#start(kept));
      // If Trystero cannot be fetched, the way stays shut and the panel offers it again.
      if (kept && wasJustOnline(kept)) this.goOnline().catch(() => {});
      this.changed();
      await new Promise(() => {});
    };
    navigator.locks.request(LOCK, how, hold).catch((error) => {
      if (error.name === "AbortError") return how.signal?.aborted || wait();
      // Where storage is blocked so are locks, and no other window can know of this table.
      this.status = "here";
      this.changed();
    });
  }

  #start(kept: Hosted): PhoneHost {
    const host = hostPhones({ identity: kept.identity, admitted: kept.guests });
    [this.host, this.#kept] = [host, kept];
    host.subscribe(() => {
      const guests = host.guests
        .filter(({ admitted }) => admitted)
        .map(({ id, name, watching }) => ({ id, name, watching }));
      const characters = Object.fromEntries(guests.map(({ id }) => [id, this.#kept?.characters[id] ?? []]));
      this.#save({ guests, characters });
      this.#serving?.server.refresh();
    });
    this.#show();
    return host;
  }

  #stop(end: boolean): void {
    this.#serving?.server.close();
    this.host?.close({ end });
    this.host = this.code = this.#kept = this.#opening = this.#serving = this.#showing = undefined;
    this.changed();
  }

  #add(id: string): void {
    const shown = this.#kept?.shown ?? [];
    if (!shown.includes(id)) this.#save({ shown: [...shown, id].slice(-MOST_SHOWN) });
  }

  #save(change: Partial<Hosted> = {}): void {
    if (!this.#kept) return;
    this.#kept = { ...this.#kept, ...(this.code && { online: Date.now() }), ...change };
    this.changed();
    keep("gm", this.#kept).then((stored) => {
      this.unstored = !stored;
      if (!stored) this.changed();
    });
  }

  #show(): void {
    const { host } = this;
    if (!host) return;
    const place = this.#place;
    if (place?.session && place.session === this.#showing?.session && place.session.id !== this.#showing.id)
      this.#add(place.session.id);
    const session = place && this.shows(place) ? place.session : undefined;
    this.#showing = session && { session, id: session.id };
    // A change of language loads another engine.
    if (this.#serving?.engine !== fray) {
      this.#serving?.server.close();
      this.#serving = { engine: fray, server: this.#serve(host) };
    }
    this.#serving.server.show(
      session && {
        id: session.id,
        fight: session.fight,
        store: () => session.set({}).then(() => store.settled()),
        picture: () => pictureOf(session.record.picture),
      },
    );
  }

  #serve(host: PhoneHost): FightServer {
    const watches = (user: string) => host.guests.some(({ id, watching }) => id === user && watching);
    return serveFight({
      engine: fray,
      channel: host.channel,
      watches,
      controls: (user, { combatants }) => {
        const session = this.#showing?.session;
        if (!session) return [];
        // A watcher sees what the players' window does.
        if (watches(user)) return Object(session.playersSeat).controls;
        return combatants.filter((who) => this.plays(user, { session }, who)).map(({ id }) => id);
      },
    });
  }
}

export const table = new Table();
