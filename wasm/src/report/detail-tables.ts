import { isBaseline } from "../catalogue";
import type { ColumnImportance, Evaluation } from "./model-results";
import { plural } from "../text/wording";
import { marked, numberCell, type ResultTable, scoreCell, type TableCell, textCell } from "./cells";
import { points } from "./format";
import { riskTables, subgroupTables } from "./risk-tables";
import { type MetricName, metrics } from "../text/metrics";
import type { DatasetReport, StageReport } from "./schema";
import { scoresSource, testedCell } from "./validation";

function parameterCell(value: number | string | undefined): TableCell {
  if (typeof value === "string") return textCell(value === "inf" ? "∞" : value);
  return numberCell(value ?? null, (exact) => String(Number(exact.toPrecision(4))));
}

/** A baseline has only the first. */
const rowCounts = {
  "Real rows": "realRows",
  "Synthetic rows": "syntheticRows",
  "Support vectors": "supportVectors",
} as const;

/** What each fold chose and scored, for one method. A tree has a row for each stage. */
export function foldsTable(dataset: DatasetReport, key: string): ResultTable {
  const { folds, axes, method } = dataset.methods[key];
  const shown = ["acc", "gm", "ms"] as const;
  const counts = Object.entries(rowCounts).slice(0, isBaseline(method) ? 1 : undefined);
  const choiceCells = (choice: Omit<StageReport, "branches">): TableCell[] => [
    ...axes.map(({ name }) => parameterCell(choice.parameters[name])),
    textCell(choice.onEdge ? "yes" : "no"),
    ...counts.map(([, count]) => numberCell(choice[count])),
  ];
  return {
    id: "folds",
    title: `The folds of ${key} on ${dataset.name}`,
    caption: "What the inner search chose, the rows that it was refitted on, and the held-out scores in %.",
    header: [
      "Fold",
      ...axes.map(({ symbol }) => symbol),
      "On the grid's edge",
      ...counts.map(([heading]) => heading),
      ...shown.map((name) => metrics[name].short),
    ],
    rows: folds.flatMap((fold) => {
      const name = dataset.repeats > 1 ? `${fold.fold} of repeat ${fold.repeat}` : String(fold.fold);
      return (fold.stages ?? [fold]).map((choice, stage) => [
        textCell(fold.stages ? `${name}, stage ${stage + 1}` : name),
        ...choiceCells(choice),
        ...shown.map((metric) => numberCell(stage === 0 ? fold[metric] : null, points)),
      ]);
    }),
  };
}

/** Classes by methods. */
export function recallsTable(dataset: DatasetReport): ResultTable {
  const { name, classes, methods, repeats } = dataset;
  const [{ confusion }] = Object.values(methods);
  return {
    id: "recalls",
    title: `Recall of each class on ${name}`,
    caption: `The share of each class's rows that were found, in %${scoresSource(dataset)}.`,
    header: ["Class", "Rows", ...Object.keys(methods)],
    rows: classes.map(({ label }, index) => [
      textCell(label),
      numberCell(confusion[index].reduce((sum, count) => sum + count) / repeats),
      ...marked(Object.values(methods).map(({ recalls }) => testedCell(dataset, recalls[index]))),
    ]),
  };
}

/** A model's scores on a file that has the class column. */
export function evaluationTable({ rows, labels, metrics: scores, recalls }: Evaluation): ResultTable {
  const row = (name: string, value: number | null): TableCell[] => [
    textCell(name),
    numberCell(value, points),
  ];
  const incomplete = recalls.includes(null) ? " Most need rows of every class, which this file lacks." : "";
  return {
    id: "evaluation",
    title: "Scores on this file",
    caption: `In %, over ${plural(rows, "labelled row")}. They are too hopeful if the model was trained on these rows.${incomplete}`,
    header: ["Metric", "Score"],
    rows: [
      ...(Object.keys(scores) as MetricName[]).map((name) => row(metrics[name].title, scores[name] ?? null)),
      ...labels.map((label, index) => row(`Recall of ${label}`, recalls[index])),
    ],
  };
}

/** Those scores, and with two classes their intervals and the calibration; then any subgroups. */
export function evaluationTables(evaluation: Evaluation, method: string): ResultTable[] {
  const results = { [method]: evaluation };
  return [
    evaluationTable(evaluation),
    ...riskTables(results, "this file"),
    ...subgroupTables(results, evaluation.subgroup),
  ];
}

export function importanceTable(columns: ColumnImportance[]): ResultTable {
  return {
    id: "importance",
    title: "Permutation importance",
    caption:
      "The fall in AUC, in points, when a column is shuffled: mean ± standard deviation over the held-out folds.",
    header: ["Column", "Fall in AUC"],
    rows: columns.map(({ name, importance, sd }) => [textCell(name), scoreCell({ mean: importance, sd })]),
  };
}
