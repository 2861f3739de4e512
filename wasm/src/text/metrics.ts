const usualMetrics = {
  acc: {
    short: "Acc",
    title: "Accuracy",
    description: "The share of rows that were right. It flatters a method that ignores the rare class.",
  },
  gm: {
    short: "GM",
    title: "Geometric mean",
    description: "The geometric mean of each class's recall. It is high only when every class is found.",
  },
  ms: {
    short: "MS",
    title: "Minimum sensitivity",
    description: "The recall of the class that was found least often.",
  },
  sensitivity: {
    short: "Sensitivity",
    title: "Sensitivity",
    description: "The share of positive rows that were found.",
  },
  specificity: {
    short: "Specificity",
    title: "Specificity",
    description: "The share of negative rows that raised no false alarm.",
  },
  precision: {
    short: "Precision",
    title: "Precision",
    description: "The share of rows called positive that really were.",
  },
  f1: { short: "F1", title: "F1", description: "The harmonic mean of precision and sensitivity." },
  mcc: {
    short: "MCC",
    title: "Matthews correlation",
    description: "The correlation of predictions with the truth. Guessing gives 0.",
  },
  auc: {
    short: "AUC",
    title: "Area under the ROC curve",
    description: "How often a positive row scores above a negative one. Guessing gives 50%.",
  },
  ap: {
    short: "AP",
    title: "Average precision",
    description:
      "Precision averaged over all thresholds. Guessing gives the positive class's share of the rows.",
  },
};

/** Every metric that a report may have. For each, higher is better. */
export const metrics = {
  ...usualMetrics,
  savings: {
    short: "Savings",
    title: "Cost saved",
    description:
      "The share that is saved of the cost of flagging no row, with misses and false alarms at your ratio.",
  },
  captured: {
    short: "Captured",
    title: "Found within the budget",
    description: "The share of positive rows that are among the top rows which you can review.",
  },
};

export type MetricName = keyof typeof metrics;
export type UsualMetric = keyof typeof usualMetrics;

/** Those that every report has. */
export const metricNames = Object.keys(usualMetrics) as UsualMetric[];

/** What a two-class model is for, where the user has said. */
export interface Aim {
  costRatio?: number;
  flagShare?: number;
}

export type ByMetric<T> = Record<UsualMetric, T> & Partial<Record<MetricName, T>>;

/** The part of some settings that is the aim. */
export function aimOf({ costRatio, flagShare }: Aim): Aim {
  return { ...(costRatio && { costRatio }), ...(flagShare && { flagShare }) };
}

/** The metric that an aim brings with it, which methods are then tuned and judged by. */
export function aimMetric({ costRatio, flagShare }: Aim = {}): MetricName | undefined {
  if (costRatio) return "savings";
  return flagShare ? "captured" : undefined;
}

export function metricsFor(aim?: Aim): MetricName[] {
  const own = aimMetric(aim);
  return own ? [own, ...metricNames] : metricNames;
}

export function byMetric<T>(valueOf: (metric: MetricName) => T, aim?: Aim): ByMetric<T> {
  return Object.fromEntries(metricsFor(aim).map((name) => [name, valueOf(name)])) as ByMetric<T>;
}
