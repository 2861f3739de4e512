import type { ByMetric } from "../text/metrics";
import type { Risk } from "./risk-schema";
import type { MethodReport } from "./schema";

/** How the predictions compare with the file's own class column. */
export interface Evaluation
  extends Partial<Risk>, Pick<MethodReport, "roc" | "precisionRecall" | "subgroups"> {
  rows: number;
  labels: string[];
  /** When a class has no rows in the file, only accuracy is defined, and the others are null. */
  metrics: ByMetric<number | null>;
  recalls: (number | null)[];
  confusion: number[][];
  /** The column that `subgroups` go by. */
  subgroup?: string;
}

export interface ColumnImportance {
  name: string;
  /** The mean fall in AUC on held-out rows when the column is shuffled. */
  importance: number;
  sd: number;
}
