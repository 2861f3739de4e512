import { KernelSmoteError } from "../errors";
import { type Input, postedInput } from "./input";
import { resolveOptions, settingsOf } from "../options/resolve";
import type { Options, ResolvedOptions, Settings } from "../options/schema";
import type { ColumnImportance } from "../report/model-results";
import { type Call, withCall } from "./call";
import { type Candidate, candidatesOf, foldTasks } from "../options/candidates";
import type { Prepared } from "../worker/prepare";
import { type CallOptions, ProgressMeter } from "./progress";
import { sharedRounds } from "./run-batches";
import { scheduleFor } from "./schedule";
import { studyData } from "./study-data";
import { withThreshold } from "../model/file";
import type { SavedModel } from "../model/schema";

/** As a task's fold. */
const allRows = -1;

interface Job {
  data: Prepared;
  settings: Settings;
  candidate: Candidate;
  seconds: number;
}

async function jobFor(call: Call, table: Input, options: ResolvedOptions, forModel = false): Promise<Job> {
  if (options.kernel.length > 1) {
    throw new KernelSmoteError(
      "bad-option",
      "A model has one kernel. Give one, after comparing them if need be.",
    );
  }
  const settings = settingsOf({ ...options, methods: [options.method] });
  const [candidate] = candidatesOf(settings);
  const data = await call.run("prepare", {
    input: await postedInput(table, call.signal),
    options: { ...options, ...settings },
    forModel,
  });
  return { data, settings, candidate, seconds: data.batches[0].seconds };
}

/** Tunes one method on all rows and fits it. The result is plain data: save it with `JSON.stringify`. */
export async function train(
  table: Input,
  { signal, onProgress, ...given }: Options & CallOptions = {},
): Promise<SavedModel> {
  const options = resolveOptions(given);
  return withCall(options, signal, async (call) => {
    const { data, settings, candidate, seconds } = await jobFor(call, table, options, true);
    const [batch] = data.batches;
    // A task that cannot be shared has one worker, and the whole budget.
    call.fitTo(batch.rounds > 0 ? data.cost.workerBytes : Infinity);
    const [scheduled] = scheduleFor([[batch]], call.budget.workers).datasets[0].batches;
    const track = new ProgressMeter(scheduled.shares, onProgress).track(data.description.name, [seconds]);
    const heavy = { lane: "heavy", shared: studyData(data, settings, call.budget.workerBytes) } as const;
    const task = { ...batch.tasks[0], fold: allRows };
    const done = await sharedRounds(call, task, scheduled, {
      ...heavy,
      onProgress: (fraction) => track(fraction, 0),
    });
    const { description, schema, targetColumn, dataset } = data;
    const model = await call.run(
      "train",
      {
        description,
        schema,
        targetColumn,
        candidate,
        settings,
        truth: dataset.labels,
        done,
        vectors: options.vectors,
      },
      { ...heavy, onProgress: track },
    );
    return options.threshold === undefined ? model : withThreshold(model, options.threshold);
  });
}

/** Permutation importance of each feature column over the outer folds, the most important first. */
export async function importance(
  table: Input,
  { signal, onProgress, ...given }: Options & CallOptions = {},
): Promise<ColumnImportance[]> {
  const options = resolveOptions(given);
  return withCall(options, signal, async (call) => {
    const { data, settings, candidate, seconds } = await jobFor(call, table, options);
    call.fitTo(data.cost.workerBytes);
    const shared = studyData(data, settings, call.budget.workerBytes);
    const tasks = foldTasks(data.plan, candidate);
    const meter = new ProgressMeter(call.budget.workers, onProgress);
    const falls = await call.runAll("importance", tasks, {
      lane: "heavy",
      shared,
      onProgress: meter.track(
        data.description.name,
        tasks.map(() => seconds),
      ),
    });
    const summaries = await call.run("summariseColumns", falls);
    return data.schema
      .map(({ name }, column) => ({ name, importance: summaries[column].mean, sd: summaries[column].sd }))
      .sort((a, b) => b.importance - a.importance);
  });
}
