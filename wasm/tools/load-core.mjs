import { readFileSync } from "node:fs";
import { fromRoot } from "./paths.mjs";

/**
 * The compiled core on this thread, without the library around it.
 * @type {() => Promise<import("../generated/core.js").MainModule>}
 */
export async function loadCore() {
  const { default: createCore } = await import("../generated/core.js");
  const module = await WebAssembly.compile(readFileSync(fromRoot("wasm/generated/core.wasm")));
  /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void} */
  const instantiateWasm = (imports, done) => done(new WebAssembly.Instance(module, imports));
  return createCore({ instantiateWasm });
}
