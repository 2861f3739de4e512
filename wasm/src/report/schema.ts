// Today's report: the parts of format 1, with what format 2 adds to each or changes.
import * as v from "valibot";
import type { FileOptions, Settings } from "../options/schema";
import * as format1 from "../saved/report-1";
import { byName, count, finite } from "../saved/values";
import { type MetricName, metricNames, metrics } from "../text/metrics";
import { effectsSchema } from "./effects-schema";
import { riskSchema, subgroupSchema, summarySchema } from "./risk-schema";

export const reportVersion = 2;

export const notesSchema = v.array(
  v.object({
    ...format1.notes.item.entries,
    rank: v.optional(v.picklist(["headline", "caveat"])),
    columns: v.optional(v.array(v.string())),
    timeColumn: v.optional(v.string()),
  }),
);

/** Only what the views read is checked, so that adding an option or a choice makes no saved file invalid. */
const settingsShape = v.object({
  ...v.partial(format1.settings).entries,
  ...v.pick(format1.settings, ["methods", "kernel", "folds", "innerFolds", "seed"]).entries,
  repeats: v.union([count, v.literal("auto")]),
  metric: v.picklist(metricNames),
  multiclass: v.string(),
});

/** Settings are saved with their defaults filled in, so that a later change of a default cannot change their meaning. */
export const savedSettingsSchema = v.custom<Settings>((input) => v.is(settingsShape, input));

/** A cell of the search, by the names of its axes: numbers, "inf", or the labels of choices. */
const parameters = byName(v.union([finite, v.string()]));

/** An aim's own metric is there only if the run had that aim. */
function ofAims<Schema extends v.GenericSchema>(
  schema: Schema,
): Record<"savings" | "captured", v.OptionalSchema<Schema, undefined>> {
  return { savings: v.optional(schema), captured: v.optional(schema) };
}

export const stageSchema = v.object({ ...format1.stage.entries, parameters });

const foldSchema = v.object({
  ...format1.fold.entries,
  ...ofAims(finite),
  parameters,
  stages: v.optional(v.array(stageSchema)),
});

const methodSchema = v.object({
  ...format1.method.entries,
  ...ofAims(summarySchema),
  ...v.partial(riskSchema).entries,
  effects: v.optional(effectsSchema),
  subgroups: v.optional(v.array(subgroupSchema)),
  axes: v.array(v.object({ name: v.string(), symbol: v.string() })),
  grid: v.array(v.object({ ...format1.gridCell.entries, parameters })),
  folds: v.pipe(v.array(foldSchema), v.nonEmpty()),
});

const controlTestSchema = v.object({
  method: v.string(),
  z: finite,
  p: finite,
  pAdjusted: finite,
  wilcoxon: v.object({
    wins: count,
    ties: count,
    losses: count,
    rankSumFor: finite,
    rankSumAgainst: finite,
    p: finite,
    pAdjusted: finite,
  }),
});

const rankingSchema = v.object({
  ...format1.ranking.entries,
  friedman: v.optional(
    v.object({
      ...format1.ranking.entries.friedman.wrapped.entries,
      pFrom: v.optional(v.picklist(["exact", "permutation", "f"])),
    }),
  ),
  /** One method against each of the others. Unless it was `named`, it is the one that ranks first. */
  control: v.optional(
    v.object({
      method: v.string(),
      named: v.boolean(),
      tests: v.pipe(v.array(controlTestSchema), v.nonEmpty()),
    }),
  ),
});

const scoreTableSchema = v.object({
  ...format1.scoreTable.entries,
  /** If it was joined with reports: the metric that was taken from them. */
  metric: v.optional(v.picklist(Object.keys(metrics) as MetricName[])),
});

const validationSchema = v.object({
  kind: v.picklist(["split", "forward"]),
  timeColumn: v.optional(v.string()),
  testFile: v.optional(v.string()),
  forced: v.optional(v.boolean()),
  parts: v.pipe(
    v.array(
      v.object({
        trainRows: count,
        testRows: count,
        from: v.optional(v.string()),
        to: v.optional(v.string()),
      }),
    ),
    v.nonEmpty(),
  ),
});

const datasetSchema = v.object({
  ...format1.dataset.entries,
  options: v.custom<FileOptions>((input) => v.is(format1.dataset.entries.options, input)),
  sheet: v.optional(v.string()),
  /** An ignored column has a `reason`. */
  columns: v.array(
    v.object({
      ...format1.dataset.entries.columns.item.entries,
      role: v.picklist([...format1.dataset.entries.columns.item.entries.role.options, "time"]),
      reason: v.optional(v.string()),
    }),
  ),
  fingerprint: v.optional(v.array(v.object({ rows: count, buckets: v.pipe(v.string(), v.length(384)) }))),
  sharesRowsWith: v.optional(v.string()),
  selection: v.object({
    droppedClasses: v.array(v.string()),
    mergedClasses: v.array(v.array(v.string())),
    droppedRows: count,
    unlabelledRows: count,
    otherRows: count,
  }),
  /** Absent for folds that each train on all the others. */
  validation: v.optional(validationSchema),
  notes: notesSchema,
  aim: v.optional(v.object({ costRatio: v.optional(finite), flagShare: v.optional(finite) })),
  /** The column that each method's `subgroups` go by. */
  subgroup: v.optional(v.string()),
  eventsPerParameter: v.optional(finite),
  methods: byName(methodSchema),
  curvesFrom: v.picklist(["probability", "ranks"]),
  testedOn: v.picklist(["rows", "folds"]),
  tests: v.object({ ...format1.dataset.entries.tests.entries, ...ofAims(v.array(format1.pair)) }),
  ranking: v.object({ ...format1.dataset.entries.ranking.entries, ...ofAims(format1.ranking) }),
});

export const reportSchema = v.object({
  ...format1.report.entries,
  version: v.literal(reportVersion),
  settings: v.nullable(savedSettingsSchema),
  datasets: v.array(datasetSchema),
  ranking: byName(rankingSchema),
  /** Whether any method beats chance, over several data sets together. */
  chance: v.optional(v.object({ p: finite })),
  scoreTable: v.optional(scoreTableSchema),
  /** The files that had not finished when the run was stopped. */
  unfinished: v.optional(v.array(v.string())),
  /** The same for the methods of one data set. `settings.methods` has only the others. */
  unfinishedMethods: v.optional(v.array(v.string())),
});

export type Report = v.InferOutput<typeof reportSchema>;
export type DatasetReport = v.InferOutput<typeof datasetSchema>;
export type MethodReport = v.InferOutput<typeof methodSchema>;
export type FoldReport = v.InferOutput<typeof foldSchema>;
export type StageReport = v.InferOutput<typeof stageSchema>;
export type PairTest = v.InferOutput<typeof format1.pair>;
export type Ranking = v.InferOutput<typeof rankingSchema>;
export type ScoreTable = v.InferOutput<typeof scoreTableSchema>;
export type Curve = v.InferOutput<typeof format1.curve>;
export type GridCell = MethodReport["grid"][number];
export type Failure = Report["failures"][number];
export type Timing = Report["timing"];
