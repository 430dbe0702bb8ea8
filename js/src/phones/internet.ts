// Trystero brings the phones and the GM together through relays, with their descriptions encrypted by the table's
// secret. Only phones announce themselves and only the GM listens for that, so no phone connects to another.

import { createTopicStrategy } from "@trystero-p2p/core";
import { fingerprintIn } from "./identity.js";
import { channelOn, type Pipe, pipeOver } from "./pipe.js";
import { parsed } from "./protocol.js";
import { Relay } from "./relay.js";
import type { Identity, Relays } from "./types.js";

export interface Meeting {
  identity: Identity;
  relays: Relays;
  secret: string;
  /** The GM's id. */
  table: string;
  pulse: number;
  /** For a phone: whether it needs a connection now. */
  looking?(): boolean;
  onPipe(pipe: Pipe): void;
  /** A relay came or went. */
  onChange(): void;
  /** The two found each other, and could not connect. */
  onBlocked?(): void;
}

export interface Room {
  /** Whether any relay answers. */
  readonly reached: boolean;
  close(): void;
}

/** In pulses. Relays turn away those who publish too often, so a phone that has long been alone calls less. */
const waits = { announce: 3, patient: 60, seldom: 12, renew: 45, handshake: 60 };
/** Each stranger costs the GM's device a connection. So many are heard in `waits.renew`, and so much from each. */
const most = { callers: 40, signals: 600, handshake: 50 };

/** Connections that check who is at the other end, and carry Fray's channel beside Trystero's. */
function guarded({ identity, table, onPipe }: Meeting, made: Set<RTCPeerConnection>): typeof RTCPeerConnection {
  return class extends RTCPeerConnection {
    #peer: string | undefined;

    constructor(configuration?: RTCConfiguration) {
      super(configuration);
      made.add(this);
    }

    override async setRemoteDescription(description: RTCSessionDescriptionInit): Promise<void> {
      const peer = fingerprintIn(description.sdp);
      // There is never a second description, by which a connection could change hands or gain a track.
      if (!peer || this.#peer || (identity.id !== table && peer !== table)) return this.close();
      this.#peer = peer;
      await super.setRemoteDescription(description);
      this.addEventListener("datachannel", ({ channel }) => this.#ration(channel));
      const pipe = pipeOver(this, channelOn(this), { peer, way: "internet" });
      void pipe.then((open) => open && onPipe(open));
    }

    override createDataChannel(label: string, options?: RTCDataChannelInit): RTCDataChannel {
      const channel = super.createDataChannel(label, options);
      if (!options?.negotiated) this.#ration(channel);
      return channel;
    }

    override close(): void {
      made.delete(this);
      super.close();
    }

    /** Trystero would store whatever came on its own channel, where only a short handshake belongs. */
    #heard = 0;
    #ration(channel: RTCDataChannel): void {
      const count = () => ++this.#heard > most.handshake && this.close();
      channel.addEventListener("message", count);
      count();
    }
  };
}

export function openRoom(meeting: Meeting): Room {
  const { identity, secret, pulse, looking } = meeting;
  const relays = meeting.relays.urls.map((url) => new Relay(url, pulse, meeting.onChange));
  const connections = new Set<RTCPeerConnection>();
  const callers = new Map<unknown, number>();
  let [ticks, alone, closed] = [0, 0, false];
  let room: { leave(): Promise<void> };

  function isWelcome(content: string): boolean {
    const { peerId } = Object(parsed(content));
    if (typeof peerId !== "string" || (!callers.has(peerId) && callers.size >= most.callers)) return false;
    callers.set(peerId, (callers.get(peerId) ?? 0) + 1);
    return (callers.get(peerId) ?? 0) <= most.signals;
  }

  function join() {
    const joinRoom = createTopicStrategy<Relay>({
      init: () => relays,
      subscribeTopic(relay, topic, onMessage, { kind }) {
        if (kind === "root" && looking) return () => {};
        const hear = async (content: string) => isWelcome(content) && onMessage(topic, content);
        // Trystero rejects when a connection closes under it, and the phone then calls again.
        const stop = relay.listen(topic, (content) => void hear(content).catch(() => {}));
        return () => {
          stop();
          // Trystero leaves when the page is about to close, though the user may then choose to stay.
          if (kind === "self" && relay === relays[0]) setTimeout(() => closed || join(), pulse);
        };
      },
      async publishTopic(relay, topic, message, { kind }) {
        if (kind !== "announce") return relay.publish(topic, String(message));
        if (looking?.()) await relay.publish(topic, String(message));
        return { nextAnnounceMs: (alone > waits.patient ? waits.seldom : waits.announce) * pulse };
      },
    });
    const rtcConfig = {
      iceServers: meeting.relays.stun.map((urls) => ({ urls })),
      certificates: [identity.certificate],
    };
    room = joinRoom(
      { appId: "fray", password: secret, rtcConfig, rtcPolyfill: guarded(meeting, connections) },
      secret,
      { handshakeTimeoutMs: waits.handshake * pulse, onJoinError: () => meeting.onBlocked?.() },
    );
  }

  function renew() {
    for (const relay of relays) relay.reconnect();
  }

  const timer = setInterval(() => {
    alone = looking?.() ? alone + 1 : 0;
    if (++ticks % waits.renew !== 0) return;
    callers.clear();
    for (const relay of relays) relay.check();
  }, pulse);
  const listening = new AbortController();
  const wake = () => {
    alone = 0;
    if (!document.hidden) renew();
  };
  addEventListener("online", wake, listening);
  document.addEventListener("visibilitychange", wake, listening);
  join();

  return {
    get reached() {
      return relays.some(({ open }) => open);
    },
    close() {
      closed = true;
      clearInterval(timer);
      listening.abort();
      for (const relay of relays) relay.close();
      // After the pipes' last words.
      setTimeout(() => {
        room.leave().catch(() => {});
        for (const connection of connections) connection.close();
      }, 1000);
    },
  };
}
