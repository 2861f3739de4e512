// The core's assessment of predictions, as reports and scored files hold it.
import type { Assessment, Core, TestedFold, Truth } from "../core/types";
import type { Subgroups } from "../dataset/subgroups";
import type { Risk, Subgroup } from "../report/risk-schema";
import type { Curve } from "../report/schema";
import type { Aim } from "../text/metrics";

/** What predictions are judged against, and by. */
export interface Judge {
  labels: string[];
  truth: Truth;
  aim: Aim;
  subgroups?: Subgroups;
}

const plainCurve = ({ x, y }: { x: Float64Array; y: Float64Array }): Curve => ({ x: [...x], y: [...y] });

export function twoClassResults({
  twoClasses,
}: Assessment): Partial<Risk> & Record<"roc" | "precisionRecall", Curve | null> {
  if (!twoClasses) return { roc: null, precisionRecall: null };
  const { thresholds, model, all } = twoClasses.decisionCurve;
  return {
    ...twoClasses,
    roc: plainCurve(twoClasses.roc),
    precisionRecall: plainCurve(twoClasses.precisionRecall),
    gain: plainCurve(twoClasses.gain),
    decisionCurve: { thresholds: [...thresholds], model: [...model], all: [...all] },
  };
}

export function subgroupResults(
  core: Core,
  truth: Truth,
  folds: TestedFold[],
  { levels, codes }: Subgroups,
): Subgroup[] {
  const hasRisk = folds[0].probabilities.length > 0;
  return core
    .assessSubgroups(truth, folds, codes)
    .map(({ level, classRows, metrics, ...risk }) => ({
      level: levels[level],
      counts: [...classRows],
      acc: metrics.acc,
      gm: classRows.includes(0) ? null : metrics.gm,
      ...(hasRisk && { risk }),
    }))
    .sort((a, b) => a.level.localeCompare(b.level, "en", { numeric: true }));
}
