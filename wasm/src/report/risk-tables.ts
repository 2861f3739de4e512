import { marked, numberCell, type ResultTable, rowsFromColumns, type TableCell, textCell } from "./cells";
import { fixed, points } from "./format";
import type { IntervalEstimate, Risk, Subgroup } from "./risk-schema";

/** Results by the name of their method. One with more than two classes has no part of a `Risk`. */
export type RiskResults = Record<string, Partial<Risk> & { subgroups?: Subgroup[] }>;

const estimated = {
  auc: "AUC",
  sensitivity: "Sensitivity",
  specificity: "Specificity",
  precision: "Precision",
};
const threeDigits = (value: number): string => fixed(value, 3);

function intervalCell({ value, low, high }: IntervalEstimate): TableCell {
  // All of the scale is what an estimate from no rows gets.
  if (low === 0 && high === 1) return numberCell(null);
  return { text: `${points(value)} (${points(low)} to ${points(high)})`, value, low, high };
}

function intervalCells(intervals: Risk["intervals"]): TableCell[] {
  return (Object.keys(estimated) as (keyof typeof estimated)[]).map((name) => intervalCell(intervals[name]));
}

function withRisk(results: RiskResults): [string, Risk][] {
  return Object.entries(results).filter((entry): entry is [string, Risk] => entry[1].intervals !== undefined);
}

/** The intervals and the calibration. There are none with more than two classes. */
export function riskTables(results: RiskResults, subject: string): ResultTable[] {
  const risks = withRisk(results);
  if (risks.length === 0) return [];
  const column = (name: "brier" | "calibrationSlope" | "calibrationIntercept", digits: number): TableCell[] =>
    risks.map(([, risk]) => numberCell(risk[name].mean, (value) => fixed(value, digits)));
  return [
    {
      id: "intervals",
      title: `95% intervals on ${subject}`,
      caption: "In %. Sensitivity, specificity and precision count all tested rows together.",
      header: ["Method", ...Object.values(estimated)],
      rows: risks.map(([name, { intervals }]) => [textCell(name), ...intervalCells(intervals)]),
    },
    {
      id: "calibration",
      title: `Calibration on ${subject}`,
      caption:
        "A lower Brier score is better. The slope should be 1, and less is too sure. The intercept should be 0, and more means that risks are set too low.",
      header: ["Method", "Brier score", "Calibration slope", "Intercept"],
      rows: rowsFromColumns(
        risks.map(([name]) => name),
        [marked(column("brier", 4), true), column("calibrationSlope", 2), column("calibrationIntercept", 2)],
      ),
    },
  ];
}

function subgroupCells({ counts, acc, gm, risk }: Subgroup): TableCell[] {
  const rows = numberCell(counts.reduce((sum, count) => sum + count));
  if (!risk) return [rows, numberCell(acc, points), numberCell(gm, points)];
  return [
    rows,
    numberCell(counts[1]),
    ...intervalCells(risk.intervals),
    numberCell(risk.brier, threeDigits),
    ...[risk.meanProbability, risk.positiveShare].map((share) => numberCell(share, points)),
  ];
}

/** The scores within each level of the subgroup column, if there was one. */
export function subgroupTables(results: RiskResults, column: string | undefined): ResultTable[] {
  return Object.entries(results).flatMap(([name, { subgroups }]) => {
    if (column === undefined || !subgroups?.length) return [];
    const ofRisk = ["Positive", ...Object.values(estimated), "Brier", "Expected", "Observed"];
    return {
      id: `subgroups-${name}`,
      title: `${name} by ${column}`,
      caption: subgroups[0].risk
        ? "In %, with 95% intervals, over each level's tested rows together. Expected is the mean probability, and observed the share that was positive."
        : "In %, over each level's tested rows together.",
      header: [column, "Rows", ...(subgroups[0].risk ? ofRisk : ["Acc", "GM"])],
      rows: subgroups.map((subgroup) => [textCell(subgroup.level), ...subgroupCells(subgroup)]),
    };
  });
}
