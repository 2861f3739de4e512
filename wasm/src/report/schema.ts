// Today's report: the parts of format 1, with what format 2 adds to each or changes.
import * as v from "valibot";
import type { FileOptions, Settings } from "../options/schema";
import * as format1 from "../saved/report-1";
import { byName, count, finite } from "../saved/values";
import { metricNames } from "../text/metrics";

export const reportVersion = 2;

export const notesSchema = v.array(
  v.object({
    ...format1.notes.item.entries,
    rank: v.optional(v.picklist(["headline", "caveat"])),
    columns: v.optional(v.array(v.string())),
  }),
);

/** Only what the views read is checked, so that adding an option or a choice makes no saved file invalid. */
const settingsShape = v.object({
  ...v.partial(format1.settings).entries,
  ...v.pick(format1.settings, ["methods", "kernel", "folds", "innerFolds", "repeats", "seed"]).entries,
  metric: v.picklist(metricNames),
  multiclass: v.string(),
});

/** Settings are saved with their defaults filled in, so that a later change of a default cannot change their meaning. */
export const savedSettingsSchema = v.custom<Settings>((input) => v.is(settingsShape, input));

/** A cell of the search, by the names of its axes: numbers, "inf", or the labels of choices. */
const parameters = byName(v.union([finite, v.string()]));

export const stageSchema = v.object({ ...format1.stage.entries, parameters });

const foldSchema = v.object({
  ...format1.fold.entries,
  parameters,
  stages: v.optional(v.array(stageSchema)),
});

const methodSchema = v.object({
  ...format1.method.entries,
  axes: v.array(v.object({ name: v.string(), symbol: v.string() })),
  grid: v.array(v.object({ ...format1.gridCell.entries, parameters })),
  folds: v.pipe(v.array(foldSchema), v.nonEmpty()),
});

const datasetSchema = v.object({
  ...format1.dataset.entries,
  options: v.custom<FileOptions>((input) => v.is(format1.dataset.entries.options, input)),
  sheet: v.optional(v.string()),
  /** An ignored column has a `reason`. */
  columns: v.array(
    v.object({ ...format1.dataset.entries.columns.item.entries, reason: v.optional(v.string()) }),
  ),
  selection: v.object({
    droppedClasses: v.array(v.string()),
    mergedClasses: v.array(v.array(v.string())),
    droppedRows: count,
    unlabelledRows: count,
    otherRows: count,
  }),
  notes: notesSchema,
  methods: byName(methodSchema),
});

export const reportSchema = v.object({
  ...format1.report.entries,
  version: v.literal(reportVersion),
  settings: v.nullable(savedSettingsSchema),
  datasets: v.array(datasetSchema),
  /** The files that had not finished when the run was stopped. */
  unfinished: v.optional(v.array(v.string())),
});

export type Report = v.InferOutput<typeof reportSchema>;
export type DatasetReport = v.InferOutput<typeof datasetSchema>;
export type MethodReport = v.InferOutput<typeof methodSchema>;
export type FoldReport = v.InferOutput<typeof foldSchema>;
export type StageReport = v.InferOutput<typeof stageSchema>;
export type PairTest = v.InferOutput<typeof format1.pair>;
export type Ranking = v.InferOutput<typeof format1.ranking>;
export type ScoreTable = v.InferOutput<typeof format1.scoreTable>;
export type Curve = v.InferOutput<typeof format1.curve>;
export type GridCell = MethodReport["grid"][number];
export type Failure = Report["failures"][number];
export type Timing = Report["timing"];
