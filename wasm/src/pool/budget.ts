import { platform } from "#platform";
import type { ResolvedOptions } from "../options/schema";

/** Room for an instance of the core. */
const leastWorkerBytes = 48e6;
/** Well inside what a 32-bit module can address. */
const mostWorkerBytes = 1.6e9;

export interface Budget {
  workers: number;
  totalBytes: number;
  workerBytes: number;
}

/** Shares the memory among as many of the workers as it can hold. `neededBytes` is what the job asks of each. */
export function budgetFor(options: Pick<ResolvedOptions, "workers" | "memory">, neededBytes = 0): Budget {
  const totalBytes = Math.ceil(options.memory ? options.memory * 1e6 : platform.defaultBytes());
  const affordable = Math.floor(totalBytes / (leastWorkerBytes + neededBytes));
  const workers = Math.max(
    1,
    Math.min(options.workers ?? platform.cores(), affordable, platform.mostWorkers?.() ?? Infinity),
  );
  return { workers, totalBytes, workerBytes: Math.min(mostWorkerBytes, Math.floor(totalBytes / workers)) };
}
