export { catalogue, type Axis, type Entry, type KernelEntry, type MethodEntry } from "./catalogue";
export type { Description } from "./dataset/types";
export { KernelSmoteError, type Note, type Problem } from "./errors";
export type { FileInput, Input } from "./api/input";
export { modelPrivacyNote, parseModel, withThreshold } from "./model/file";
export { predict, predictCsv, type Prediction, type PredictionSummary } from "./api/predict";
export type { Calibration, OperatingPoint, SavedModel } from "./model/schema";
export type { ColumnImportance, Evaluation } from "./report/model-results";
export { type ExplainedRow, type Reason, reasonsTable } from "./report/reasons";
export { exportOnnx } from "./api/export-onnx";
export { importance, train } from "./api/train";
export * from "./export";
export * from "./options";
export { commandLine } from "./report/command-line";
export { parseReport } from "./report/file";
export { type MetricName, metricNames, metrics, metricsFor } from "./text/metrics";
export { type OutOfFold, predictionsCsv } from "./report/predictions";
export type {
  Curve,
  DatasetReport,
  Failure,
  FoldReport,
  GridCell,
  MethodReport,
  PairTest,
  Ranking,
  Report,
  ScoreTable,
  StageReport,
  Timing,
} from "./report/schema";
export type { IntervalEstimate, Risk, Subgroup } from "./report/risk-schema";
export * from "./report/tables";
export { datasetVerdict, verdict } from "./report/verdict";
export { savedKind } from "./saved/file";
export { compare, type CompareOptions, type StudyInput } from "./api/compare";
export { estimate, type Estimate } from "./api/estimate";
export { type Exploration, explore, type ExploreView } from "./api/explore";
export { folds } from "./api/folds";
export { type Folds, foldsCsv } from "./report/folds";
export { studyFiles } from "./api/study-files";
export { looksLikeScores } from "./dataset/looks-like-scores";
export type { CallOptions, Progress } from "./api/progress";
export { resample, type Resampling } from "./api/resample";
export { rank } from "./api/rank";
export { describe, readTable, warmUp } from "./api/read-table";
export type { Table } from "./read/origin";
