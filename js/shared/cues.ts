// The cues of a fight that is yet to start. Players can read whatever a host stores, so they stay in the GM's browser.

import type { Cue } from "fray-engine";
import { useState } from "preact/hooks";

/** For a frame that is denied storage. */
const unstored = new Map<string, Cue[]>();

function read(key: string): Cue[] {
  try {
    const cues: unknown = unstored.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "[]");
    return Array.isArray(cues) ? cues.filter((cue) => cue?.when) : [];
  } catch {
    return [];
  }
}

/** `place` tells this encounter from the host's others. */
export function useKeptCues(place: string): [Cue[], (cues: Cue[]) => void] {
  const key = `fray cues 1 ${place}`;
  const [, redraw] = useState<Cue[]>();
  const keep = (cues: Cue[]) => {
    try {
      if (cues.length) localStorage.setItem(key, JSON.stringify(cues));
      else localStorage.removeItem(key);
      unstored.delete(key);
    } catch {
      unstored.set(key, cues);
    }
    redraw(cues);
  };
  return [read(key), keep];
}
