// Model format 1, as release 0.1.0 wrote it. Frozen: it takes nothing from today's options or catalogue.
import * as v from "valibot";
import * as report from "./report-1";
import { count, finite, integers, numbers } from "./values";

export const term = v.object({
  kernel: v.object({ name: v.string(), gamma: finite, degree: finite, coef0: finite }),
  vectors: integers,
  coefficients: numbers,
});

export const stage = v.object({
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
  machines: v.array(v.object({ positive: count, negative: finite, bias: finite, terms: v.array(term) })),
});

export const operatingPoint = v.object({
  threshold: finite,
  sensitivity: finite,
  specificity: finite,
  precision: finite,
});

export const calibration = v.object({
  slope: finite,
  intercept: finite,
  reliability: v.array(v.object({ predicted: finite, observed: finite, rows: finite })),
});

export const model = v.object({
  format: v.literal("kernel-smote/model"),
  version: v.literal(1),
  software: v.string(),
  checksum: v.object({ body: v.string(), threshold: v.string() }),
  /** With two classes, a row is positive when its score is above this. */
  threshold: finite,
  name: v.string(),
  rows: count,
  method: v.string(),
  kernel: v.string(),
  settings: report.settings,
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
  notes: report.notes,
  tuning: v.array(report.stage),
  /** From out-of-fold scores. Empty, and `calibration` null, with more than two classes. */
  operatingPoints: v.array(operatingPoint),
  calibration: v.nullable(calibration),
  stages: v.array(stage),
});

export type Model = v.InferOutput<typeof model>;
