import type { Cell, StageTuning } from "../core/types";
import type { StageReport } from "../report/schema";

/** The named parameters and, for scripts written for format 1, its four fields. */
export function cellReport(
  cell: Cell,
  axes: StageTuning["axes"],
): Pick<StageReport, "parameters" | "c" | "gamma" | "degree" | "coef0"> {
  const plain = (value: number): number | "inf" => (value === Infinity ? "inf" : value);
  const valueOf = (wanted: string): number | null =>
    cell.parameters.find(({ name }) => name === wanted)?.value ?? null;
  return {
    parameters: Object.fromEntries(
      cell.parameters.map(({ name, value }, axis) => [name, axes[axis].labels.at(value) ?? plain(value)]),
    ),
    c: plain(cell.parameters.at(0)?.value ?? 0),
    gamma: valueOf("gamma"),
    degree: valueOf("degree"),
    coef0: valueOf("coef0"),
  };
}

/** A blend is shown by its best cell. */
export function choiceReport(tuning: StageTuning): Omit<StageReport, "branches"> {
  const { cells, chosen, onEdge, realRows, syntheticRows, supportVectors, dimensions } = tuning;
  return {
    ...cellReport(cells[chosen[0]], tuning.axes),
    onEdge,
    realRows,
    syntheticRows,
    supportVectors,
    dimensions,
  };
}

export function stageReport(tuning: StageTuning, labels: string[]): StageReport {
  const branches = tuning.outcomes.map((classes) => Array.from(classes, (index) => labels[index]));
  return { ...choiceReport(tuning), branches };
}
