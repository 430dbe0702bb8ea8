import { pulse } from "./pulse.js";
import { reasonOf } from "./words.js";

export const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Returns a function that asks for a pass of `work`. Passes never overlap, and one that fails is made again. */
export function passes(work: () => Promise<unknown>, failed: (reason: string) => void): () => void {
  let [wanted, running, failures] = [false, false, 0];
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      try {
        await work();
        failures = 0;
      } catch (error) {
        if (++failures === 3) failed(reasonOf(error));
        wanted = true;
        await sleep(Math.min(failures, 10) * pulse);
      }
    }
    running = false;
  };
}
