import { concatenate } from "../concatenate";
import { rowScores } from "../core/predictions";
import { csvCell, csvLine } from "../text/csv";
import { KernelSmoteError, type Note } from "../errors";
import { type FileInput, type Input, inputLabel, postedInput } from "./input";
import { resolveOptions } from "../options/resolve";
import type { Options } from "../options/schema";
import { aimOf } from "../text/metrics";
import { joinLabelled, rowsWithClass } from "./labelled-rows";
import { withCall } from "./call";
import { plural, quoted } from "../text/wording";
import { type CallOptions, readingProgress } from "./progress";
import { isTable } from "../read/origin";
import { uniqueName } from "../text/unique-name";
import { checkModel, withThreshold } from "../model/file";
import { modelVersion, type SavedModel } from "../model/schema";
import type { Evaluation } from "../report/model-results";
import type { ExplainedRow, Reason } from "../report/reasons";
import { reasonCells, reasonsOf, whyTask, withHighest } from "./reasons";
import type { RowBatch } from "../worker/row-batches";
import type { LabelledPredictions, ScoredBatch } from "../worker/scoring";

export interface PredictionSummary {
  rows: number;
  /** Rows predicted for each of the model's classes. */
  counts: number[];
  /** Rows that were scored, but with a warning. */
  oddRows: number;
  /** The ten rows with the highest scores. Empty unless `why` is given. */
  highest: ExplainedRow[];
  /** Null unless the file has the class column. */
  evaluation: Evaluation | null;
  notes: Note[];
}

export interface Prediction extends PredictionSummary {
  predicted: string[];
  /** The positive class's score; with more than two classes, the predicted class's. */
  scores: Float64Array;
  /** Of the positive class. Null with more than two classes. */
  probabilities: Float64Array | null;
  /** For each row, what is odd about it, or "". */
  warnings: string[];
  /** For each row, the columns that moved its score most. Null unless `why` is given. */
  reasons: Reason[][] | null;
}

type Consumer = (batch: RowBatch, scored: ScoredBatch) => void | Promise<void>;

/** One worker reads and the others score. Batches reach `consume` in order, and only a few exist at once. */
async function scoreRows(
  saved: SavedModel,
  file: Input,
  { signal, onProgress, ...given }: Options & CallOptions,
  withLines: boolean,
  consume: Consumer,
): Promise<PredictionSummary> {
  const options = resolveOptions(given);
  return withCall(options, signal, async (call) => {
    call.warm(2);
    // A model in today's format is checked by the workers, which keeps a large one off the caller's thread.
    const current =
      (Object(saved) as { version?: number }).version === modelVersion ? saved : checkModel(saved);
    const model = options.threshold === undefined ? current : withThreshold(current, options.threshold);
    const scoring = { lane: "heavy", shared: { model } } as const;
    await call.run("openModel", null, scoring);
    const { columns, target, calibration, classes } = model;
    // A worker holds the vectors as text, as numbers and inside the core.
    call.fitTo(3 * model.classifier.reduce((sum, { vectors }) => sum + vectors.length, 0));

    const counts = classes.map(() => 0);
    const why = options.why === undefined ? undefined : whyTask(model, options.why);
    let [rows, oddRows] = [0, 0];
    let highest: ExplainedRow[] = [];
    const labelled: LabelledPredictions[] = [];
    const pending: Promise<void>[] = [];
    const onBatch = async (batch: RowBatch): Promise<void> => {
      const scoredBatch = call.run("scoreBatch", { features: batch.features, calibration, why }, scoring);
      const consumed = Promise.all([scoredBatch, pending.at(-1)]).then(([scored]) => {
        for (const label of scored.predicted) counts[label]++;
        if (why) highest = withHighest(highest, model, scored, rows);
        rows += scored.predicted.length;
        oddRows += batch.warnings?.filter(Boolean).length ?? 0;
        if (batch.truth) labelled.push(rowsWithClass(scored, batch.truth, batch.subgroups));
        return consume(batch, scored);
      });
      consumed.catch((error: unknown) => call.stop(error));
      if (pending.push(consumed) > 2 * call.budget.workers) await pending.shift();
    };
    const notes = await call.run(
      "readBatches",
      { input: await postedInput(file, signal), options, columns, target, withLines },
      { lane: "stream", onBatch, onProgress: readingProgress(inputLabel(file), onProgress) },
    );
    await Promise.all(pending);

    if (oddRows > 0) {
      const message = `${plural(oddRows, "row is", "rows are")} unlike the training rows, and marked with a warning. Their scores deserve less trust.`;
      notes.unshift({ code: "odd-rows", message, rank: "caveat" });
    }
    if (labelled.length === 0 && options.subgroup !== undefined) {
      const message = `There are no scores by subgroup, since the file lacks the class column ${quoted(target.name)}.`;
      notes.push({ code: "no-subgroups", message, rank: "caveat" });
    }
    if (labelled.length === 0) return { rows, counts, oddRows, highest, evaluation: null, notes };
    const evaluation = await call.run("evaluatePredictions", {
      ...joinLabelled(labelled),
      labels: classes.map(({ label }) => label),
      calibration,
      aim: aimOf(model.settings),
    });
    const unlabelled = rows - (evaluation?.rows ?? 0);
    if (unlabelled > 0) {
      const message = `The metrics leave out ${plural(unlabelled, "row")} whose ${quoted(target.name)} is empty or not a class of the model.`;
      notes.push({ code: "unlabelled-rows", message });
    }
    return { rows, counts, oddRows, highest, evaluation, notes };
  });
}

/** Scores every row, in order. Columns are matched by name. */
export async function predict(
  model: SavedModel,
  file: Input,
  options: Options & CallOptions = {},
): Promise<Prediction> {
  const predicted: string[] = [];
  const warnings: string[] = [];
  const reasons: Reason[][] = [];
  const scores: Float64Array[] = [];
  const probabilities: Float64Array[] = [];
  const summary = await scoreRows(model, file, options, false, (batch, scored) => {
    warnings.push(...(batch.warnings ?? new Array<string>(scored.predicted.length).fill("")));
    for (const label of scored.predicted) predicted.push(model.classes[label].label);
    if (scored.reasons) scored.predicted.forEach((_, row) => reasons.push(reasonsOf(model, scored, row)));
    scores.push(rowScores(scored));
    if (scored.probabilities) probabilities.push(scored.probabilities);
  });
  return {
    ...summary,
    predicted,
    warnings,
    reasons: options.why === undefined ? null : reasons,
    scores: concatenate(Float64Array, scores),
    probabilities: model.calibration && concatenate(Float64Array, probabilities),
  };
}

/** Scripts rely on the added names, so a column of the file that has one of them gives way. */
function headerWith(added: string[], header: string[], notes: Note[]): string[] {
  const taken = [...header, ...added];
  const own = header.map((name) => {
    if (!added.includes(name)) return name;
    const renamed = uniqueName(`input_${name}`, taken);
    taken.push(renamed);
    notes.push({
      code: "renamed-column",
      message: `The file's own column ${quoted(name)} is written as ${quoted(renamed)}.`,
    });
    return renamed;
  });
  return [...own, ...added];
}

/** Writes a file's rows as CSV with `predicted`, `score` and, for two classes, `probability` added; and `warning`, if any row is odd. */
export async function predictCsv(
  model: SavedModel,
  file: FileInput,
  { write, ...options }: Options & CallOptions & { write: (chunk: string) => unknown },
): Promise<PredictionSummary> {
  if (isTable(file)) {
    throw new KernelSmoteError(
      "bad-input",
      "A table does not keep its cells' text. Give predictCsv the file itself.",
    );
  }
  const notes: Note[] = [];
  let started = false;
  const summary = await scoreRows(model, file, options, true, async ({ header, lines, warnings }, scored) => {
    const labels = model.classes.map(({ label }) => csvCell(label));
    const added = Object.entries<ArrayLike<string | number> | null | undefined>({
      predicted: Array.from(scored.predicted, (label) => labels[label]),
      score: rowScores(scored),
      probability: scored.probabilities,
      ...reasonCells(model, scored),
      warning: warnings?.map(csvCell),
    }).flatMap(([name, cells]) => (cells ? { name, cells } : []));
    const out = lines.map(
      (line, row) => `${added.reduce((text, { cells }) => `${text},${cells[row]}`, line)}\n`,
    );
    if (!started) {
      const names = added.map(({ name }) => name);
      out.unshift(`${csvLine(headerWith(names, header, notes))}\n`);
      started = true;
    }
    await write(out.join(""));
  });
  return { ...summary, notes: [...summary.notes, ...notes] };
}
