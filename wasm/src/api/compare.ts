import { KernelSmoteError } from "../errors";
import { type Input, inputLabel, postedPair } from "./input";
import { pickOptions, resolveOptions, settingsOf } from "../options/resolve";
import type { FileOptions, Options, ResolvedOptions, Settings } from "../options/schema";
import { type Call, withCall } from "./call";
import { assembleReport, checkControl } from "./assemble";
import type { OutOfFold } from "../report/predictions";
import type { DatasetReport, Report } from "../report/schema";
import { uniqueName } from "../text/unique-name";
import type { Description } from "../dataset/types";
import { candidatesOf, leastRepeats } from "../options/candidates";
import type { Prepared } from "../worker/prepare";
import { type CallOptions, ProgressMeter } from "./progress";
import { DatasetRun } from "./dataset-run";
import { scheduleFor } from "./schedule";
import { gatherStudy } from "./study-files";

/** A file of a study, with any reading and role options of its own, and any file to test on. */
export type StudyInput = Input | { table: Input; options?: FileOptions; test?: Input };

export interface CompareOptions extends Options, CallOptions {
  /** Tune and train on all of the one file that is given, and test on this. */
  test?: Input;
  /** Called when the files have been read and checked, before any training. */
  onStart?: (descriptions: Description[]) => void;
  /** Called as each data set finishes, with a complete report on those finished so far. */
  onResult?: (partial: Report) => void;
  /** In a long run on one data set, called as methods finish, with a report on those finished so far. */
  onMethods?: (partial: Report, predictions?: OutOfFold) => void;
  onPredictions?: (input: number, predictions: OutOfFold) => void;
}

/** One file, and what has become of it. */
export interface Entry {
  index: number;
  name: string;
  data?: Prepared;
  result?: DatasetReport;
  error?: KernelSmoteError;
}

/** A file's own fault is recorded. A cancellation, or an error in the caller's callback, ends the study. */
function fail(entry: Entry, error: unknown, call: Call): void {
  call.signal?.throwIfAborted();
  if (!(error instanceof KernelSmoteError)) throw error;
  entry.error = error;
}

/** An entry for each data set: a folder or an archive may hold several, and published folds make one. */
export async function prepareAll(
  call: Call,
  inputs: StudyInput[],
  common: ResolvedOptions,
  commonTest?: Input,
): Promise<Entry[]> {
  const given = inputs.map((item) => {
    const { table, options, test } = Object(item) as { table?: Input; options?: FileOptions; test?: Input };
    return { source: table ?? (item as Input), own: options, test: test ?? commonTest };
  });
  const files = await gatherStudy(
    given.map(({ source }) => source),
    call.signal,
  );
  if (commonTest !== undefined && files.length > 1) {
    throw new KernelSmoteError(
      "bad-input",
      "A test file goes with one training file. Compare the files one at a time.",
    );
  }
  const entries = await Promise.all(
    files.map(async ({ input: source, origin: index }) => {
      const { own, test } = given[index];
      const entry: Entry = { index, name: inputLabel(source) };
      try {
        const options = resolveOptions({
          ...common,
          ...pickOptions(resolveOptions(own), "reading", "roles"),
        });
        entry.data = await call.run("prepare", { ...(await postedPair(source, test, call.signal)), options });
        entry.name = entry.data.description.name;
      } catch (error) {
        fail(entry, error, call);
      }
      return entry;
    }),
  );
  const taken: string[] = [];
  for (const entry of entries) {
    entry.name = uniqueName(entry.name, taken);
    taken.push(entry.name);
    if (entry.data) entry.data.description.name = entry.name;
  }
  return entries;
}

function reportOn(call: Call, settings: Settings, entries: Entry[], control?: string): Promise<Report> {
  const datasets = entries.flatMap(({ result }) => result ?? []);
  const failed = entries.flatMap(({ name, error }) => (error ? [{ name, error }] : []));
  const failures = failed.map(({ name, error: { code, message } }) => ({ name, code, message }));
  const unfinished = entries.filter(({ result, error }) => !result && !error).map(({ name }) => name);
  if (datasets.length > 0) return assembleReport(call, settings, datasets, failures, unfinished, control);
  if (failed.length === 1) throw failed[0].error;
  const causes = failures.map(({ name, message }) => `${name}: ${message}`);
  throw new KernelSmoteError(failures[0].code, `No file could be used.\n${causes.join("\n")}`, { failures });
}

/** The nested cross-validated comparison. A file that fails is listed in `failures`, unless all of them do. */
export async function compare(
  inputs: StudyInput | StudyInput[],
  { signal, onProgress, onStart, onResult, onMethods, onPredictions, test, ...given }: CompareOptions = {},
): Promise<Report> {
  const options = resolveOptions(given);
  const settings = settingsOf(options);
  checkControl(
    options.control,
    candidatesOf(settings).map(({ key }) => key),
  );
  const files = [inputs].flat();
  if (files.length === 0)
    throw new KernelSmoteError("bad-input", "There is nothing to compare. Give a file.");

  return withCall(options, signal, async (call) => {
    call.warm(files.length * candidatesOf(settings).length * settings.folds * leastRepeats(settings));
    const entries = await prepareAll(call, files, options, test);
    const ready = entries.flatMap((entry) => (entry.data ? [{ entry, data: entry.data }] : []));
    if (ready.length > 0) onStart?.(ready.map(({ data }) => data.description));
    call.fitTo(Math.max(0, ...ready.map(({ data }) => data.cost.workerBytes)));

    const { workers } = call.budget;
    const schedule = scheduleFor(
      ready.map(({ data }) => data.batches),
      workers,
    );
    const meter = new ProgressMeter(workers, onProgress);
    const jobs = schedule.datasets.map(({ index, batches }) => ({
      entry: ready[index].entry,
      run: new DatasetRun(call, ready[index].data, settings, batches, meter),
    }));
    if (jobs.length > 0) meter.report(jobs[0].entry.name);

    let published = Promise.resolve();
    let shown = 0;
    const publishMethods = async (run: DatasetRun): Promise<void> => {
      const methods = run.finished;
      const unfinishedMethods = settings.methods.filter((name) => !methods.includes(name));
      if (methods.length === shown || unfinishedMethods.length === 0) return;
      shown = methods.length;
      const { report, predictions } = await run.summary(methods, Boolean(onPredictions));
      const partial = await assembleReport(call, { ...settings, methods }, [report], [], []);
      onMethods?.({ ...partial, unfinishedMethods }, predictions);
    };
    const onBatch = (run: DatasetRun): void => {
      if (!onMethods || !schedule.long || entries.length > 1) return;
      published = published.then(() => publishMethods(run));
      published.catch((error: unknown) => call.stop(error));
    };

    await Promise.all(
      jobs.map(async ({ entry, run }) => {
        try {
          await run.run(() => onBatch(run));
          await published;
          const { report, predictions } = await run.summary(settings.methods, Boolean(onPredictions));
          entry.result = report;
          if (predictions) onPredictions?.(entry.index, predictions);
        } catch (error) {
          fail(entry, error, call);
          return;
        }
        if (!onResult) return;
        published = published.then(async () =>
          onResult(await reportOn(call, settings, entries, options.control)),
        );
        await published;
      }),
    );
    return reportOn(call, settings, entries, options.control);
  });
}
