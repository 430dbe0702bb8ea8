export type Spot = [x: number, y: number];

/** The part of a line that lies in the box from [0, 0] to `size`, edges included. An end that is inside is kept exactly. */
export function clipped(from: Spot, to: Spot, size: Spot): [Spot, Spot] | undefined {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1] as const) {
    const run = to[axis] - from[axis];
    if (!run) {
      if (from[axis] < 0 || from[axis] > size[axis]) return undefined;
      continue;
    }
    const crossings = [-from[axis] / run, (size[axis] - from[axis]) / run];
    enters = Math.max(enters, Math.min(...crossings));
    leaves = Math.min(leaves, Math.max(...crossings));
  }
  const along = (share: number): Spot =>
    share === 1 ? to : [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
  return enters < leaves ? [along(enters), along(leaves)] : undefined;
}
