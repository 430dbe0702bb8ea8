import { PairingError } from "./error.js";
import type { Meeting, Room } from "./internet.js";
import type { PhoneHost } from "./types.js";

/** At most one room on the relays. Trystero is loaded only when one is opened. */
export class Online {
  #room: Room | undefined;
  #wanted: Meeting | undefined;

  get status(): PhoneHost["internet"] {
    return !this.#wanted ? "off" : this.#room?.reached ? "on" : "connecting";
  }

  async open(meeting: Meeting): Promise<void> {
    if (meeting.relays.urls.length === 0) throw new PairingError("noInternet");
    if (!isSecureContext) throw new PairingError("insecure");
    if (this.#wanted?.secret === meeting.secret) return;
    this.close();
    this.#wanted = meeting;
    try {
      const { openRoom } = await import("./internet.js");
      if (this.#wanted !== meeting) return;
      this.#room = openRoom({
        ...meeting,
        onPipe: (pipe) => (this.#wanted === meeting ? meeting.onPipe(pipe) : pipe.close()),
      });
    } catch (error) {
      if (this.#wanted === meeting) this.close();
      throw error;
    }
  }

  close(): void {
    this.#room?.close();
    this.#room = this.#wanted = undefined;
  }
}
