// Installs the package outside the checkout, from a tarball and from git, and uses it as an author would.

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { load } from "fray-engine";
import { build, createServer } from "vite";
import { serve } from "../../../scripts/serve.js";
import { launch } from "../support/browser.js";
import { attack, begin, duel } from "../support/fights.js";
import { install, pack, run, scratch, tool, typeCheck } from "../support/install.js";

const open = await launch();

const simulation = { begin, trials: 2000, workers: 2 };
// Mara rolls 6+4+2 against 3+2+1, and her light sword adds 1 to the margin of 6: all of the bandit's 7 Harm.
const want = {
  damage: 7,
  onThisThread: 0,
  simulation: await (await load()).simulate(duel, { ...simulation, seed: "s" }),
};

const APP: Record<string, string> = {
  "package.json": '{ "private": true, "type": "module" }',
  "play.js": `export async function play(load) {
    const fray = await load();
    const fight = fray.start(${JSON.stringify(duel)});
    fight.do(${JSON.stringify(begin)});
    fight.do(${JSON.stringify({ ...attack, dice: [6, 4, 3, 2] })});
    let onThisThread = 0;
    const { encodeInto } = TextEncoder.prototype;
    TextEncoder.prototype.encodeInto = function (text, bytes) {
      if (text.startsWith("trials")) onThisThread++;
      return encodeInto.call(this, text, bytes);
    };
    const simulation = await fray.simulate(${JSON.stringify(duel)}, ${JSON.stringify({ ...simulation, seed: "s" })});
    return { damage: fight.view().combatants[1].damage, onThisThread, simulation };
  }
  export const show = (value) => document.body.append(Object.assign(document.createElement("output"), { value }));
  export const report = (load, send = show) => play(load).then(JSON.stringify, String).then(send);`,
  "node.js": `import { load } from "fray-engine"; import * as together from "fray-engine/together";
    import { report } from "./play.js";
    if (Object.keys(together).length) report(load, console.log);`,
  "index.html": '<!doctype html><body><script type="module" src="./main.js"></script>',
  "main.js": 'import { load } from "fray-engine"; import { report } from "./play.js"; report(load);',
  "asset.html": `<!doctype html><body><script type="module">
    import { load } from "fray-engine"; import wasm from "fray-engine/fray.wasm?url";
    import { report } from "./play.js"; report(() => load({ wasm }));</script>`,
  "plain.html": `<!doctype html><body><script type="module">
    import { load } from "./node_modules/fray-engine/js/dist/index.js";
    import { report } from "./play.js"; report(load);</script>`,
  "worker.html": `<!doctype html><body><script type="module">
    import { show } from "./play.js";
    new Worker("./worker.js", { type: "module" }).onmessage = ({ data }) => show(data);</script>`,
  "worker.js": `import { load } from "./node_modules/fray-engine/js/dist/index.js";
    import { report } from "./play.js"; report(load, (text) => postMessage(text));`,
  "typed.ts": `import { type Command, FrayError, load } from "fray-engine"; import type * as together from "fray-engine/together";
    export type Together = typeof together;
    const [event] = (await load()).start({ rules: "tharsis" }).do({ type: "begin" }).events;
    export const amount: number = event.type === "damage" ? event.amount : new FrayError("limit", "").code.length;
    // @ts-expect-error An attack needs an actor.
    export const command: Command = { type: "attack", target: "bandit" };`,
};

function assertPlayed(output: string | null): void {
  assert.ok(output?.startsWith("{"), String(output));
  assert.deepEqual(JSON.parse(output ?? ""), want);
}

async function assertPlaysAt(url: string): Promise<void> {
  const page = await open(url);
  assertPlayed(await page.locator("output").textContent());
  await page.close();
}

/** A repository of the files as they are now, so that uncommitted changes are tested too. */
function commit(): string {
  const repository = join(scratch, "repository");
  const filter = (path: string) => !/^(\.git|\.cache|node_modules|dist|test-results)$/.test(basename(path));
  cpSync(".", repository, { recursive: true, filter });
  const git = (...args: string[]) =>
    run(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", ...args);
  git("init");
  git("add", ".");
  git("commit", "--no-gpg-sign", "--no-verify", "-m", "Test");
  return `git+${pathToFileURL(repository)}`;
}

const tarball = pack();
const app = install("tarball", tarball, APP);
const installed = (folder: string, file = "") => join(folder, "node_modules/fray-engine", file);
const filesOf = (folder: string) =>
  readdirSync(installed(folder), { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(installed(folder, file)).isFile())
    .sort();

function assertStandsAlone(folder: string): void {
  const packages = Object.keys(JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8")).packages);
  assert.deepEqual(packages, ["", "node_modules/fray-engine"]);
  assert.match(run(folder, "node", "-p", 'require("fray-engine/setup.schema.json").$schema'), /json-schema.org/);
  assertPlayed(run(folder, "node", "node.js"));
}

test("installed from git, it has the tarball's very bytes, so all that follows holds for it too", () => {
  const fromGit = install("git", commit(), APP);
  assertStandsAlone(fromGit);
  assert.deepEqual(filesOf(fromGit), filesOf(app));
  const differs = (file: string) => !readFileSync(installed(app, file)).equals(readFileSync(installed(fromGit, file)));
  assert.deepEqual(filesOf(app).filter(differs), []);
});

describe("installed from a tarball", () => {
  test("brings nothing else, exports its setup schema, and plays in Node", () => assertStandsAlone(app));

  test("has every page and picture that its README and docs link to", () => {
    const links = filesOf(app)
      .filter((file) => file.endsWith(".md"))
      .flatMap((page) => {
        const prose = readFileSync(installed(app, page), "utf8").replace(/^```.*?^```|`[^`\n]*`/gms, "");
        return [...prose.matchAll(/(?:\]\(|src=")(?!\w+:)([^)#"]+)/g)].map(([, link]) => join(dirname(page), link));
      });
    assert.ok(links.includes("docs/build/api.md"));
    assert.deepEqual(
      links.filter((link) => !existsSync(installed(app, link))),
      [],
    );
  });

  test("type-checks", () => {
    for (const module of ["nodenext", "preserve"]) {
      typeCheck(app, "--target", "es2022", "--module", module, "typed.ts");
    }
    const nodeOnly = ["--lib", "es2022", "--types", "node", "--typeRoots", resolve("node_modules/@types")];
    typeCheck(app, "--module", "nodenext", ...nodeOnly, "typed.ts");
  });

  test("plays in a plain page, and in a worker", async (t) => {
    const server = await serve(app);
    t.after(server.close);
    for (const page of ["plain", "worker"]) await assertPlaysAt(`${server.url}/${page}.html`);
  });

  test("plays under Vite's dev server", async (t) => {
    const server = { host: "127.0.0.1", port: 0, watch: null };
    const vite = await (await createServer({ root: app, logLevel: "error", server })).listen();
    t.after(() => vite.close());
    for (const page of ["index", "asset"]) await assertPlaysAt(`${vite.resolvedUrls?.local[0]}${page}.html`);
  });

  test("plays in a Vite build, under a sub-path", async (t) => {
    const input = [join(app, "index.html"), join(app, "asset.html")];
    await build({ root: app, base: "./", logLevel: "error", build: { rollupOptions: { input } } });
    const server = await serve({ "/sub/": join(app, "dist") });
    t.after(server.close);
    for (const page of ["index", "asset"]) await assertPlaysAt(`${server.url}/sub/${page}.html`);
  });
});

test("publint and arethetypeswrong pass", () => {
  run(".", tool("publint"), "--strict", tarball);
  run(".", tool("attw"), tarball);
});
