// Stands in for assets.ts in the single-file page, which can load nothing from beside itself.
import InlineWorker from "../../worker/browser-worker.ts?worker&inline";

export { default as wasmUrl } from "../../../generated/core.wasm?url";

export function startWorker(): Worker {
  return new InlineWorker();
}
