import { concatenate } from "../concatenate";
import { confusionRows } from "../core/predictions";
import type { Core, Counts, FoldResult, FoldTask } from "../core/types";
import { byMetric } from "../text/metrics";
import type { FoldReport, GridCell, MethodReport } from "../report/schema";
import type { Candidate } from "../options/candidates";
import { finiteOrNull } from "./ranking";
import { cellReport, choiceReport, stageReport } from "./stages";

/** A finished task. Its scores are one a row, whatever the number of classes. */
export type FoldOutcome = FoldTask & FoldResult;

function foldReport({ repeat, fold, rows, metrics, tuning }: FoldOutcome, labels: string[]): FoldReport {
  return {
    repeat: repeat + 1,
    fold: fold + 1,
    testRows: rows.length,
    ...byMetric((metric) => metrics[metric]),
    ...choiceReport(tuning[0]),
    ...(tuning.length > 1 && { stages: tuning.map((stage) => stageReport(stage, labels)) }),
  };
}

/** A tree is shown by its first stage, the only one that every fold has. */
function gridReport(core: Core, outcomes: FoldOutcome[]): GridCell[] {
  const searches = outcomes.map(({ tuning }) => tuning[0]);
  // A method that tunes itself has no grid to show.
  if (searches[0].scores.length === 0) return [];
  const { axes, cells } = searches[0];
  const means = core.meanOfGrids(
    Float64Array.from(searches.flatMap(({ scores }) => [...scores])),
    cells.length,
  );
  return cells
    .map((cell) => cellReport(cell, axes))
    .map((cell, index) => ({
      method: Object.hasOwn(cell.parameters, "method") ? String(cell.parameters.method) : outcomes[0].method,
      ...cell,
      score: finiteOrNull(means[index]),
      chosen: searches.filter(({ chosen }) => chosen.includes(index)).length,
    }));
}

function curveReports(
  core: Core,
  outcomes: FoldOutcome[],
  truth: Int32Array,
): Pick<MethodReport, "roc" | "precisionRecall"> {
  // Each fold chose its own C, and so has its own scale of scores.
  const scores = concatenate(
    Float64Array,
    outcomes.map((outcome) => core.rankShares(outcome.scores)),
  );
  const positive = concatenate(
    Int32Array,
    outcomes.map(({ rows }) => rows.map((row) => truth[row])),
  );
  const { roc, precisionRecall } = core.curves(scores, positive);
  return {
    roc: { x: [...roc.x], y: [...roc.y] },
    precisionRecall: { x: [...precisionRecall.x], y: [...precisionRecall.y] },
  };
}

export function methodReport(
  core: Core,
  { method, kernel }: Candidate,
  outcomes: FoldOutcome[],
  labels: string[],
  truth: Int32Array,
): MethodReport {
  const summary = (valueOf: (outcome: FoldOutcome) => number): { mean: number; sd: number } =>
    core.summarise(Float64Array.from(outcomes, valueOf));
  const total = (valueOf: (outcome: FoldOutcome) => number): number =>
    outcomes.reduce((sum, outcome) => sum + valueOf(outcome), 0);
  const [{ axes }] = outcomes[0].tuning;
  const countNames = Object.keys(outcomes[0].counts) as (keyof Counts)[];
  return {
    method,
    kernel,
    axes: axes.map(({ name, symbol }) => ({ name, symbol })),
    cost: axes.at(0)?.name === "nu" ? "nu" : "c",
    ...byMetric((metric) => summary(({ metrics }) => metrics[metric])),
    recalls: labels.map((_, label) => summary(({ metrics }) => metrics.recalls[label])),
    confusion: confusionRows(
      outcomes[0].confusion.map((_, cell) => total(({ confusion }) => confusion[cell])),
    ),
    ...(labels.length === 2 ? curveReports(core, outcomes, truth) : { roc: null, precisionRecall: null }),
    grid: gridReport(core, outcomes),
    counts: Object.fromEntries(
      countNames.map((name) => [name, total(({ counts }) => counts[name])]),
    ) as Counts,
    folds: outcomes.map((outcome) => foldReport(outcome, labels)),
  };
}
