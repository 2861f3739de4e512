import * as v from "valibot";
import { finite } from "../saved/values";

/** What a method says about the columns, strongest first: their shares of a learnt kernel, or odds ratios. */
export const effectsSchema = v.object({
  kind: v.picklist(["weight", "odds-ratio"]),
  entries: v.array(
    v.object({
      column: v.string(),
      /** An odds ratio is for a rise of `step` in a number, for `level` against another, or for a missing cell. */
      step: v.optional(finite),
      level: v.optional(v.string()),
      against: v.optional(v.string()),
      missing: v.optional(v.boolean()),
      value: finite,
      /** The least and the most in any fold. */
      low: finite,
      high: finite,
    }),
  ),
});

export type EffectsReport = v.InferOutput<typeof effectsSchema>;
