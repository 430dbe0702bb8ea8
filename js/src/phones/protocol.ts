// What crosses a pipe besides `together`'s frames. A phone knocks every few seconds and the GM's device answers each
// knock, so the same two messages greet, let in, and show that the link still works.

export interface Knock {
  version: string;
  name: string;
  watching: boolean;
  /** It gives up its seat. */
  leaving?: boolean;
}

export const REFUSALS = ["version", "full", "putOut", "misbehaved", "ended"] as const;
export type Refusal = (typeof REFUSALS)[number];

export type Verdict = { seated: boolean; watching: boolean } | { refused: Refusal };

/** In pulses. They count ticks, not time, so a device that has slept does not blame the other. */
export const waits = { knock: 2, silence: 8, search: 25, barred: 30 };

export const MOST_PHONES = 12;
export const LONGEST_NAME = 40;

export const isFrame = (text: string) => !text.startsWith("{");

export function parsed(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}
