/** One connection between the GM's device and a phone. */
export interface Pipe {
  /** The identity that the other end has proved. */
  readonly peer: string;
  readonly way: "nearby" | "internet";
  send(text: string): void;
  /** What has been sent still goes out. Calls `onClose`, as the other end's closing does. */
  close(): void;
  onMessage?: ((data: unknown) => void) | undefined;
  onClose?: (() => void) | undefined;
}

/** Under the 64 kB that every browser takes in one message. */
export const MAX_BYTES = 60_000;
/** A phone that has left this much unread is not reading. */
const MOST_UNSENT = 8 << 20;
const LAST_WORDS = 1000;

/** Both ends make this channel, so neither waits to be told of it. Trystero's own has the id 0 or 1. */
export const channelOn = (connection: RTCPeerConnection) =>
  connection.createDataChannel("fray", { negotiated: true, id: 9 });

/** Resolves when the channel opens, and with undefined if the connection fails first. */
export function pipeOver(
  connection: RTCPeerConnection,
  channel: RTCDataChannel,
  ends: Pick<Pipe, "peer" | "way">,
): Promise<Pipe | undefined> {
  return new Promise((resolve) => {
    let closed = false;
    const pipe: Pipe = {
      ...ends,
      send(text) {
        if (channel.bufferedAmount > MOST_UNSENT) pipe.close();
        else if (channel.readyState === "open") channel.send(text);
      },
      close() {
        if (closed) return;
        closed = true;
        channel.onmessage = null;
        channel.close();
        setTimeout(() => connection.close(), LAST_WORDS);
        resolve(undefined);
        pipe.onClose?.();
      },
    };
    channel.onopen = () => resolve(pipe);
    channel.onmessage = ({ data }) => pipe.onMessage?.(data);
    channel.onclose = pipe.close;
    // A channel whose route is gone goes on saying that it is open.
    connection.addEventListener("connectionstatechange", () => connection.connectionState === "failed" && pipe.close());
  });
}
