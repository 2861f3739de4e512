// Report format 1, as release 0.1.0 wrote it. Frozen: it takes nothing from today's options, metrics or catalogue.
import * as v from "valibot";
import { byName, count, finite, numbers } from "./values";

const metrics = [
  "acc",
  "gm",
  "ms",
  "sensitivity",
  "specificity",
  "precision",
  "f1",
  "mcc",
  "auc",
  "ap",
] as const;

function byMetric<T>(valueOf: () => T): Record<(typeof metrics)[number], T> {
  return Object.fromEntries(metrics.map((name) => [name, valueOf()])) as ReturnType<typeof byMetric<T>>;
}

export const notes = v.array(v.object({ code: v.string(), message: v.string() }));

export const settings = v.object({
  methods: v.array(v.string()),
  kernel: v.array(v.string()),
  folds: count,
  innerFolds: count,
  repeats: count,
  seed: count,
  metric: v.picklist(metrics),
  c: v.array(v.union([finite, v.literal("inf")])),
  gamma: v.optional(numbers),
  degree: v.optional(numbers),
  coef0: v.optional(numbers),
  nu: numbers,
  dimensions: v.union([count, v.picklist(["full", "auto"])]),
  neighbours: count,
  dangerNeighbours: count,
  balance: finite,
  multiclass: v.picklist(["ovo", "ova", "tree"]),
  hierarchy: v.optional(v.array(v.unknown())),
  maxTrain: v.optional(count),
  exhaustive: v.boolean(),
});

const fileOptions = byName(
  v.union([v.undefined(), v.string(), finite, v.boolean(), v.array(v.union([v.string(), finite]))]),
);

export const curve = v.object({ x: numbers, y: numbers });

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
export const stage = v.object({ ...fitted, branches: v.array(v.array(v.string())) });

export const fold = v.object({
  repeat: count,
  fold: count,
  testRows: count,
  ...byMetric(() => finite),
  ...fitted,
  stages: v.optional(v.array(stage)),
});

export const gridCell = v.object({
  method: v.string(),
  ...parameters,
  score: v.nullable(finite),
  chosen: count,
});

export const method = v.object({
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
  grid: v.array(gridCell),
  counts: v.object({
    fits: count,
    cappedFits: count,
    samplings: count,
    noDangerSamplings: count,
    fewNeighbourSamplings: count,
    skippedCells: count,
    inseparableCells: count,
  }),
  folds: v.pipe(v.array(fold), v.nonEmpty()),
});

/** Method `a` minus method `b`, with a 95% interval. An unbounded `t` is null. */
export const pair = v.object({
  a: v.string(),
  b: v.string(),
  difference: finite,
  low: finite,
  high: finite,
  t: v.nullable(finite),
  p: finite,
  pAdjusted: finite,
});

export const ranking = v.object({
  means: byName(finite),
  meanRanks: byName(finite),
  friedman: v.optional(v.object({ chi2: finite, f: v.nullable(finite), p: finite, criticalF: finite })),
  criticalDifference: v.optional(finite),
  /** Runs of methods that the critical difference does not separate. */
  cliques: v.optional(v.array(v.array(v.string()))),
});

export const dataset = v.object({
  name: v.string(),
  file: v.string(),
  /** The reading and role options that were given, apart from `target` and `positive`. */
  options: fileOptions,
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
  notes: notes,
  methods: byName(method),
  tests: v.object(byMetric(() => v.array(pair))),
  /** The interval of each method's AUC, and its test against 0.5. */
  chance: byName(v.object({ low: finite, high: finite, pAdjusted: finite })),
  /** Mean ranks over the folds: a description, not a test. */
  ranking: v.object(byMetric(() => ranking)),
});

export const scoreTable = v.object({
  name: v.string(),
  file: v.string(),
  lowerIsBetter: v.boolean(),
  methods: v.array(v.string()),
  rows: v.array(v.object({ name: v.string(), scores: numbers })),
});

export const report = v.object({
  format: v.literal("kernel-smote/report"),
  version: v.literal(1),
  software: v.string(),
  /** Null for a table of scores. */
  settings: v.nullable(settings),
  timing: v.object({ seconds: finite, workers: count, memoryBytes: count, peakMemoryBytes: count }),
  datasets: v.array(dataset),
  failures: v.array(v.object({ name: v.string(), code: v.string(), message: v.string() })),
  /** One entry a metric; for a table of scores, only `score`. */
  ranking: byName(ranking),
  scoreTable: v.optional(scoreTable),
});

export type Report = v.InferOutput<typeof report>;
export type Dataset = v.InferOutput<typeof dataset>;
export type Method = v.InferOutput<typeof method>;
export type Notes = v.InferOutput<typeof notes>;
export type Settings = v.InferOutput<typeof settings>;
