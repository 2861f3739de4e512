import { readFileSync } from "node:fs";

/** Without this flag, Node reserves 10 GB of addresses for each WebAssembly memory. With it, the code checks its own bounds. */
export const smallReservationsFlag = "--disable-wasm-trap-handler";

const nodeBytes = 1.5e9;
/** The module's largest memory, and a thread's own heap, code and stack. */
const workerBytes = 2.6e9;

/** What `ulimit -v` allows, as batch schedulers set it. Only Linux enforces it. */
export function addressLimit(): number {
  try {
    const bytes = /^Max address space +(\d+)/m.exec(readFileSync("/proc/self/limits", "utf8"))?.[1];
    return Number(bytes ?? Infinity);
  } catch {
    return Infinity;
  }
}

/** How many workers can compute within the limit, beside one that reads. */
export function workersWithinLimit(): number {
  return Math.floor((addressLimit() - nodeBytes) / workerBytes) - 1;
}
