import wasmUrl from "../../../generated/core.wasm?url";
import archive from "../../read/libraries/archive.ts?worker&url";
import charset from "../../read/libraries/charset.ts?worker&url";
import parquet from "../../read/libraries/parquet.ts?worker&url";
import spreadsheet from "../../read/libraries/spreadsheet.ts?worker&url";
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
  const libraries = Object.entries({ archive, charset, parquet, spreadsheet });
  const addresses = Object.fromEntries(libraries.map(([name, url]) => [name, new URL(url, location.href)]));
  // libraries.ts reads the name.
  return new Worker(sameOriginUrl, { name: JSON.stringify(addresses) });
}
