// How a data set's rows were tested, in words and by period.
import { rowOrder } from "../dataset/options";
import { type MetricName, metrics } from "../text/metrics";
import { plural, quoted } from "../text/wording";
import { marked, numberCell, type ResultTable, scoreCell, type TableCell, textCell } from "./cells";
import { points } from "./format";
import type { DatasetReport } from "./schema";
import { scoreOf } from "./standing";

/** One split has no spread to show. */
export function testedCell(
  { folds, repeats }: DatasetReport,
  score: { mean: number; sd: number },
): TableCell {
  return folds * repeats > 1 ? scoreCell(score) : numberCell(score.mean, points);
}

/** What the scores are of, to follow "In %". */
export function scoresSource({ folds, repeats, validation }: DatasetReport): string {
  if (validation?.parts.length !== 1) {
    const each = validation
      ? `${folds} periods, each tested after training on its past`
      : plural(folds * repeats, "held-out fold");
    return `: mean ± standard deviation over ${each}`;
  }
  const { testFile, parts } = validation;
  const [{ trainRows, testRows }] = parts;
  const rows =
    testFile === undefined
      ? plural(testRows, "test row")
      : `${plural(testRows, "row")} of ${quoted(testFile)}`;
  return `, on the ${rows}, after training on ${plural(trainRows, "row")}`;
}

/** Periods by methods. There is none unless the validation ran forward. */
export function periodTables(
  { name, validation, methods, columns }: DatasetReport,
  metric: MetricName,
): ResultTable[] {
  if (validation?.kind !== "forward") return [];
  const { timeColumn = rowOrder, parts } = validation;
  const byRow = !columns.some(({ role }) => role === "time");
  return [
    {
      id: "periods",
      title: `${metrics[metric].short} by period on ${name}`,
      caption:
        "In %. Each period was tested after training on earlier rows only, of which the first periods have fewest.",
      header: [byRow ? "Period" : timeColumn, "Trained on", "Tested on", ...Object.keys(methods)],
      rows: parts.map(({ from = "", to, trainRows, testRows }, fold) => [
        textCell(`${byRow ? "Rows " : ""}${from}${to === from ? "" : ` to ${to ?? ""}`}`),
        numberCell(trainRows),
        numberCell(testRows),
        ...marked(
          Object.values(methods).map(({ folds }) => numberCell(scoreOf(folds[fold], metric), points)),
        ),
      ]),
    },
  ];
}
