import * as v from "valibot";
import { type FileOptions, fileOptionsSchema, type Settings, settingsSchema } from "../options/schema";
import { byName, count, finite, notesSchema } from "../saved/file";
import { byMetric } from "../text/metrics";

export const reportVersion = 1;

/** Settings as they are saved: complete, so that a later change of a default cannot change their meaning. */
export const savedSettingsSchema = v.custom<Settings>((input) => {
  const { success, output } = v.safeParse(settingsSchema, input);
  return (
    success &&
    Array.isArray((input as Settings).kernel) &&
    Object.keys(output).every((key) => key in (input as Settings))
  );
});

const numbers = v.array(finite);
const curve = v.object({ x: numbers, y: numbers });

/** A cell of the search. `c` holds ν for oneclass; a parameter that the kernel lacks is null. */
const parameters = {
  c: v.union([finite, v.literal("inf")]),
  gamma: v.nullable(finite),
  degree: v.nullable(finite),
  coef0: v.nullable(finite),
};

const fitted = {
  ...parameters,
  onEdge: v.boolean(),
  realRows: count,
  syntheticRows: count,
  supportVectors: count,
  dimensions: count,
};

/** What the search chose for one stage, and the class labels on each of the stage's branches. */
export const stageSchema = v.object({ ...fitted, branches: v.array(v.array(v.string())) });

const foldSchema = v.object({
  repeat: count,
  fold: count,
  testRows: count,
  ...byMetric(() => finite),
  ...fitted,
  stages: v.optional(v.array(stageSchema)),
});

const methodSchema = v.object({
  method: v.string(),
  kernel: v.string(),
  /** What `c` stands for in `folds` and `grid`. */
  cost: v.picklist(["c", "nu"]),
  ...byMetric(() => v.object({ mean: finite, sd: finite })),
  recalls: v.array(v.object({ mean: finite, sd: finite })),
  /** True class by predicted class, in the order of `classes`, summed over folds and repeats. */
  confusion: v.array(v.array(count)),
  roc: v.nullable(curve),
  precisionRecall: v.nullable(curve),
  /** The mean inner score of each cell (null where always skipped), and how many folds chose it. */
  grid: v.array(v.object({ method: v.string(), ...parameters, score: v.nullable(finite), chosen: count })),
  counts: v.object({
    fits: count,
    cappedFits: count,
    samplings: count,
    noDangerSamplings: count,
    fewNeighbourSamplings: count,
    skippedCells: count,
    inseparableCells: count,
  }),
  folds: v.pipe(v.array(foldSchema), v.nonEmpty()),
});

/** Method `a` minus method `b`, with a 95% interval. An unbounded `t` is null. */
const pairSchema = v.object({
  a: v.string(),
  b: v.string(),
  difference: finite,
  low: finite,
  high: finite,
  t: v.nullable(finite),
  p: finite,
  pAdjusted: finite,
});

const rankingSchema = v.object({
  means: byName(finite),
  meanRanks: byName(finite),
  friedman: v.optional(v.object({ chi2: finite, f: v.nullable(finite), p: finite, criticalF: finite })),
  criticalDifference: v.optional(finite),
  /** Runs of methods that the critical difference does not separate. */
  cliques: v.optional(v.array(v.array(v.string()))),
});

const datasetSchema = v.object({
  name: v.string(),
  file: v.string(),
  /** The reading and role options that were given, apart from `target` and `positive`. */
  options: v.custom<FileOptions>((input) => v.is(fileOptionsSchema, input)),
  rows: count,
  target: v.string(),
  /** Null with more than two classes. Otherwise it is the second of `classes`. */
  positive: v.nullable(v.string()),
  classes: v.pipe(v.array(v.object({ label: v.string(), count })), v.minLength(2)),
  columns: v.array(
    v.object({
      name: v.string(),
      role: v.picklist(["number", "category", "target", "group", "fold", "ignored"]),
    }),
  ),
  /** The folds and repeats that were used, which can be fewer than the settings ask for. */
  folds: count,
  innerFolds: count,
  repeats: count,
  notes: notesSchema,
  methods: byName(methodSchema),
  tests: v.object(byMetric(() => v.array(pairSchema))),
  /** The interval of each method's AUC, and its test against 0.5. */
  chance: byName(v.object({ low: finite, high: finite, pAdjusted: finite })),
  /** Mean ranks over the folds: a description, not a test. */
  ranking: v.object(byMetric(() => rankingSchema)),
});

const scoreTableSchema = v.object({
  name: v.string(),
  file: v.string(),
  lowerIsBetter: v.boolean(),
  methods: v.array(v.string()),
  rows: v.array(v.object({ name: v.string(), scores: numbers })),
});

export const reportSchema = v.object({
  format: v.literal("kernel-smote/report"),
  version: v.literal(reportVersion),
  software: v.string(),
  /** Null for a table of scores. */
  settings: v.nullable(savedSettingsSchema),
  timing: v.object({ seconds: finite, workers: count, memoryBytes: count, peakMemoryBytes: count }),
  datasets: v.array(datasetSchema),
  failures: v.array(v.object({ name: v.string(), code: v.string(), message: v.string() })),
  /** One entry a metric; for a table of scores, only `score`. */
  ranking: byName(rankingSchema),
  scoreTable: v.optional(scoreTableSchema),
});

export type Report = v.InferOutput<typeof reportSchema>;
export type DatasetReport = v.InferOutput<typeof datasetSchema>;
export type MethodReport = v.InferOutput<typeof methodSchema>;
export type FoldReport = v.InferOutput<typeof foldSchema>;
export type StageReport = v.InferOutput<typeof stageSchema>;
export type PairTest = v.InferOutput<typeof pairSchema>;
export type Ranking = v.InferOutput<typeof rankingSchema>;
export type ScoreTable = v.InferOutput<typeof scoreTableSchema>;
export type Curve = v.InferOutput<typeof curve>;
export type GridCell = MethodReport["grid"][number];
export type Failure = Report["failures"][number];
export type Timing = Report["timing"];
