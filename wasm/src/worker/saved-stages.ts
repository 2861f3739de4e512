import type { CoreModel, CoreStage } from "../core/types";
import { damaged } from "../saved/file";
import type { SavedModel, SavedStage } from "../model/schema";
import { coreForest, savedForest } from "./saved-forests";

/** Few enough to pass as a function's arguments. */
const chunkBytes = 8192;

function toBase64(floats: Float32Array): string {
  const bytes = new Uint8Array(floats.buffer, floats.byteOffset, floats.byteLength);
  let binary = "";
  for (let start = 0; start < bytes.length; start += chunkBytes) {
    binary += String.fromCharCode(...bytes.subarray(start, start + chunkBytes));
  }
  return btoa(binary);
}

function fromBase64(text: string): Float32Array {
  try {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
    return new Float32Array(bytes.buffer);
  } catch {
    throw damaged("model", "its support vectors are damaged");
  }
}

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
