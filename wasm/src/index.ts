export { catalogue, type KernelEntry, type MethodEntry } from "./catalogue";
export type { Description } from "./dataset/types";
export { KernelSmoteError, type Note, type Problem } from "./errors";
export type { FileInput, Input } from "./input";
export { modelPrivacyNote, parseModel, withThreshold } from "./model/file";
export { predict, predictCsv, type Prediction, type PredictionSummary } from "./model/predict";
export type { Calibration, OperatingPoint, SavedModel } from "./model/schema";
export type { Evaluation } from "./model/scoring";
export { type ColumnImportance, importance, train } from "./model/train";
export * from "./options";
export { commandLine } from "./report/command-line";
export { parseReport } from "./report/file";
export { type MetricName, metricNames, metrics } from "./report/metrics";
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
export * from "./report/tables";
export { datasetVerdict, verdict } from "./report/verdict";
export { savedKind } from "./saved-file";
export { compare, type CompareOptions, type StudyInput } from "./study/compare";
export { estimate, type Estimate } from "./study/estimate";
export { type Exploration, explore, type ExploreView } from "./study/explore";
export { looksLikeScores } from "./study/looks-like-scores";
export type { CallOptions, Progress } from "./study/progress";
export { rank } from "./study/rank";
export { describe, readTable, warmUp } from "./study/read-table";
export type { Table } from "./table";
