// The rows of a scored file that have a class, and so can judge the model.
import { concatenate } from "../concatenate";
import type { Subgroups } from "../dataset/subgroups";
import type { LabelledPredictions, ScoredBatch } from "../worker/scoring";

/** A batch at a time, since `filter` briefly takes many times an array's size. */
export function rowsWithClass(
  { predicted, scores }: ScoredBatch,
  truth: Int32Array,
  subgroups?: Subgroups,
): LabelledPredictions {
  const width = scores.length / truth.length;
  const hasClass = (_: number, row: number): boolean => truth[row] >= 0;
  return {
    truth: truth.filter(hasClass),
    predicted: predicted.filter(hasClass),
    scores: scores.filter((_, at) => truth[Math.floor(at / width)] >= 0),
    subgroups: subgroups && { ...subgroups, codes: subgroups.codes.filter(hasClass) },
  };
}

export function joinLabelled(batches: LabelledPredictions[]): LabelledPredictions {
  const integers = (of: (batch: LabelledPredictions) => Int32Array): Int32Array =>
    concatenate(Int32Array, batches.map(of));
  const { subgroups: last } = batches[batches.length - 1];
  return {
    truth: integers(({ truth }) => truth),
    predicted: integers(({ predicted }) => predicted),
    scores: concatenate(
      Float64Array,
      batches.map(({ scores }) => scores),
    ),
    subgroups: last && { ...last, codes: integers(({ subgroups }) => subgroups?.codes ?? new Int32Array()) },
  };
}
