// Supplied by scripts/build.ts.

declare module "fray:release" {
  /** The package's version. */
  export const version: string;
  /** The version and the Go toolchain, as stamped into the .wasm. The loader fits that toolchain alone. */
  export const release: string;
}

declare module "fray:english" {
  /** The engine's and every game's messages. */
  export const english: import("./types/index.js").Language;
}

declare module "fray:go-loader" {
  export interface Go {
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  /** Runs the toolchain's wasm_exec.js with `scope` as its global object. */
  export function createGo(scope: object, setTimeout: (action: () => void, delay: number) => unknown): Go;
}
