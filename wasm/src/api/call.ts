import { platform } from "#platform";
import type { ResolvedOptions } from "../options/schema";
import type { Timing } from "../report/schema";
import type { Operations } from "../worker/operations";
import { type Budget, budgetFor } from "../pool/budget";
import { type Client, type Lane, Pool, type Task } from "../pool/pool";
import type { Outcome, Work } from "../pool/pool-worker";

type Name = keyof Operations;
type InputOf<N extends Name> = Parameters<Operations[N]>[0];
type OutputOf<N extends Name> = Awaited<ReturnType<Operations[N]>>;

export interface RunOptions extends Pick<Work, "shared" | "onBatch"> {
  lane?: Lane;
  /** Whether to go before the tasks that are waiting. */
  urgent?: boolean;
  /** Collects the tasks of several runs, so that the first failure stops them all. */
  group?: Set<Task>;
  onProgress?: (fraction: number, index: number) => void;
}

const pool = new Pool(platform);

/** One call of the library: its tasks in the shared pool, its budget and its cancellation. */
export class Call {
  budget: Budget;
  private readonly client: Client;
  private readonly startedAt = performance.now();
  private readonly memoryByWorker = new Map<object | undefined, number>();
  private stopped?: { reason: unknown };

  constructor(
    private readonly options: ResolvedOptions,
    readonly signal?: AbortSignal,
  ) {
    this.budget = budgetFor(options);
    this.client = { workers: this.budget.workers, queue: [] };
  }

  /** Uses fewer workers where the budget cannot give each what it needs. */
  fitTo(neededBytes: number): void {
    this.budget = budgetFor(this.options, neededBytes);
    this.client.workers = this.budget.workers;
  }

  warm(tasks = Infinity): void {
    pool.warm(Math.min(tasks, this.budget.workers));
  }

  async run<N extends Name>(operation: N, input: InputOf<N>, options?: RunOptions): Promise<OutputOf<N>> {
    return (await this.runAll(operation, [input], options))[0];
  }

  /** Starts tasks in the order given. The first failure stops the rest. */
  async runAll<N extends Name>(
    operation: N,
    inputs: InputOf<N>[],
    { lane = "quick", urgent, group = new Set(), shared, onBatch, onProgress }: RunOptions = {},
  ): Promise<OutputOf<N>[]> {
    if (this.stopped) throw this.stopped.reason;
    const tasks = new Set<Task>();
    const results = inputs.map(async (input, index) => {
      const report = (fraction: number): void => onProgress?.(fraction, index);
      const outcome = await new Promise<Outcome>((resolve) => {
        const finish: Task["finish"] = (result, memoryBytes, worker) => {
          this.memoryByWorker.set(worker, memoryBytes);
          resolve(result);
        };
        tasks.add({ operation, input, shared, lane, onBatch, onProgress: report, finish });
      });
      if ("error" in outcome) throw outcome.error;
      if (!this.stopped) report(1);
      return outcome.value as OutputOf<N>;
    });
    for (const task of tasks) group.add(task);
    pool.submit(this.client, [...tasks], urgent);
    try {
      return await Promise.all(results);
    } catch (error) {
      pool.withdraw(this.client, error, (task) => group.has(task));
      throw error;
    } finally {
      for (const task of tasks) group.delete(task);
    }
  }

  timing(): Timing {
    return {
      seconds: (performance.now() - this.startedAt) / 1000,
      workers: this.budget.workers,
      memoryBytes: this.budget.totalBytes,
      peakMemoryBytes: [...this.memoryByWorker.values()].reduce((sum, bytes) => sum + bytes, 0),
    };
  }

  stop(reason: unknown): void {
    this.stopped ??= { reason };
    pool.withdraw(this.client, this.stopped.reason);
    pool.leave(this.client);
  }
}

/** Runs `work`, and leaves none of its tasks behind when it ends, fails or is cancelled. */
export async function withCall<T>(
  options: ResolvedOptions,
  signal: AbortSignal | undefined,
  work: (call: Call) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const call = new Call(options, signal);
  const cancel = (): void => call.stop(signal?.reason);
  signal?.addEventListener("abort", cancel);
  try {
    const result = work(call);
    platform.stayAwake?.(result);
    return await result;
  } finally {
    signal?.removeEventListener("abort", cancel);
    call.stop(new Error("The call has ended."));
  }
}
