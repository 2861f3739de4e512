import type { CoreStage } from "../core/types";
import type { SavedForest } from "../model/schema";

type CoreForest = CoreStage["machines"][number]["forest"];

export function savedForest(forest: CoreForest): SavedForest {
  return Object.fromEntries(Object.entries(forest).map(([name, list]) => [name, [...list]])) as SavedForest;
}

export function coreForest(forest: Partial<SavedForest> = {}): CoreForest {
  return {
    roots: Int32Array.from(forest.roots ?? []),
    columns: Int32Array.from(forest.columns ?? []),
    thresholds: Float64Array.from(forest.thresholds ?? []),
    missingLeft: Int32Array.from(forest.missingLeft ?? []),
    levelEnds: Int32Array.from(forest.levelEnds ?? []),
    left: Int32Array.from(forest.left ?? []),
    right: Int32Array.from(forest.right ?? []),
    levels: Int32Array.from(forest.levels ?? []),
    leaves: Float64Array.from(forest.leaves ?? []),
  };
}
