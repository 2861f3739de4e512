import type {
  Calibration,
  DatasetReport,
  MethodReport,
  MetricName,
  OperatingPoint,
  Ranking,
} from "../../wasm/src";

/** A data set's results, or a model's on a scored file. */
export interface CurveSource extends Pick<DatasetReport, "name" | "folds" | "curvesFrom"> {
  methods: Record<
    string,
    Partial<Pick<MethodReport, "roc" | "precisionRecall" | "gain" | "auc" | "ap" | "captured">>
  >;
}

/** What `<ks-chart>` draws. `method` is a key of `dataset.methods`. */
export type ChartSpec = (
  | { kind: "folds"; dataset: DatasetReport; metric: MetricName }
  | { kind: "roc" | "precision-recall" | "gain"; dataset: CurveSource }
  | { kind: "decision-curve"; curve: NonNullable<MethodReport["decisionCurve"]> }
  | { kind: "confusion"; dataset: DatasetReport; method: string }
  /** `metric` is the one that the search optimised. */
  | { kind: "grid"; dataset: DatasetReport; method: string; metric: MetricName }
  | { kind: "critical-difference"; ranking: Ranking; metric: MetricName | "score" }
  | { kind: "operating-point"; points: OperatingPoint[]; threshold: number }
  | { kind: "reliability"; bins: Calibration["reliability"] }
  | { kind: "importance"; columns: { name: string; importance: number }[] }
) & {
  /** What a saved file is about, where the rest does not say: a model, by its method and data. */
  subject?: string;
};

export type SpecOf<Kind extends ChartSpec["kind"]> = ChartSpec & { kind: Kind };
