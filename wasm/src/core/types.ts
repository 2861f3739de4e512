// The core's generated types, under names that do not clash with the library's own.
import type * as generated from "../../generated/core.js";

/** Embind takes bytes wherever it takes a string, and says so in every type. It only ever returns strings. */
type Plain<T> = string extends T
  ? string
  : T extends number | boolean | ArrayBufferView
    ? T
    : { [Key in keyof T]: Plain<T[Key]> };

export type Core = Omit<generated.MainModule, "HEAPU8"> & {
  /** The memory never shrinks, so its size is also its peak. */
  HEAPU8: Uint8Array;
};

export type Batch = Plain<generated.Batch>;
export type Assessment = Plain<generated.Assessment>;
export type Cell = Plain<generated.Cell>;
export type CoreExploration = Plain<generated.Exploration>;
export type CoreModel = Plain<generated.Model>;
export type CoreSettings = Plain<generated.Settings>;
export type CoreStage = Plain<generated.Stage>;
export type FoldResult = Plain<generated.FoldResult>;
export type FoldTask = Plain<generated.Task>;
/** One round of a task that workers share. */
export type Round = generated.Piece[];
export type Resampled = Plain<generated.Resampled>;
export type StageTuning = Plain<generated.StageTuning>;
export type Trained = Plain<generated.Trained>;
export type {
  ClassHandle as Handle,
  Counts,
  ExploreRequest,
  Outline,
  Prediction as Predictions,
  Predictor,
  Share,
  Study,
  TestedFold,
  Truth,
} from "../../generated/core.js";
