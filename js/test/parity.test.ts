import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { load } from "fray-engine";
import { randomPlay, requestsOf } from "./support/fights.js";

for (const game of (await load()).games()) {
  test(`the same seeds and commands give the same events, odds and saves natively and in wasm: ${game.id}`, async () => {
    const fray = await load();
    const inWasm: Record<string, unknown[]> = { do: [], odds: [], save: [] };
    const made = requestsOf(() => {
      for (let seed = 1; seed <= 8; seed++) {
        for (const { fight, odds, result } of randomPlay(fray, game, seed, 60)) {
          inWasm.do.push(result);
          if (odds) inWasm.odds.push(odds);
          if (result.revision % 20 === 0) inWasm.save.push(JSON.parse(fight.save()));
        }
      }
    });
    // Lists of actions only chose the commands here, and would be nearly all of the replies' bytes.
    const requests = made.filter((request) => !request.startsWith("actions\n"));
    const input = JSON.stringify(requests);
    const replies = JSON.parse(String(execFileSync("go", ["run", "./js/test/native"], { input, maxBuffer: 1 << 30 })));
    for (const [op, want] of Object.entries(inWasm)) {
      const native = requests.flatMap((request, i) => (request.startsWith(`${op}\n`) ? [JSON.parse(replies[i])] : []));
      assert.ok(want.length > 20, `only ${want.length} of ${op}`);
      assert.deepEqual(native, want);
    }
  });
}
