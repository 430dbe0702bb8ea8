import { version } from "fray:release";
import { type Bridge, entropy, type Parts, request } from "./bridge.js";
import { inFull } from "./brief.js";
import { FrayError } from "./errors.js";
import { fightMaker } from "./fight.js";
import { documentText, notationText, optionsText, saveText } from "./input.js";
import { languageIn, wordingFor } from "./language.js";
import { Pool } from "./pool.js";
import { forecaster, sourceText } from "./simulate.js";
import type { Engine, Language } from "./types/index.js";

export function createEngine(bridge: Bridge, module: WebAssembly.Module, language?: Language): Engine {
  const wording = wordingFor(bridge, language);
  const makeFight = fightMaker(bridge, wording);
  const send = (op: string, parts?: Parts) => bridge(request(op, { language: wording(), ...parts }));
  const ask = (op: string, parts?: Parts) => JSON.parse(send(op, parts));
  const fight = (op: string, parts: Parts) => makeFight(send(op, parts));
  const run = forecaster(bridge, new Pool(module), wording);

  return {
    version,
    language: language ?? undefined,
    games: (options?: unknown) => inFull(ask("games", { language: wording(languageIn(options)) })),
    check(setup, options) {
      const language = wording(languageIn(options));
      try {
        return ask("check", { language, payload: documentText(setup, "The setup") });
      } catch (error) {
        if (error instanceof FrayError && error.code !== "internal") return [error.toJSON()];
        throw error;
      }
    },
    warnings: (setup: unknown, options?: unknown) =>
      ask("warnings", { language: wording(languageIn(options)), payload: documentText(setup, "The setup") }),
    explain: (rules: string, trait: unknown, options?: unknown) =>
      ask("explain", { language: wording(languageIn(options)), payload: documentText({ rules, trait }, "The trait") }),
    explainCue: (rules: string, cue: unknown, options?: unknown) =>
      ask("explain", {
        language: wording(languageIn(options)),
        payload: documentText({ rules, cue: cue ?? null, options: { names: Object(options).names } }, "The cue"),
      }),
    make: (rules: string, maker: string, choices: unknown, options?: unknown) =>
      ask("make", {
        language: wording(languageIn(options)),
        payload: documentText({ rules, maker, choices }, "The choices"),
      }),
    rate: (rules: string, sheet: unknown, options?: unknown) =>
      ask("rate", { language: wording(languageIn(options)), payload: documentText({ rules, sheet }, "The sheet") }),
    start: (setup) => fight("start", { entropy: entropy(), payload: documentText(setup, "The setup") }),
    open: (save) => fight("open", { entropy: entropy(), payload: saveText(save) }),
    roll: (notation, options) =>
      ask("roll", { entropy: entropy(), options: optionsText(options), payload: notationText(notation) }),
    distribution: (notation) => ask("distribution", { payload: notationText(notation) }),
    simulate: (source: unknown, options?: unknown) => run("simulate", () => sourceText(source), options),
    suggest: (source, options) => run("suggest", () => sourceText(source), options),
    advise: (source: unknown, options?: unknown) => run("advise", () => sourceText(source), options),
    balance: (setup, options) => run("balance", () => documentText(setup, "The setup"), options),
    simulateSeries: (stages, options) => run("series", () => documentText({ stages }, "The stages"), options),
    replay: (source, options) => fight("replay", { options: optionsText(options), payload: sourceText(source) }),
  };
}
