// The workers' side of `predict`.
import { confusionRows } from "../core/predictions";
import type { Assessment, Predictions, Predictor } from "../core/types";
import { type Features, levelCounts } from "../dataset";
import type { Evaluation } from "../report/model-results";
import type { Subgroups } from "../dataset/subgroups";
import { type Aim, byMetric } from "../text/metrics";
import { coreAim } from "../core/settings";
import { subgroupResults, twoClassResults } from "./assessment";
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
  subgroups?: Subgroups;
}

interface EvaluationTask extends LabelledPredictions, Pick<SavedModel, "calibration"> {
  labels: string[];
  aim: Aim;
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
  { truth, predicted, scores, subgroups, labels, calibration, aim }: EvaluationTask,
  { core }: Context,
): Evaluation | null {
  if (truth.length === 0) return null;
  const present = labels.map((_, label) => truth.includes(label));
  const complete = present.every(Boolean);
  const judged = { labels: truth, classes: labels.length, groups: new Int32Array(), aim: coreAim(aim) };
  const fold = {
    repeat: 0,
    rows: truth.map((_, row) => row),
    predicted,
    scores,
    probabilities: calibration && complete ? core.probabilities(calibration, scores) : new Float64Array(),
  };
  const assessment = core.assess(judged, [fold]) as Assessment;
  const means = new Map(assessment.metrics.map(({ metric, mean }) => [metric, mean]));
  return {
    rows: truth.length,
    labels,
    metrics: byMetric((metric) => (metric === "acc" || complete ? (means.get(metric) ?? null) : null), aim),
    recalls: assessment.recalls.map(({ mean }, label) => (present[label] ? mean : null)),
    confusion: confusionRows(assessment.confusion),
    ...twoClassResults(assessment),
    ...(subgroups && {
      subgroup: subgroups.column,
      subgroups: subgroupResults(core, judged, [fold], subgroups),
    }),
  };
}
