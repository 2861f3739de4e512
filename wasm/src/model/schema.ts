// Today's model: the parts of format 1, with what format 2 adds to each or changes.
import * as v from "valibot";
import { effectsSchema } from "../report/effects-schema";
import { notesSchema, savedSettingsSchema, stageSchema } from "../report/schema";
import * as format1 from "../saved/model-1";
import { count, finite, integers, numbers } from "../saved/values";

export const modelVersion = 2;

const forestSchema = v.object({
  roots: integers,
  columns: integers,
  thresholds: numbers,
  missingLeft: integers,
  levelEnds: integers,
  left: integers,
  right: integers,
  levels: integers,
  leaves: numbers,
});

const machineSchema = v.object({
  ...format1.stage.entries.machines.item.entries,
  weights: v.optional(numbers),
  forest: v.optional(forestSchema),
});

const encodingSchema = v.object({
  ...format1.stage.entries.encoding.entries,
  centre: v.optional(numbers),
  rate: v.optional(numbers),
  knotEnds: v.optional(integers),
  knots: v.optional(numbers),
  heights: v.optional(numbers),
});

const savedStageSchema = v.object({
  ...format1.stage.entries,
  encoding: encodingSchema,
  machines: v.array(machineSchema),
});

const markRole = v.optional(v.picklist(["decimals", "thousands"]));

/** Absent in a model of format 1. */
const reading = v.optional(
  v.object({
    point: markRole,
    comma: markRole,
    separator: v.optional(v.string()),
    unit: v.optional(v.string()),
    percent: v.optional(v.picklist(["fraction", "points"])),
    dateOrder: v.optional(v.picklist(["dmy", "mdy"])),
    lastYear: v.optional(count),
    range: v.optional(v.tuple([finite, finite])),
    tiny: v.optional(count),
    binary: v.optional(v.boolean()),
    words: v.optional(v.array(v.object({ word: v.string(), value: v.nullable(finite) }))),
    rows: count,
    gaps: count,
    unread: count,
    doubled: v.optional(v.boolean()),
  }),
);

/** What reasons are measured from: the median, or the index of the commonest level. */
const typical = v.optional(finite);

const [plainColumn, categoryColumn] = format1.model.entries.columns.item.options;

const columnSchema = v.variant("type", [
  v.object({ ...plainColumn.entries, reading, typical }),
  v.object({ ...categoryColumn.entries, reading, typical }),
]);

export const modelSchema = v.object({
  ...v.omit(format1.model, ["stages"]).entries,
  version: v.literal(modelVersion),
  settings: savedSettingsSchema,
  columns: v.array(columnSchema),
  notes: notesSchema,
  tuning: v.array(stageSchema),
  effects: v.optional(effectsSchema),
  /** The vectors before and after a reduction, and what the same reduction cost on one fold's held-out rows. */
  reduction: v.optional(
    v.object({
      before: count,
      after: count,
      rows: count,
      fullAuc: finite,
      reducedAuc: finite,
      changed: count,
    }),
  ),
  /** Not `stages`, as in format 1: a script written for that format must fail here, and never misread. */
  classifier: v.array(savedStageSchema),
});

export type SavedModel = v.InferOutput<typeof modelSchema>;
export type SavedStage = v.InferOutput<typeof savedStageSchema>;
export type SavedForest = v.InferOutput<typeof forestSchema>;
export type OperatingPoint = v.InferOutput<typeof format1.operatingPoint>;
export type Calibration = v.InferOutput<typeof format1.calibration>;
