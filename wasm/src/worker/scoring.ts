// The workers' side of `predict`.
import { confusionRows } from "../core/predictions";
import type { Predictions, Predictor } from "../core/types";
import { type Features, levelCounts } from "../dataset";
import type { Evaluation } from "../report/model-results";
import { byMetric } from "../text/metrics";
import type { Context } from "./context";
import { checkModel } from "../model/file";
import type { SavedModel } from "../model/schema";
import { coreModel } from "./saved-stages";

export interface ScoredBatch extends Predictions {
  probabilities: Float64Array | null;
  /** For each row in turn, the same number of columns; -1 where fewer had any effect. */
  reasons?: { columns: Int32Array; effects: Float64Array };
}

interface ScoringTask extends Pick<SavedModel, "calibration"> {
  features: Features;
  /** How many reasons to give for each row, and the typical row that they are measured from. */
  why?: { most: number; typical: Float64Array };
}

export interface LabelledPredictions extends Predictions {
  truth: Int32Array;
}

function predictor({ core, shared }: Context): Predictor {
  return shared(({ model }: { model: unknown }) => {
    const checked = checkModel(model);
    return new core.Predictor(coreModel(checked), levelCounts(checked.columns));
  });
}

export function openModel(_: null, context: Context): void {
  predictor(context);
}

export function scoreBatch({ features, calibration, why }: ScoringTask, context: Context): ScoredBatch {
  const predictions = predictor(context).predict(features);
  return {
    ...predictions,
    probabilities: calibration && context.core.probabilities(calibration, predictions.scores),
    reasons: why && predictor(context).reasons(features, why.typical, why.most, () => context.progress(0)),
  };
}

/** Null if there are no rows. */
export function evaluatePredictions(
  { truth, predicted, scores, labels }: LabelledPredictions & { labels: string[] },
  { core }: Context,
): Evaluation | null {
  if (truth.length === 0) return null;
  const scored = core.score(truth, predicted, scores, labels.length);
  const present = labels.map((_, label) => truth.includes(label));
  return {
    rows: truth.length,
    labels,
    metrics: byMetric((metric) =>
      metric === "acc" || present.every(Boolean) ? scored.metrics[metric] : null,
    ),
    recalls: present.map((isPresent, label) => (isPresent ? scored.metrics.recalls[label] : null)),
    confusion: confusionRows(scored.confusion),
  };
}
