import type { Note, Problem } from "../errors";
import type { TrainingReading } from "./training-reading";

export type Role = "number" | "category" | "target" | "group" | "fold" | "time" | "ignored";

export interface ColumnDescription {
  name: string;
  role: Role;
  /** Cells with no usable value, among the rows used. */
  missing: number;
  /** How many different values a category, class, group or fold column has. */
  levels?: number;
  /** Why the column is ignored, in a word or two: "identifier", "constant", "on request"... */
  reason?: string;
}

export interface ClassCount {
  label: string;
  count: number;
}

/** What the core expects a run to take. */
export interface Cost {
  /** On all rows and then on ever fewer: each method's seconds on one core, for each fit that it is asked for. */
  runs: { maxTrain: number; fitSeconds: Record<string, number> }[];
  /** What each worker needs. */
  workerBytes: number;
}

/** How the rows are tested, unless it is by folds that each train on all the others. */
export interface Validation {
  /** One given split, or periods that are each tested after training on the earlier ones. */
  kind: "split" | "forward";
  timeColumn?: string;
  testFile?: string;
  /** Whether the test file was read with `force`. */
  forced?: boolean;
  /** One for each fold. In time order, each has the first and the last time that it tests. */
  parts: { trainRows: number; testRows: number; from?: string; to?: string }[];
}

/** What a run would use, for the preview and the report. */
export interface Description {
  name: string;
  /** Rows used. */
  rows: number;
  /** Absent while the class column is undecided. */
  target?: string;
  /** The columns that could be the class, likeliest first. */
  candidates: string[];
  /** Absent with several classes. */
  positive?: string;
  /** In the order of the labels' indexes: of two classes, the positive one is second. */
  classes: ClassCount[];
  /** The class column's own values, before `positive`, `mergeClasses` and `dropClasses`. */
  labels: ClassCount[];
  group?: string;
  /** The values of the fold column, in the order of the folds' indexes. */
  foldNames?: string[];
  /** A column's name, or "row". */
  timeColumn?: string;
  validation?: Validation;
  /** In the file's order. */
  columns: ColumnDescription[];
  notes: Note[];
  /** For `estimate`. Absent while there is a problem. */
  cost?: Cost;
  /** What must be settled before a run. */
  problem?: Problem;
}

/** How a model reads one column. Dates are days since 1970; yes is 1 and no is 0; a first level of "" takes the blanks. */
export type FeatureColumn = { name: string; reading?: TrainingReading } & (
  { type: "number" | "date" | "yes-no" } | { type: "category"; levels: string[] }
);

/** How a model reads the class column. */
export interface TargetColumn {
  name: string;
  /** Each value seen in training, and the index of its class. */
  values: { label: string; class: number }[];
}

export interface Features {
  rows: number;
  /** For each column, 0 for a number or else its count of levels. */
  levels: Int32Array;
  /** Column after column. NaN is missing; a category is its level's index, or -1 if rare or unseen. */
  values: Float64Array;
}

/** The core's input. `groups`, `folds` and `times` are empty when there are none. A test file's rows come last. */
export interface Dataset {
  features: Features;
  classes: number;
  labels: Int32Array;
  groups: Int32Array;
  folds: Int32Array;
  times: Float64Array;
}

export interface PreparedDataset {
  dataset: Dataset;
  description: Description & { target: string };
  /** The table's row for each row of the data set, up to those of a test file. */
  sourceRows: Int32Array;
  /** The test file's row for each row after those. */
  testRows?: Int32Array;
  /** The features in the data set's order, which is by name so that the file's order cannot change a result. */
  schema: FeatureColumn[];
  targetColumn: TargetColumn;
}
