import { csvCell } from "../text/csv";

/** Each row's prediction from the outer fold that held it out. */
export interface OutOfFold {
  /** The name of the data set in the report. */
  dataset: string;
  labels: string[];
  /** Each row's place among the file's data rows, from 1. */
  rows: Int32Array;
  /** Indexes of `labels`, like `predicted`. */
  truth: Int32Array;
  runs: {
    method: string;
    repeat: number;
    folds: Int32Array;
    predicted: Int32Array;
    scores: Float64Array;
    /** Of the positive class. Null with more than two. */
    probabilities: Float64Array | null;
  }[];
}

const chunkRows = 5000;

/** CSV text in chunks: one line for each data set, method, repeat and row. */
export function* predictionsCsv(all: OutOfFold[]): Generator<string> {
  yield "dataset,method,repeat,fold,row,class,predicted,score,probability\n";
  for (const { dataset, labels, rows, truth, runs } of all) {
    const cells = labels.map(csvCell);
    for (const { method, repeat, folds, predicted, scores, probabilities } of runs) {
      const run = `${csvCell(dataset)},${method},${repeat}`;
      const line = (at: number): string =>
        `${run},${folds[at]},${rows[at]},${cells[truth[at]]},${cells[predicted[at]]},${scores[at]},${probabilities?.[at] ?? ""}\n`;
      for (let start = 0; start < rows.length; start += chunkRows) {
        yield Array.from(rows.subarray(start, start + chunkRows), (_, offset) => line(start + offset)).join(
          "",
        );
      }
    }
  }
}
