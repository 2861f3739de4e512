// What is measured of a two-class model's probabilities, in a comparison and on a scored file alike.
import * as v from "valibot";
import { curve } from "../saved/report-1";
import { count, finite, numbers } from "../saved/values";

export const summarySchema = v.object({ mean: finite, sd: finite });

/** With its 95% interval. */
const estimate = v.object({ value: finite, low: finite, high: finite });
const intervals = v.object({
  auc: estimate,
  sensitivity: estimate,
  specificity: estimate,
  precision: estimate,
});

export const riskSchema = v.object({
  brier: summarySchema,
  calibrationSlope: summarySchema,
  calibrationIntercept: summarySchema,
  intervals,
  reliability: v.array(v.object({ predicted: finite, observed: finite, rows: finite })),
  /** Net benefit of the model, and of acting on all rows, at each threshold of probability. */
  decisionCurve: v.object({ thresholds: numbers, model: numbers, all: numbers }),
  gain: curve,
});

export const subgroupSchema = v.object({
  level: v.string(),
  /** Its rows of each class. */
  counts: v.array(count),
  acc: finite,
  /** Null if the level lacks a class. */
  gm: v.nullable(finite),
  /** With two classes. */
  risk: v.optional(v.object({ intervals, brier: finite, meanProbability: finite, positiveShare: finite })),
});

export type Risk = v.InferOutput<typeof riskSchema>;
export type IntervalEstimate = v.InferOutput<typeof estimate>;
export type Subgroup = v.InferOutput<typeof subgroupSchema>;
