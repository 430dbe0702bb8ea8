import { linkWasm, tune, stamp } from "./scripts/build/wasm.js";
const f=process.argv[2]; linkWasm("./wasm", f, "-w"); tune(f); stamp(f);
