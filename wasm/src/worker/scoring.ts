// The workers' side of `predict`.
import { confusionRows } from "../core/predictions";
import type { Predictions, Predictor } from "../core/types";
import { csvLine } from "../text/csv";
import { type Features, featuresFor, labelsFor, levelCounts } from "../dataset";
import type { Note } from "../errors";
import { pickOptions } from "../options/resolve";
import { type Batch, columnValues, readRecords, type Table } from "../read";
import type { Evaluation } from "../report/model-results";
import { byMetric } from "../text/metrics";
import type { FileTask } from "./prepare";
import { isTable } from "../read/origin";
import type { Context } from "./context";
import { checkModel } from "../model/file";
import type { SavedModel } from "../model/schema";
import { coreModel } from "./saved-stages";

/** Small enough that even a short file is shared among the workers. */
const batchRows = 2048;

export interface RowBatch {
  features: Features;
  /** The rows' classes, if the file has the class column; -1 where there is none. */
  truth?: Int32Array;
  header: string[];
  /** The rows as lines of CSV, if they were asked for. */
  lines: string[];
}

export interface ScoredBatch extends Predictions {
  probabilities: Float64Array | null;
}

export interface LabelledPredictions extends Predictions {
  truth: Int32Array;
}

function predictor({ core, shared }: Context): Predictor {
  return shared(({ model }: { model: unknown }) => {
    const checked = checkModel(model);
    return new core.Predictor(coreModel(checked), levelCounts(checked.columns));
  });
}

export function openModel(_: null, context: Context): void {
  predictor(context);
}

function sliceRows({ rows, levels, values }: Features, start: number, end: number): Features {
  const slice = new Float64Array((end - start) * levels.length);
  levels.forEach((_, column) => {
    slice.set(values.subarray(column * rows + start, column * rows + end), column * (end - start));
  });
  return { rows: end - start, levels: levels.slice(), values: slice };
}

/** In the comma-separated output, 1,368 would be taken for a thousand and more. */
function writeDecimalPoints(cells: string[][], table: Table): void {
  table.columns.forEach(({ type, problem }, column) => {
    if (type !== "number" || problem) return;
    const values = columnValues(table, column);
    cells.forEach((row, index) => {
      const isPlainNumber =
        /^[-+]?\d*[.,][\d.,]+(e[-+]?\d+)?$/i.test(row[column]) && !Number.isNaN(values[index]);
      if (isPlainNumber) row[column] = String(values[index]);
    });
  });
}

/** Emits a file's rows as the model reads them, and returns the notes on it. */
export async function readBatches(
  task: FileTask & Pick<SavedModel, "columns" | "target"> & { withLines: boolean },
  { open, emit, progress }: Context,
): Promise<Note[]> {
  const { input, columns, target, withLines } = task;
  const pieces: Iterable<Batch> | AsyncIterable<Batch> = isTable(input)
    ? [{ table: input, header: [], cells: [] }]
    : readRecords(await open(input), { ...pickOptions(task.options, "reading"), onProgress: progress });
  const notes = new Map<string, Note>();
  for await (const { table, header, cells } of pieces) {
    const { features, notes: featureNotes } = featuresFor(columns, table);
    // Each piece may word its notes differently; a long file must not pile them up.
    for (const note of [...table.notes, ...featureNotes]) if (notes.size < 50) notes.set(note.message, note);
    const truth = labelsFor(target, table);
    if (table.dialect.decimal === ",") writeDecimalPoints(cells, table);
    for (let start = 0; start < table.rows; start += batchRows) {
      const end = Math.min(table.rows, start + batchRows);
      const lines = withLines ? cells.slice(start, end).map(csvLine) : [];
      await emit({
        features: sliceRows(features, start, end),
        truth: truth?.slice(start, end),
        header,
        lines,
      } satisfies RowBatch);
    }
  }
  return [...notes.values()];
}

export function scoreBatch(
  { features, calibration }: { features: Features; calibration: SavedModel["calibration"] },
  context: Context,
): ScoredBatch {
  const predictions = predictor(context).predict(features);
  return {
    ...predictions,
    probabilities: calibration && context.core.probabilities(calibration, predictions.scores),
  };
}

/** Null if there are no rows. */
export function evaluatePredictions(
  { truth, predicted, scores, labels }: LabelledPredictions & { labels: string[] },
  { core }: Context,
): Evaluation | null {
  if (truth.length === 0) return null;
  const scored = core.score(truth, predicted, scores, labels.length);
  const present = labels.map((_, label) => truth.includes(label));
  return {
    rows: truth.length,
    labels,
    metrics: byMetric((metric) =>
      metric === "acc" || present.every(Boolean) ? scored.metrics[metric] : null,
    ),
    recalls: present.map((isPresent, label) => (isPresent ? scored.metrics.recalls[label] : null)),
    confusion: confusionRows(scored.confusion),
  };
}
