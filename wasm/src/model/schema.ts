import * as v from "valibot";
import { savedSettingsSchema, stageSchema } from "../report/schema";
import { count, finite, notesSchema } from "../saved/file";

export const modelVersion = 1;

const numbers = v.array(finite);
const integers = v.array(v.pipe(v.number(), v.integer()));

const termSchema = v.object({
  kernel: v.object({ name: v.string(), gamma: finite, degree: finite, coef0: finite }),
  vectors: integers,
  coefficients: numbers,
});

const savedStageSchema = v.object({
  encoding: v.object({
    columns: integers,
    levels: integers,
    fill: numbers,
    offset: numbers,
    scale: numbers,
    clamp: v.boolean(),
  }),
  outcomes: integers,
  /** Little-endian 32-bit floats, row after row, in base64. */
  vectors: v.string(),
  machines: v.array(
    v.object({ positive: count, negative: finite, bias: finite, terms: v.array(termSchema) }),
  ),
});

const operatingPointSchema = v.object({
  threshold: finite,
  sensitivity: finite,
  specificity: finite,
  precision: finite,
});

const calibrationSchema = v.object({
  slope: finite,
  intercept: finite,
  reliability: v.array(v.object({ predicted: finite, observed: finite, rows: finite })),
});

export const modelSchema = v.object({
  format: v.literal("kernel-smote/model"),
  version: v.literal(modelVersion),
  software: v.string(),
  checksum: v.object({ body: v.string(), threshold: v.string() }),
  /** With two classes, a row is positive when its score is above this. */
  threshold: finite,
  name: v.string(),
  rows: count,
  method: v.string(),
  kernel: v.string(),
  settings: savedSettingsSchema,
  /** Of two classes, the second is the positive one. */
  classes: v.pipe(v.array(v.object({ label: v.string(), count })), v.minLength(2)),
  target: v.object({
    name: v.string(),
    values: v.array(v.object({ label: v.string(), class: finite })),
    rest: v.optional(count),
  }),
  columns: v.array(
    v.variant("type", [
      v.object({ name: v.string(), type: v.picklist(["number", "date", "yes-no"]) }),
      v.object({ name: v.string(), type: v.literal("category"), levels: v.array(v.string()) }),
    ]),
  ),
  notes: notesSchema,
  tuning: v.array(stageSchema),
  /** From out-of-fold scores. Empty, and `calibration` null, with more than two classes. */
  operatingPoints: v.array(operatingPointSchema),
  calibration: v.nullable(calibrationSchema),
  stages: v.array(savedStageSchema),
});

export type SavedModel = v.InferOutput<typeof modelSchema>;
export type SavedStage = v.InferOutput<typeof savedStageSchema>;
export type OperatingPoint = v.InferOutput<typeof operatingPointSchema>;
export type Calibration = v.InferOutput<typeof calibrationSchema>;
