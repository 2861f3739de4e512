import { openAsBlob } from "node:fs";
import { readFile } from "node:fs/promises";
import { availableParallelism, totalmem } from "node:os";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { download } from "../download";
import type { Platform } from "../protocol";
import { workersWithinLimit } from "./address-space";
import { listFolder, loadFile } from "./files";

/** The build puts the worker's script and the module beside this file. */
function beside(name: string): URL {
  return new URL(name, import.meta.url);
}

export const platform: Platform = {
  cores: availableParallelism,

  mostWorkers: workersWithinLimit,

  defaultBytes: () => Math.min(totalmem(), process.constrainedMemory() || Infinity) / 4,

  compile: async () => WebAssembly.compile(await readFile(beside("core.wasm"))),

  spawn(onMessage, onDeath) {
    // The caller's own flags, such as --input-type or a test runner's, are not meant for our script.
    const worker = new Worker(beside("worker.js"), { execArgv: [] });
    worker.on("message", onMessage);
    worker.on("messageerror", (error) => onDeath(error.message));
    worker.on("error", (error) => onDeath(error.message));
    worker.on("exit", (code) => onDeath(`it exited with code ${code}`));
    return {
      post: (message, transfer) => worker.postMessage(message, transfer),
      hold: (held) => (held ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  },

  load(address, signal) {
    if (typeof address === "string" && !/^(https?|file):\/\//i.test(address)) return loadFile(address);
    const url = new URL(address);
    return url.protocol === "file:" ? loadFile(fileURLToPath(url)) : download(url, signal);
  },

  disk: { open: openAsBlob, list: listFolder },

  later(action, milliseconds) {
    const timer = setTimeout(action, milliseconds).unref();
    return () => clearTimeout(timer);
  },
};
