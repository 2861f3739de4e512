import { KernelSmoteError } from "../errors";
import { type Input, postedInput } from "./input";
import { resolveOptions, settingsOf } from "../options/resolve";
import type { Options, ResolvedOptions, Settings } from "../options/schema";
import type { ColumnImportance } from "../report/model-results";
import { type Call, withCall } from "./call";
import { type Candidate, candidatesOf, foldTasks } from "../options/candidates";
import type { Prepared } from "../worker/prepare";
import { type CallOptions, ProgressMeter } from "./progress";
import { studyData } from "./study-data";
import type { StudyData } from "../worker/operations";
import { withThreshold } from "../model/file";
import type { SavedModel } from "../model/schema";

interface Job {
  data: Prepared;
  settings: Settings;
  candidate: Candidate;
  shared: StudyData;
  seconds: number;
}

async function jobFor(call: Call, table: Input, options: ResolvedOptions): Promise<Job> {
  if (options.kernel.length > 1) {
    throw new KernelSmoteError(
      "bad-option",
      "A model has one kernel. Give one, after comparing them if need be.",
    );
  }
  const settings = { ...settingsOf(options), methods: [options.method] };
  const [candidate] = candidatesOf(settings);
  const data = await call.run("prepare", {
    input: await postedInput(table, call.signal),
    options: { ...options, ...settings },
  });
  call.fitTo(data.cost.workerBytes);
  const shared = studyData(data, settings, call.budget.workerBytes);
  return { data, settings, candidate, shared, seconds: data.batches[0].seconds };
}

/** Tunes one method on all rows and fits it. The result is plain data: save it with `JSON.stringify`. */
export async function train(
  table: Input,
  { signal, onProgress, ...given }: Options & CallOptions = {},
): Promise<SavedModel> {
  // Training is one task, so one worker has the whole budget.
  const options = { ...resolveOptions(given), workers: 1 };
  return withCall(options, signal, async (call) => {
    const { data, settings, candidate, shared, seconds } = await jobFor(call, table, options);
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
        vectors: options.vectors,
      },
      {
        lane: "heavy",
        shared,
        onProgress: new ProgressMeter(1, onProgress).track(description.name, [seconds]),
      },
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
    const { data, candidate, shared, seconds } = await jobFor(call, table, options);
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
