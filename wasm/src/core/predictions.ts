import type { Predictions } from "./types";

/** One score a row: the positive class's with two classes, otherwise the predicted class's. */
export function rowScores({ predicted, scores }: Predictions): Float64Array {
  if (scores.length === predicted.length) return scores;
  const classes = scores.length / predicted.length;
  return Float64Array.from(predicted, (label, row) => scores[row * classes + label]);
}

export function confusionRows(confusion: ArrayLike<number>): number[][] {
  const cells = Array.from(confusion);
  const classes = Math.sqrt(cells.length);
  return Array.from({ length: classes }, (_, row) => cells.slice(row * classes, (row + 1) * classes));
}
