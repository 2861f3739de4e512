import { instantiateCore } from "./instantiate";
import type { Core, Handle } from "../core/types";
import type { FromWorker, ToWorker } from "../pool/protocol";
import { buffersOf } from "../pool/transfer";
import type { Source } from "../read/table";
import type { Context } from "./context";
import { failureOf } from "./failure";
import { type Operations, operations } from "./operations";

const progressMilliseconds = 100;

interface Host {
  post: (message: FromWorker, transfer?: ArrayBuffer[]) => void;
  openFile?: (path: string) => Promise<Blob>;
  throwIfTerminated?: () => void;
}

/** The worker's side of the pool. Returns the listener for its messages. */
export function serveTasks({ post, openFile, throwIfTerminated }: Host): (message: ToWorker) => void {
  let instance: Promise<Core>;
  let held: { data?: unknown; handle?: Handle } = {};
  let batchTaken = Promise.resolve();
  let resume: (() => void) | undefined;
  let reportedAt = 0;

  const services: Omit<Context, "core"> = {
    shared: <T extends Handle>(create: (data: never) => T): T => {
      // Once the core has its own copy, the data that was posted can go.
      held = { handle: held.handle ?? create(held.data as never) };
      return held.handle as T;
    },
    async open({ content }) {
      return openFile && typeof content === "object" && "path" in content
        ? openFile(content.path)
        : (content as Source);
    },
    progress(fraction) {
      if (performance.now() - reportedAt < progressMilliseconds) return;
      reportedAt = performance.now();
      throwIfTerminated?.();
      post({ type: "progress", fraction });
    },
    async emit(value) {
      await batchTaken;
      batchTaken = new Promise((resolve) => (resume = resolve));
      post({ type: "batch", value }, buffersOf(value));
    },
  };

  async function perform({ operation, input, shared }: Extract<ToWorker, { type: "task" }>): Promise<void> {
    try {
      const core = await instance;
      if (shared !== undefined) {
        held.handle?.delete();
        held = { data: shared };
      }
      reportedAt = performance.now();
      const run = operations[operation as keyof Operations] as (input: unknown, context: Context) => unknown;
      const value = await run(input, { ...services, core });
      await batchTaken;
      post({ type: "done", value, memoryBytes: core.HEAPU8.length }, buffersOf(value));
    } catch (error) {
      await batchTaken;
      post({ type: "failed", ...failureOf(error) });
    }
  }

  return (message) => {
    if (message.type === "task") void perform(message);
    else if (message.type === "continue") resume?.();
    else {
      instance = instantiateCore(message.module);
      // The first task reports a failure.
      instance.catch(() => undefined);
    }
  };
}
