import type { Problem } from "../errors";
import type { Table } from "../read/origin";
import type { Source } from "../read/table";

export type ToWorker =
  | { type: "start"; module: WebAssembly.Module }
  /** `shared` replaces the data that the worker holds. It is absent when the worker has it already. */
  | { type: "task"; operation: string; input: unknown; shared?: unknown }
  | { type: "continue" };

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "batch"; value: unknown }
  | { type: "done"; value: unknown; memoryBytes: number }
  /** A worker that is `spoilt` may have a broken heap, and is not used again. */
  | { type: "failed"; problem: Problem; spoilt: boolean };

export interface Thread {
  post(message: ToWorker, transfer?: ArrayBuffer[]): void;
  /** Whether the thread keeps the process alive. */
  hold?(held: boolean): void;
  terminate(): void;
}

/** A file on disk, which a worker opens for itself. */
export interface DiskFile {
  path: string;
}

/** A file in a form that can be posted to a worker. */
export interface PostedFile {
  name: string;
  content: Source | DiskFile;
}

export type PostedInput = Table | PostedFile;

/** What differs between browsers and Node. */
export interface Platform {
  cores(): number;
  /** Where the system limits them, whatever the options say. */
  mostWorkers?(): number;
  /** The memory for all workers, unless the options say. */
  defaultBytes(): number;
  compile(): Promise<WebAssembly.Module>;
  spawn(onMessage: (message: FromWorker) => void, onDeath: (cause: string) => void): Thread;
  load(address: string | URL, signal?: AbortSignal): Promise<PostedFile>;
  /** Node only. */
  disk?: {
    open(path: string): Promise<Blob>;
    /** The files in a folder and below it. Nothing if the address is no folder. */
    list(address: string | URL): Promise<{ folder: string; paths: string[] } | undefined>;
  };
  /** A timer that does not keep the process alive. Returns its cancellation. */
  later(action: () => void, milliseconds: number): () => void;
  /** Keeps a hidden tab running until `work` ends. */
  stayAwake?(work: Promise<unknown>): void;
}
