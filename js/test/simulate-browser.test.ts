import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "fray-engine";
import { host, launch } from "./support/browser.js";
import { begin, duel, tactics } from "./support/fights.js";

const options = { begin, tactics, trials: 3000, seed: "one seed", workers: 2 };
const want = await (await load()).simulate(duel, options);
const open = await launch();
const STRICT = "default-src 'none'; connect-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Runs in the page. Counts the batches that ran there, and the most that ran with no other task between them. */
async function simulate(job: { script?: string; source; options; msPerTrial?: number }) {
  const { script = "/engine/index.js", source, options, msPerTrial } = job;
  let clock = 0;
  if (msPerTrial) performance.now = () => clock;
  const fray = await (await import(script)).load();
  const here = { batches: 0, inARow: 0, largest: 0 };
  let run = 0;
  const { encodeInto } = TextEncoder.prototype;
  TextEncoder.prototype.encodeInto = function (request, mailbox) {
    const [op, , , , batch] = request.split("\n");
    if (op === "trials") {
      const [, , count] = JSON.parse(batch);
      clock += count * (msPerTrial ?? 0);
      here.batches++;
      here.inARow = Math.max(here.inARow, ++run);
      here.largest = Math.max(here.largest, count);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        run = 0;
      };
      port2.postMessage(0);
    }
    return encodeInto.call(this, request, mailbox);
  };
  return { result: await fray.simulate(source, options), here };
}

test("a page leaves the trials to workers, under a strict policy too, and gets Node's result", async () => {
  const page = await open(await host({ headers: { "content-security-policy": STRICT } }));
  const { result, here } = await page.evaluate(simulate, { source: duel, options });
  assert.deepEqual(result, want);
  assert.equal(here.batches, 0);
  assert.equal(page.workers().length, 2);
});

const workerIs = (body: string, headers = {}) =>
  host({
    handle: ({ url }, response) =>
      url === "/engine/worker.js" &&
      !!response.writeHead(200, { "content-type": "text/javascript", ...headers }).end(body),
  });

const refusals: Record<string, () => Promise<{ origin: string; script?: string; before?: string }>> = {
  "there are none": async () => ({ origin: await host(), before: "delete globalThis.Worker" }),
  "the policy forbids them": async () => ({
    origin: await host({ headers: { "content-security-policy": `${STRICT}; worker-src 'none'` } }),
  }),
  "the package is on another origin": async () => ({
    origin: await host(),
    script: `${await host({ headers: { "access-control-allow-origin": "*" } })}/engine/index.js`,
  }),
  "their script is missing": async () => ({ origin: await workerIs("<html>", { "content-type": "text/html" }) }),
  "their script throws": async () => ({ origin: await workerIs("throw new Error('broken')") }),
  "they never answer": async () => ({ origin: await workerIs("") }),
};

for (const [why, arrange] of Object.entries(refusals)) {
  test(`where workers fail because ${why}, the page runs the trials and yields`, async () => {
    const { origin, script, before = "" } = await arrange();
    const page = await open(origin);
    await page.evaluate(before);
    const { result, here } = await page.evaluate(simulate, { script, source: duel, options });
    assert.deepEqual(result, want);
    assert.ok(here.batches > 5 && here.inARow <= 2, JSON.stringify(here));
  });
}

test("batches on the page are sized to fit in a frame, down to one trial", async () => {
  const origin = await host();
  const largest = async (msPerTrial: number) => {
    const job = { source: duel, options: { begin, tactics, trials: 2000, workers: 0 }, msPerTrial };
    return (await (await open(origin)).evaluate(simulate, job)).here.largest;
  };
  assert.equal(await largest(50), 1);
  const quick = await largest(0.05);
  assert.ok(quick >= 20 && quick * 0.05 < 16, String(quick));
});
