import type { CoreModel, CoreStage } from "../core/types";
import type { SavedModel, SavedStage } from "../model/schema";
import { fromBase64, toBase64 } from "../model/vectors";
import { coreForest, savedForest } from "./saved-forests";

export function savedStage({ encoding, outcomes, vectors, machines }: CoreStage): SavedStage {
  return {
    encoding: {
      columns: [...encoding.columns],
      levels: [...encoding.levels],
      fill: [...encoding.fill],
      offset: [...encoding.offset],
      scale: [...encoding.scale],
      clamp: encoding.clamp,
      ...(encoding.rate.length > 0 && { centre: [...encoding.centre], rate: [...encoding.rate] }),
      ...(encoding.knots.length > 0 && {
        knotEnds: [...encoding.knotEnds],
        knots: [...encoding.knots],
        heights: [...encoding.heights],
      }),
    },
    outcomes: [...outcomes],
    vectors: toBase64(vectors),
    machines: machines.map(({ terms, weights, forest, ...machine }) => ({
      ...machine,
      ...(weights.length > 0 && { weights: [...weights] }),
      ...(forest.roots.length > 0 && { forest: savedForest(forest) }),
      terms: terms.map((term) => ({
        ...term,
        vectors: [...term.vectors],
        coefficients: [...term.coefficients],
      })),
    })),
  };
}

function coreStage({ encoding, outcomes, vectors, machines }: SavedStage): CoreStage {
  return {
    encoding: {
      columns: Int32Array.from(encoding.columns),
      levels: Int32Array.from(encoding.levels),
      fill: Float64Array.from(encoding.fill),
      offset: Float64Array.from(encoding.offset),
      scale: Float64Array.from(encoding.scale),
      clamp: encoding.clamp,
      centre: Float64Array.from(encoding.centre ?? []),
      rate: Float64Array.from(encoding.rate ?? []),
      knotEnds: Int32Array.from(encoding.knotEnds ?? []),
      knots: Float64Array.from(encoding.knots ?? []),
      heights: Float64Array.from(encoding.heights ?? []),
    },
    outcomes: Int32Array.from(outcomes),
    vectors: fromBase64(vectors),
    machines: machines.map(({ terms, weights = [], forest, ...machine }) => ({
      ...machine,
      weights: Float64Array.from(weights),
      forest: coreForest(forest),
      terms: terms.map(({ kernel, ...term }) => ({
        kernel,
        vectors: Int32Array.from(term.vectors),
        coefficients: Float64Array.from(term.coefficients),
      })),
    })),
  };
}

export function coreModel({ classes, threshold, classifier }: SavedModel): CoreModel {
  return { classes: classes.length, threshold, stages: classifier.map(coreStage) };
}
