/** Every metric in a report. For each, higher is better. */
export const metrics = {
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

export type MetricName = keyof typeof metrics;

export const metricNames = Object.keys(metrics) as MetricName[];

export function byMetric<T>(valueOf: (metric: MetricName) => T): Record<MetricName, T> {
  return Object.fromEntries(metricNames.map((name) => [name, valueOf(name)])) as Record<MetricName, T>;
}
