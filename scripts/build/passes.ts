// The rewriter's passes. They depend on the very code that Go's compiler writes, which no release of Go promises.

import { countImports } from "./binary.js";
import { readFunction } from "./functions.js";
import { rewriteCode } from "./instructions.js";
import { writeFunction } from "./jumps.js";
import { mayReturn, panicsOf, sealPanics, shareNilChecks } from "./panics.js";
import { joinDataSegments } from "./segments.js";
import { dropTraces } from "./traces.js";

/** The versions of Go whose output is rewritten. "The package's build" in docs/contribute/development.md says how to add one. */
export const TRIED = ["go1.26"];

/** The functions are numbered after the module's imports. One in a form that is not recognised is left as it is. */
export function tuneFunctions(bodies: Buffer[], imports: number): Buffer[] {
  const sources = bodies.map(readFunction);
  // The module has no names, so sigpanic is known only as the one function that every check calls.
  if (new Set(sources.flatMap((source) => (source ? panicsOf(source) : []))).size > 1) {
    throw new Error("What looks like Go's nil checks calls more than one function.");
  }
  const returning = sources.map((source) => !source || mayReturn(source));
  const returns = (callee: number) => returning[callee - imports] ?? true;
  return bodies.map((body, i) => {
    const source = sources[i];
    return (source && writeFunction(shareNilChecks(sealPanics(source, returns)))) ?? body;
  });
}

export function tuned(module: Buffer, keepTraces: boolean): Buffer {
  const joined = joinDataSegments(module);
  return rewriteCode(keepTraces ? joined : dropTraces(joined), (bodies) => tuneFunctions(bodies, countImports(module)));
}
