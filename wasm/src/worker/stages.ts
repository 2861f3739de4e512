import type { Cell, StageTuning } from "../core/types";
import type { StageReport } from "../report/schema";
import { defaultGrid, type kernelParameters } from "../options/candidates";

export function cellReport({ c, kernel }: Cell): Pick<StageReport, "c" | "gamma" | "degree" | "coef0"> {
  const used = (parameter: (typeof kernelParameters)[number]): number | null =>
    defaultGrid(kernel.name, parameter).length > 0 ? kernel[parameter] : null;
  return {
    c: c === Infinity ? "inf" : c,
    gamma: used("gamma"),
    degree: used("degree"),
    coef0: used("coef0"),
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
