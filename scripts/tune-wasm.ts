// Tunes a test binary as the build tunes the engine, so that the Go tests in the browser check that too.

import { tune } from "./build/wasm.js";

// Line numbers are kept, because a test that fails must be able to say where.
tune(process.argv[2] ?? "", { keepTraces: true });
