import { KernelSmoteError } from "../errors";
import type { FromWorker, Platform, Thread } from "./protocol";
import { movableCopy } from "./transfer";

export interface Work {
  operation: string;
  input: unknown;
  /** Data that many tasks use. A worker is sent it once, and holds only the latest. */
  shared?: object;
  onProgress?: (fraction: number) => void;
  /** The worker waits for this before it sends another batch. */
  onBatch?: (batch: never) => void | Promise<void>;
}

export type Outcome = { value: unknown } | { error: unknown };

/** One thread with its own instance of the core. It runs one piece of work at a time. */
export class PoolWorker {
  shared?: object;
  memoryBytes = 0;
  alive = true;
  private readonly thread: Thread;
  private readonly started: Promise<void>;
  private current?: { work: Work; finish: (outcome: Outcome) => void };

  constructor(platform: Platform, module: Promise<WebAssembly.Module>) {
    this.thread = platform.spawn(
      (message) => void this.receive(message).catch((error: unknown) => this.end(error)),
      (cause) => {
        const remedy = "Run it again; if it stops again, use fewer workers or a quick run (max-train).";
        this.end(new KernelSmoteError("worker-died", `A worker stopped: ${cause}. ${remedy}`));
      },
    );
    this.thread.hold?.(false);
    this.started = module
      .then((compiled) => this.thread.post({ type: "start", module: compiled }))
      .catch((error: unknown) => this.end(error));
  }

  /** `finish` is called exactly once, whatever becomes of the thread. */
  run(work: Work, finish: (outcome: Outcome) => void): void {
    this.current = { work, finish };
    this.thread.hold?.(true);
    this.send(work).catch((error: unknown) => this.end(error));
  }

  /** Terminates the thread. Work in hand fails with `error`. */
  end(error?: unknown): void {
    if (!this.alive) return;
    this.alive = false;
    this.shared = undefined;
    this.thread.terminate();
    this.finish({ error });
  }

  private async send({ operation, input, shared }: Work): Promise<void> {
    const fresh = shared === this.shared ? undefined : shared;
    this.shared = shared ?? this.shared;
    const { copy, transfer } = await movableCopy({ type: "task" as const, operation, input, shared: fresh });
    await this.started;
    if (this.alive) this.thread.post(copy, transfer);
  }

  private async receive(message: FromWorker): Promise<void> {
    switch (message.type) {
      case "progress":
        this.current?.work.onProgress?.(message.fraction);
        break;
      case "batch":
        await this.current?.work.onBatch?.(message.value as never);
        if (this.alive) this.thread.post({ type: "continue" });
        break;
      case "done":
        this.memoryBytes = message.memoryBytes;
        this.finish({ value: message.value });
        break;
      case "failed": {
        const error = KernelSmoteError.from(message.problem);
        this.shared = undefined;
        if (message.spoilt) this.end(error);
        else this.finish({ error });
      }
    }
  }

  private finish(outcome: Outcome): void {
    const current = this.current;
    this.current = undefined;
    // A terminated thread holds the process until it has really stopped.
    if (this.alive) this.thread.hold?.(false);
    current?.finish(outcome);
  }
}
