import type { FoldTask, Round } from "../core/types";
import type { FoldOutcome } from "../worker/method-report";
import type { Call, RunOptions } from "./call";
import type { Scheduled } from "./schedule";

/** Has several workers do a task's rounds, and returns them for the worker that ends it. */
export async function sharedRounds(
  call: Call,
  task: FoldTask,
  { rounds, shares }: Scheduled,
  options: RunOptions,
): Promise<Round[]> {
  const done: Round[] = [];
  // A share that ends is not the whole task.
  const onProgress = (fraction: number): void => options.onProgress?.(fraction < 1 ? fraction : 0, 0);
  while (shares > 1 && done.length < rounds) {
    const parts = Array.from({ length: shares }, (_, index) => ({
      task,
      done,
      share: { index, of: shares },
    }));
    const round = (
      await call.runAll("runShare", parts, { ...options, onProgress, urgent: done.length > 0 })
    ).flat();
    if (round.length === 0) break;
    done.push(round);
  }
  return done;
}

export async function evaluateBatch(
  call: Call,
  batch: Scheduled,
  options: RunOptions,
): Promise<FoldOutcome[]> {
  if (batch.shares === 1) return call.run("evaluate", batch.tasks, options);
  const [task] = batch.tasks;
  const done = await sharedRounds(call, task, batch, options);
  return [await call.run("evaluateAfter", { task, done }, { ...options, urgent: true })];
}
