import type { ByMetric } from "../text/metrics";

/** How the predictions compare with the file's own class column. */
export interface Evaluation {
  rows: number;
  labels: string[];
  /** When a class has no rows in the file, only accuracy is defined, and the others are null. */
  metrics: ByMetric<number | null>;
  recalls: (number | null)[];
  confusion: number[][];
}

export interface ColumnImportance {
  name: string;
  /** The mean fall in AUC on held-out rows when the column is shuffled. */
  importance: number;
  sd: number;
}
