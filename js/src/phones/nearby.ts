// Pairing by two codes. With no ICE server, nobody is contacted but the addresses in them.

import { randomId, sleep, trim } from "../together/util.js";
import { readCode, type Side, writeCode } from "./codes.js";
import { PairingError } from "./error.js";
import { channelOn, type Pipe, pipeOver } from "./pipe.js";
import type { Identity } from "./types.js";

/** In pulses. A reply waits for a person to scan it. */
const waits = { gather: 5, connect: 20, scan: 180 };
const MOST_PLACES = 6;
const MOST_OFFERS = 4;

function connect({ certificate }: Identity) {
  const connection = new RTCPeerConnection({ iceServers: [], certificates: [certificate] });
  return { connection, channel: channelOn(connection) };
}

async function ownSide(connection: RTCPeerConnection, id: string, offer: string, pulse: number): Promise<Side> {
  const gathered = new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) => candidate || resolve(true);
  });
  await connection.setLocalDescription();
  await Promise.race([gathered, sleep(waits.gather * pulse)]);
  // With no address the connection has failed by now, and Firefox will not describe a closed one.
  const sdp = (connection.signalingState !== "closed" && connection.localDescription?.sdp) || "";
  const field = (name: string) => new RegExp(`^a=${name}:(\\S+)`, "m").exec(sdp)?.[1] ?? "";
  const places = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)]
    .map(([, address, port]) => `${address}/${port}`)
    // A hotspot's address is IPv4, and a phone may have many of the other kind.
    .sort((a, b) => Number(a.includes(":")) - Number(b.includes(":")))
    .slice(0, MOST_PLACES);
  if (places.length > 0)
    return { id, offer, user: field("ice-ufrag"), password: field("ice-pwd"), setup: field("setup"), places };
  connection.close();
  throw new PairingError("noAddress");
}

async function meet(connection: RTCPeerConnection, type: RTCSdpType, { id, user, password, setup, places }: Side) {
  const lines = [
    ...["v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0"],
    ...["m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", "a=mid:0", "a=sctp-port:5000"],
    ...[`a=ice-ufrag:${user}`, `a=ice-pwd:${password}`, `a=setup:${setup}`],
    `a=fingerprint:sha-256 ${id.toUpperCase().match(/../g)?.join(":")}`,
    ...places.map((place, i) => `a=candidate:${i + 1} 1 udp ${2_000_000_000 - i} ${place.replace("/", " ")} typ host`),
  ];
  await connection.setRemoteDescription({ type, sdp: `${lines.join("\r\n")}\r\n` }).catch(() => {
    connection.close();
    throw new PairingError("damaged");
  });
}

/** The likeliest reason that two sides did not connect, going by the networks that their IPv4 addresses are in. */
export function whyApart(own: string[], other: string[]): "otherNetwork" | "keptApart" | "unreachable" {
  const networks = (places: string[]) =>
    places.flatMap((place) => /^(192\.168\.\d+|\d+\.\d+)\.[\d.]+\//.exec(place)?.[1] ?? []);
  const [ours, theirs] = [networks(own), networks(other)];
  if (ours.length === 0 || theirs.length === 0) return "unreachable";
  return ours.some((network) => theirs.includes(network)) ? "keptApart" : "otherNetwork";
}

/** The GM's offers that have had no reply. */
export class Offers {
  readonly #open = new Map<string, ReturnType<typeof connect> & { own: Side }>();

  constructor(
    private readonly identity: Identity,
    private readonly pulse: number,
  ) {}

  async make(): Promise<string> {
    const ends = connect(this.identity);
    const own = await ownSide(ends.connection, this.identity.id, randomId(), this.pulse);
    this.#open.set(own.offer, { ...ends, own });
    this.close(MOST_OFFERS);
    return writeCode({ kind: "nearby", ...own });
  }

  async accept(text: string): Promise<Pipe> {
    const reply = readCode(text);
    if (reply.kind !== "reply") throw new PairingError("notAReply");
    const offer = this.#open.get(reply.offer);
    if (!offer) throw new PairingError("oldReply");
    this.#open.delete(reply.offer);
    const { connection, channel, own } = offer;
    const opened = pipeOver(connection, channel, { peer: reply.id, way: "nearby" });
    await meet(connection, "answer", reply);
    const pipe = await Promise.race([opened, sleep(waits.connect * this.pulse)]);
    if (pipe) return pipe;
    connection.close();
    throw new PairingError(whyApart(own.places, reply.places));
  }

  close(keep = 0): void {
    for (const { connection } of [...this.#open.values()].reverse().slice(keep)) connection.close();
    trim(this.#open, keep);
  }
}

export interface Answer {
  reply: string;
  /** A pipe once the GM has taken the reply, or why there will be none. */
  outcome: Promise<Pipe | PairingError>;
  cancel(): void;
}

export async function answer(identity: Identity, offer: Side, pulse: number): Promise<Answer> {
  const { connection, channel } = connect(identity);
  const opened = pipeOver(connection, channel, { peer: offer.id, way: "nearby" });
  await meet(connection, "offer", offer);
  const own = await ownSide(connection, identity.id, offer.offer, pulse);
  const cancel = () => connection.close();
  const outcome = Promise.race([opened, sleep(waits.scan * pulse)]).then((pipe) => {
    if (pipe) return pipe;
    cancel();
    // From this end, a code that was used or dropped looks just like a network that keeps its guests apart.
    return new PairingError(whyApart(own.places, offer.places) === "otherNetwork" ? "otherNetwork" : "oldCode");
  });
  return { reply: writeCode({ kind: "reply", ...own }), outcome, cancel };
}
