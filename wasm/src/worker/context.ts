import type { Core, Handle } from "../core/types";
import type { PostedFile } from "../pool/protocol";
import type { Source } from "../read/table";

/** What an operation has to work with, inside a worker. */
export interface Context {
  core: Core;
  /** The object that `create` makes of the task's shared data. It is made once, and kept for later tasks. */
  shared: <T extends Handle>(create: (data: never) => T) => T;
  open: (file: PostedFile) => Promise<Source>;
  progress: (fraction: number) => void;
  /** Sends a batch, once the caller has taken the one before. */
  emit: (batch: unknown) => Promise<void>;
}
