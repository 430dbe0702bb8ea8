/** Runs in a page. Any shorter, and a busy machine's stalls would pass for a GM who has left. */
export const shortPulse = "globalThis.frayPulse = 250";
