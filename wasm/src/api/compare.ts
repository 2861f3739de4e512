import { KernelSmoteError } from "../errors";
import { type Input, inputLabel, postedInput } from "./input";
import { pickOptions, resolveOptions, settingsOf } from "../options/resolve";
import type { FileOptions, Options, ResolvedOptions, Settings } from "../options/schema";
import { type Call, withCall } from "./call";
import { assembleReport, checkControl } from "./assemble";
import type { OutOfFold } from "../report/predictions";
import type { DatasetReport, Report } from "../report/schema";
import { uniqueName } from "../text/unique-name";
import type { Description } from "../dataset/types";
import { candidatesOf } from "../options/candidates";
import type { FoldOutcome } from "../worker/method-report";
import type { Prepared } from "../worker/prepare";
import { type CallOptions, ProgressMeter } from "./progress";
import { studyData } from "./study-data";
import { gatherStudy } from "./study-files";

/** A file of a study, with any reading and role options of its own. */
export type StudyInput = Input | { table: Input; options?: FileOptions };

export interface CompareOptions extends Options, CallOptions {
  /** Called when the files have been read and checked, before any training. */
  onStart?: (descriptions: Description[]) => void;
  /** Called as each data set finishes, with a complete report on those finished so far. */
  onResult?: (partial: Report) => void;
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
): Promise<Entry[]> {
  const given = inputs.map((item) => {
    const { table, options } = Object(item) as { table?: Input; options?: FileOptions };
    return { source: table ?? (item as Input), own: options };
  });
  const files = await gatherStudy(
    given.map(({ source }) => source),
    call.signal,
  );
  const entries = await Promise.all(
    files.map(async ({ input: source, origin: index }) => {
      const { own } = given[index];
      const entry: Entry = { index, name: inputLabel(source) };
      try {
        const options = resolveOptions({
          ...common,
          ...pickOptions(resolveOptions(own), "reading", "roles"),
        });
        entry.data = await call.run("prepare", { input: await postedInput(source, call.signal), options });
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

/** Counts a data set's tasks towards the progress, and returns their time and the way to run them. */
function schedule(
  call: Call,
  data: Prepared,
  settings: Settings,
  meter: ProgressMeter,
): { seconds: number; run: () => Promise<FoldOutcome[][]> } {
  const candidates = candidatesOf(settings);
  const { batches } = data;
  const onProgress = meter.track(
    data.description.name,
    batches.map(({ seconds }) => seconds),
  );
  const shared = studyData(data, settings, call.budget.workerBytes);
  return {
    seconds: batches[0].seconds,
    async run() {
      try {
        const outcomes = await call.runAll(
          "evaluate",
          batches.map(({ tasks }) => tasks),
          { lane: "heavy", shared, onProgress },
        );
        return candidates.map(({ method, kernel }) =>
          outcomes.flat().filter((outcome) => outcome.method === method && outcome.kernel === kernel),
        );
      } catch (error) {
        if (error instanceof KernelSmoteError) batches.forEach((_, index) => onProgress(1, index));
        throw error;
      }
    },
  };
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
  { signal, onProgress, onStart, onResult, onPredictions, ...given }: CompareOptions = {},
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
    call.warm(files.length * candidatesOf(settings).length * settings.folds * settings.repeats);
    const entries = await prepareAll(call, files, options);
    const ready = entries.flatMap((entry) => (entry.data ? [{ entry, data: entry.data }] : []));
    if (ready.length > 0) onStart?.(ready.map(({ data }) => data.description));
    call.fitTo(Math.max(0, ...ready.map(({ data }) => data.cost.workerBytes)));

    // The data set with the longest tasks goes first, so that the run ends on short ones with every core busy.
    const meter = new ProgressMeter(call.budget.workers, onProgress);
    const jobs = ready
      .map(({ entry, data }) => ({ entry, data, ...schedule(call, data, settings, meter) }))
      .sort((a, b) => b.seconds - a.seconds);
    if (jobs.length > 0) meter.report(jobs[0].entry.name);

    let published = Promise.resolve();
    await Promise.all(
      jobs.map(
        async ({
          entry,
          data: { dataset, description, file, options: own, plan, schema, selection, sheet, sourceRows },
          run,
        }) => {
          try {
            const data = { description, file, options: own, plan, schema, selection, sheet, sourceRows };
            const finished = {
              data,
              truth: dataset.labels,
              groups: dataset.groups,
              settings,
              withPredictions: Boolean(onPredictions),
            };
            const { report, predictions } = await call.run("summarise", {
              ...finished,
              outcomes: await run(),
            });
            entry.result = { ...report, fingerprint: entry.data?.fingerprint };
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
        },
      ),
    );
    return reportOn(call, settings, entries, options.control);
  });
}
