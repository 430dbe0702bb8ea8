// The build's rewriter: each pass on a function small enough to read, then on the engine, against an untuned build.

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { type Engine, load } from "fray-engine";
import { leb128 } from "../../../scripts/build/binary.js";
import { decode, type Instruction, is, Op, rewriteCode } from "../../../scripts/build/instructions.js";
import { TRIED, tuneFunctions } from "../../../scripts/build/passes.js";
import { joinDataSegments } from "../../../scripts/build/segments.js";
import { dropTraces } from "../../../scripts/build/traces.js";
import { linkWasm, stamp, toolchain, tune } from "../../../scripts/build/wasm.js";
import { randomPlay } from "../support/fights.js";

const folder = mkdtempSync(join(tmpdir(), "fray-rewriter-"));
after(() => rmSync(folder, { recursive: true }));

function linked(goPackage: string): string {
  const file = join(folder, `${goPackage.replace(/\W/g, "")}.wasm`);
  linkWasm(goPackage, file);
  stamp(file);
  return file;
}
const untunedFile = linked("./wasm");
const [untuned, shipped] = [untunedFile, "js/dist/fray.wasm"].map((file) => readFileSync(file));

type Pattern = (code: Instruction[], i: number) => boolean;

function count(bodies: Buffer[], ...patterns: Pattern[]): number[] {
  const codes = bodies.map((body) => decode(body).code);
  return patterns.map((pattern) =>
    codes.reduce((sum, code) => sum + code.filter((_, i) => pattern(code, i)).length, 0),
  );
}

function bodiesOf(module: Buffer): Buffer[] {
  const found: Buffer[] = [];
  rewriteCode(module, (bodies) => {
    found.push(...bodies);
    return [];
  });
  return found;
}

const throughTable: Pattern = (code, i) => is(code[i], Op.set, 0) && code[i - 1].args[0] > 0 && is(code[i + 1], Op.br);
const ownNilCheck: Pattern = (code, i) => is(code[i], Op.eqz) && is(code[i + 1], Op.if);
const sealed: Pattern = (code, i) => is(code[i], Op.brIf) && is(code[i + 1], Op.unreachable);

describe("a function in Go's form", () => {
  const [VOID, I32, I64, SUB, LESS] = [0x40, 0x7f, 0x7e, 0x7d, 0x53];
  const [CALLEE, PANIC, STACK] = [0, 1, 16];
  const sp = (op: number, by: number) => [Op.get, 1, Op.i32, by, op, Op.tee, 1, Op.globalSet, 0];
  const slot = (offset: number) => [Op.get, 1, Op.extend, Op.i64, offset, Op.add, Op.wrap];
  const load = (offset: number) => [...slot(offset), Op.load, 3, 0];
  const store = (offset: number, value: number[]) => [...slot(offset), ...value, Op.store, 3, 0];
  const jump = (block: number, toLoop: number) => [Op.i32, block, Op.set, 0, Op.br, toLoop];
  const call = (callee: number, resumeAt: number, toUnwind: number) => [
    ...[...sp(Op.sub32, 8), Op.get, 1, Op.i64, resumeAt, Op.store, 3, 0],
    ...[Op.i32, 0, Op.call, callee, Op.globalGet, 0, Op.set, 1, Op.brIf, toUnwind],
  ];
  const nilCheck = (offset: number, toUnwind: number, callee = PANIC) => [
    ...[...load(offset), Op.eqz, Op.if, VOID, ...call(callee, 0, toUnwind + 1), Op.end],
  ];
  const leave = [...sp(Op.add32, 0), ...sp(Op.add32, 8), Op.i32, 0, Op.return];
  const goFunction = (...blocks: number[][]) =>
    Buffer.from([
      ...[2, 1, I32, 1, I64, Op.globalGet, 0, Op.set, 1, Op.block, VOID, Op.loop, VOID],
      ...[...blocks.flatMap(() => [Op.block, VOID]), Op.get, 0, Op.brTable, blocks.length - 1, ...blocks.keys()],
      ...[...blocks.flatMap((block) => [Op.end, ...block]), Op.end, Op.unreachable, Op.end, Op.i32, 1, Op.end],
    ]);
  /** Adds n, n - 1 and so on to a total, with a call each time round. Its frame holds n, the total and two pointers. */
  const sum = (more: number[] = []) =>
    goFunction(
      [...more, ...nilCheck(24, 5), ...nilCheck(32, 5), ...jump(3, 4)],
      [...store(16, [...load(16), ...load(8), Op.add]), ...call(CALLEE, 2, 4)],
      store(8, [...load(8), Op.i64, 1, SUB]),
      [Op.i64, 0, ...load(8), LESS, Op.if, VOID, ...jump(1, 2), Op.end, ...jump(4, 1)],
      leave,
    );

  /** Runs it as Go's scheduler would. Every second call unwinds the stack, and is resumed at its return address. */
  async function run(body: Buffer, n: number, pointers: [number, number]) {
    const section = (id: number, ...bytes: number[]) => [id, ...leb128(bytes.length), ...bytes];
    const named = (name: string, ...kind: number[]) => [1, 0x67, name.length, ...Buffer.from(name), ...kind];
    const module = Uint8Array.from([
      ...Buffer.from("\0asm\x01\0\0\0"),
      ...section(1, 1, 0x60, 1, I32, 1, I32),
      ...section(
        2,
        4,
        ...named("f", 0, 0),
        ...named("panic", 0, 0),
        ...named("mem", 2, 0, 1),
        ...named("sp", 3, I32, 1),
      ),
      ...section(3, 1, 0),
      ...section(7, 1, 3, ...Buffer.from("sum"), 0, 2),
      ...section(10, 1, ...leb128(body.length), ...body),
    ]);
    const [mem, sp] = [new WebAssembly.Memory({ initial: 1 }), new WebAssembly.Global({ value: "i32", mutable: true })];
    const words = new BigInt64Array(mem.buffer, STACK - 8);
    words.set([0, 0, n, 0, ...pointers].map(BigInt));
    sp.value = STACK;
    let [calls, panics] = [0, 0];
    const f = () => {
      sp.value += 8;
      return ++calls % 2;
    };
    const { exports } = (await WebAssembly.instantiate(module, { g: { f, panic: () => ++panics, mem, sp } })).instance;
    for (let at = 0; (exports.sum as CallableFunction)(at) && !panics; ) at = Number(words[0]);
    return panics ? "panic" : { total: Number(words[3]), calls, popped: sp.value - STACK };
  }

  test("it does the same once tuned, when it is resumed within a loop too", async () => {
    for (const body of [sum(), ...tuneFunctions([sum()], 2)]) {
      assert.deepEqual(await run(body, 5, [1, 1]), { total: 15, calls: 5, popped: 8 });
      assert.deepEqual(await run(body, 0, [1, 1]), { total: 0, calls: 0, popped: 8 });
      assert.deepEqual([await run(body, 5, [0, 1]), await run(body, 5, [1, 0])], ["panic", "panic"]);
    }
  });

  test("its jumps are direct, and its nil checks share a call", () => {
    const patterns = [throughTable, ownNilCheck];
    assert.deepEqual(count([sum()], ...patterns), [3, 2]);
    assert.deepEqual(count(tuneFunctions([sum()], 2), ...patterns), [0, 0]);
  });

  test("nothing follows a call to a function that never returns", () => {
    const caller = goFunction(call(1, 1, 2), leave);
    const [returning, panicking] = [goFunction(leave), goFunction([])];
    assert.deepEqual(count(tuneFunctions([caller, returning], 0), sealed), [0]);
    assert.deepEqual(count(tuneFunctions([caller, panicking], 0), sealed), [1]);
  });

  test("one that reads the resume point for anything else, or has a loop with two ways in, is left alone", () => {
    const tangled = goFunction([Op.get, 1, Op.if, VOID, ...jump(2, 3), Op.end], [], jump(1, 0));
    for (const body of [sum([Op.get, 0, Op.set, 1]), tangled]) assert.deepEqual(tuneFunctions([body], 2), [body]);
  });

  test("nil checks that do not all call one function stop the build", () => {
    assert.throws(() => tuneFunctions([sum(nilCheck(8, 5, CALLEE))], 2), /more than one function/);
  });
});

test("an instruction that the rewriter does not know stops the build", () => {
  assert.throws(() => decode(Buffer.of(0, 0xfd, 0, Op.end)), /0xfd/);
});

async function memoryAtStart(bytes: Buffer): Promise<Buffer> {
  const gojs = new Proxy({}, { get: () => () => {} });
  const { instance } = await WebAssembly.instantiate(new Uint8Array(bytes), { gojs });
  return Buffer.from((instance.exports.mem as WebAssembly.Memory).buffer);
}

test("joining the data segments leaves memory the same", async () => {
  for (const module of [untuned, readFileSync(linked("./bench/echo"))]) {
    const joined = joinDataSegments(module);
    assert.ok(!joined.equals(module));
    assert.ok((await memoryAtStart(joined)).equals(await memoryAtStart(module)));
  }
});

test("dropping what stack traces read only blanks bytes, saves 10% or more, and was done to the shipped engine", () => {
  const joined = joinDataSegments(untuned);
  const dropped = dropTraces(joined);
  assert.ok(dropped.every((byte, i) => byte === joined[i] || byte === 0 || byte === 0xff));
  assert.ok(gzipSync(dropped).length < 0.9 * gzipSync(joined).length);
  assert.ok(dropTraces(shipped).equals(shipped));
});

test("a version of Go that was not tried gets no pass, and a warning", (t) => {
  const warn = t.mock.method(console, "error", () => {});
  const file = join(folder, "untried.wasm");
  copyFileSync(untunedFile, file);
  tune(file, { series: "go1.99" });
  assert.ok(readFileSync(file).equals(untuned));
  assert.match(String(warn.mock.calls[0].arguments[0]), /untuned.*go1\.99/);
});

test("the version of Go in go.mod was tried", () => {
  assert.ok(TRIED.includes(`go${/^go (\d+\.\d+)/m.exec(readFileSync("go.mod", "utf8"))?.[1]}`));
});

describe("the engine that ships", { skip: !TRIED.includes(toolchain().series) && "this Go gets no pass" }, () => {
  test("every pass has fired on it", (t) => {
    const patterns = { throughTable, ownNilCheck };
    const [was, now] = [untuned, shipped].map((module) => count(bodiesOf(module), ...Object.values(patterns)));
    const [before, size] = [untuned, shipped].map((module) => gzipSync(module).length);
    for (const [i, name] of Object.keys(patterns).entries()) {
      t.diagnostic(`${name}: ${was[i]} to ${now[i]}`);
      assert.ok(now[i] < was[i] / 4, `too many of ${name} are left`);
    }
    // The shared nil check accounts for one in a function.
    assert.ok(bodiesOf(shipped).filter((body) => count([body], sealed)[0] > 1).length > 100, "panics are not sealed");
    assert.ok(joinDataSegments(shipped).equals(shipped), "data segments are not joined");
    assert.ok(size < before * 0.85, "the download is no smaller");
  });

  test("it plays, weighs and simulates as the untuned build does", async () => {
    const replies = async (fray: Engine) => {
      const all: unknown[] = [fray.distribution("4d6kh3+1d8!")];
      for (const game of fray.games()) {
        for (const seed of [3, 4])
          for (const { fight, actions, odds, result } of randomPlay(fray, game, seed, 40))
            all.push(actions.length, odds, result, fight.view(), fight.save());
        all.push(
          await fray.simulate(game.example.setup, {
            tactics: [{ style: "plain" }],
            trials: 2000,
            seed: "tuned",
            workers: 0,
          }),
        );
      }
      return all;
    };
    assert.deepEqual(await replies(await load({ wasm: shipped })), await replies(await load({ wasm: untuned })));
  });
});
