import createCore from "../../generated/core.js";
import type { Core } from "../core/types";

export function instantiateCore(module: WebAssembly.Module): Promise<Core> {
  // Emscripten's hook has no failure path, so a failure has to go round it.
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void => {
      WebAssembly.instantiate(module, imports).then(done).catch(reject);
    };
    createCore({ instantiateWasm }).then(resolve, reject);
  });
}
