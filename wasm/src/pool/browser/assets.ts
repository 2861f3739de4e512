import wasmUrl from "../../../generated/core.wasm?url";
import workerUrl from "../../worker/browser-worker.ts?worker&url";

export { wasmUrl };

let sameOriginUrl: string | undefined;

/** A worker's script must be of the page's origin, so one from elsewhere is loaded by a `blob:` script. */
function scriptUrl(): string {
  const url = new URL(workerUrl, location.href);
  if (url.origin === self.origin) return url.href;
  const loader = `importScripts(${JSON.stringify(url.href)});`;
  return URL.createObjectURL(new Blob([loader], { type: "text/javascript" }));
}

export function startWorker(): Worker {
  sameOriginUrl ??= scriptUrl();
  return new Worker(sameOriginUrl);
}
