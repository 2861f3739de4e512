import type { Cell, StageTuning } from "../core/types";
import type { StageReport } from "../report/schema";

export function cellReport({ parameters }: Cell): Pick<StageReport, "c" | "gamma" | "degree" | "coef0"> {
  const valueOf = (wanted: string): number | null =>
    parameters.find(({ name }) => name === wanted)?.value ?? null;
  const c = parameters[0].value;
  return {
    c: c === Infinity ? "inf" : c,
    gamma: valueOf("gamma"),
    degree: valueOf("degree"),
    coef0: valueOf("coef0"),
  };
}

/** A blend is shown by its best cell. */
export function choiceReport(tuning: StageTuning): Omit<StageReport, "branches"> {
  const { cells, chosen, onEdge, realRows, syntheticRows, supportVectors, dimensions } = tuning;
  return { ...cellReport(cells[chosen[0]]), onEdge, realRows, syntheticRows, supportVectors, dimensions };
}

export function stageReport(tuning: StageTuning, labels: string[]): StageReport {
  const branches = tuning.outcomes.map((classes) => Array.from(classes, (index) => labels[index]));
  return { ...choiceReport(tuning), branches };
}
