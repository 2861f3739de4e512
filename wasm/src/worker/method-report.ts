import { confusionRows } from "../core/predictions";
import type { Assessment, Core, Counts, FoldResult, FoldTask } from "../core/types";
import { type Aim, byMetric } from "../text/metrics";
import type { FoldReport, GridCell, MethodReport } from "../report/schema";
import type { Candidate } from "../options/candidates";
import { type Judge, subgroupResults, twoClassResults } from "./assessment";
import { finiteOrNull } from "./ranking";
import { cellReport, choiceReport, stageReport } from "./stages";

/** A finished task. */
export type FoldOutcome = FoldTask & FoldResult;

function foldReport(
  { repeat, fold, rows, metrics, tuning }: FoldOutcome,
  labels: string[],
  aim: Aim,
): FoldReport {
  return {
    repeat: repeat + 1,
    fold: fold + 1,
    testRows: rows.length,
    ...byMetric((metric) => metrics[metric], aim),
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

export function methodReport(
  core: Core,
  { method, kernel }: Candidate,
  outcomes: FoldOutcome[],
  { labels, truth, aim, subgroups }: Judge,
): MethodReport {
  const assessment = core.assess(truth, outcomes) as Assessment;
  const summaries = new Map(assessment.metrics.map(({ metric, ...summary }) => [metric, summary]));
  const total = (valueOf: (outcome: FoldOutcome) => number): number =>
    outcomes.reduce((sum, outcome) => sum + valueOf(outcome), 0);
  const [{ axes }] = outcomes[0].tuning;
  const countNames = Object.keys(outcomes[0].counts) as (keyof Counts)[];
  return {
    method,
    kernel,
    axes: axes.map(({ name, symbol }) => ({ name, symbol })),
    cost: axes.at(0)?.name === "nu" ? "nu" : "c",
    ...byMetric((metric) => summaries.get(metric) as MethodReport["gm"], aim),
    recalls: assessment.recalls,
    confusion: confusionRows(assessment.confusion),
    ...twoClassResults(assessment),
    ...(subgroups && { subgroups: subgroupResults(core, truth, outcomes, subgroups) }),
    grid: gridReport(core, outcomes),
    counts: Object.fromEntries(
      countNames.map((name) => [name, total(({ counts }) => counts[name])]),
    ) as Counts,
    folds: outcomes.map((outcome) => foldReport(outcome, labels, aim)),
  };
}
