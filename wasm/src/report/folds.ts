import { csvCell } from "../text/csv";

/** The outer folds of one data set, so that another program can be tested on them. */
export interface Folds {
  /** The name of the data set in a report. */
  dataset: string;
  labels: string[];
  /** Each row's place among the file's data rows, from 1. */
  rows: Int32Array;
  /** Indexes of `labels`. */
  truth: Int32Array;
  /** `repeat` and `fold` count from 1. `train` and `test` are indexes of `rows`. */
  splits: { repeat: number; fold: number; train: Int32Array; test: Int32Array }[];
}

const chunkRows = 5000;

/** CSV text in chunks: for each data set, repeat and fold, a line for each row that it trains or tests on. */
export function* foldsCsv(all: Folds[]): Generator<string> {
  yield "dataset,repeat,fold,part,row,class\n";
  for (const { dataset, labels, rows, truth, splits } of all) {
    const cells = labels.map(csvCell);
    for (const split of splits) {
      for (const part of ["train", "test"] as const) {
        const lead = `${csvCell(dataset)},${split.repeat},${split.fold},${part}`;
        for (let start = 0; start < split[part].length; start += chunkRows) {
          const chunk = split[part].subarray(start, start + chunkRows);
          yield Array.from(chunk, (at) => `${lead},${rows[at]},${cells[truth[at]]}\n`).join("");
        }
      }
    }
  }
}
