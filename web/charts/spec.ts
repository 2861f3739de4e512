import type { MetricName } from "../../wasm/src/report/metrics";
import type { DatasetReport, Ranking } from "../../wasm/src/report/schema";

export interface OperatingPoint {
  threshold: number;
  sensitivity: number;
  specificity: number;
  precision: number;
}

export interface ReliabilityBin {
  predicted: number;
  observed: number;
  rows: number;
}

/** What `<ks-chart>` draws. `method` is a key of `dataset.methods`. */
export type ChartSpec =
  | { kind: "folds"; dataset: DatasetReport; metric: MetricName }
  | { kind: "roc" | "precision-recall"; dataset: DatasetReport }
  | { kind: "confusion"; dataset: DatasetReport; method: string }
  /** `metric` is the one that the search optimised. */
  | { kind: "grid"; dataset: DatasetReport; method: string; metric: MetricName }
  | { kind: "critical-difference"; ranking: Ranking; metric: MetricName | "score" }
  | { kind: "operating-point"; points: OperatingPoint[]; threshold: number }
  | { kind: "reliability"; bins: ReliabilityBin[] }
  | { kind: "importance"; columns: { name: string; importance: number }[] };

export type SpecOf<Kind extends ChartSpec["kind"]> = ChartSpec & { kind: Kind };
