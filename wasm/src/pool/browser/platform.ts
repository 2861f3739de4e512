import { download } from "../download";
import type { FromWorker, Platform } from "../protocol";
import { startWorker, wasmUrl } from "./assets";

/** Absent outside secure contexts. */
function locks(): LockManager | undefined {
  return navigator.locks;
}

/** What a desktop browser lets a tab have without complaint. */
const tabBytes = 1.5e9;

function deviceGigabytes(): number | undefined {
  const { userAgent, maxTouchPoints } = navigator;
  // Safari and Firefox do not tell, so take a phone or tablet for a small device. An iPad calls itself a
  // Macintosh, but no Macintosh has a touch screen.
  const handheld =
    /Mobi|Android|iPad/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
  return (navigator as { deviceMemory?: number }).deviceMemory ?? (handheld ? 2 : undefined);
}

export const platform: Platform = {
  cores: () => navigator.hardwareConcurrency || 2,

  defaultBytes: () => Math.min(tabBytes, ((deviceGigabytes() ?? Infinity) * 2 ** 30) / 4),

  // Not `compileStreaming`, which refuses a server that sends the wrong type for .wasm.
  async compile() {
    const { content } = await download(new URL(wasmUrl, document.baseURI));
    return WebAssembly.compile(await content.arrayBuffer());
  },

  spawn(onMessage, onDeath) {
    const worker = startWorker();
    worker.onmessage = ({ data }: MessageEvent<FromWorker | { type: "lock"; name: string }>) => {
      // A worker that closes or is killed sends no event, but the lock that it held comes free.
      if (data.type === "lock") void locks()?.request(data.name, () => onDeath("it was closed"));
      else onMessage(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      onDeath(event.message || "its script could not be loaded, or the page's security policy forbids it");
    };
    worker.onmessageerror = () => onDeath("its message could not be read");
    return {
      post: (message, transfer = []) => worker.postMessage(message, transfer),
      terminate: () => worker.terminate(),
    };
  },

  load: (address, signal) => download(new URL(address, document.baseURI), signal),

  later(action, milliseconds) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },

  stayAwake(work) {
    // A sandboxed frame is denied locks; the work goes on without one, and reports its own failure.
    locks()
      ?.request("kernel-smote", { mode: "shared" }, () => work)
      .catch(() => undefined);
  },
};
