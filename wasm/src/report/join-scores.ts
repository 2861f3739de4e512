// Another tool's scores beside those of our reports.
import { KernelSmoteError } from "../errors";
import type { MetricName } from "../text/metrics";
import { listed, quoted } from "../text/wording";
import type { DatasetReport, ScoreTable } from "./schema";
import { scoreOf } from "./standing";

const folded = (name: string): string => name.trim().toLowerCase();

/** A data set is known by its name or its file's, in any case. */
function rowOf({ name, file }: DatasetReport, table: ScoreTable): ScoreTable["rows"][number] | undefined {
  const exact = table.rows.filter((row) => row.name === name);
  const rows =
    exact.length > 0
      ? exact
      : table.rows.filter((row) => [name, file].map(folded).includes(folded(row.name)));
  if (rows.length < 2) return rows.at(0);
  throw new KernelSmoteError(
    "repeated-dataset",
    `${quoted(table.name)} has several rows for ${quoted(name)}. Give each data set one row.`,
  );
}

function refuseGaps(table: string, withoutRow: string[], withoutReport: string[]): void {
  const gaps = [
    ...(withoutRow.length > 0 ? [`${quoted(table)} has no row for ${listed(withoutRow)}.`] : []),
    ...(withoutReport.length > 0
      ? [`No report has ${listed(withoutReport)}, which ${quoted(table)} lists.`]
      : []),
  ];
  if (gaps.length === 0) return;
  throw new KernelSmoteError(
    "unmatched-datasets",
    `${gaps.join(" ")} Every method needs a score on every data set: add what is missing, or make the names agree.`,
    { withoutRow, withoutReport },
  );
}

/** One table of both, in percent if `table` is. It must hold the same metric, on the same folds. */
export function joinScores(datasets: DatasetReport[], table: ScoreTable, metric: MetricName): ScoreTable {
  const ours = Object.keys(datasets[0].methods);
  const doubled = table.methods.filter((method) => ours.includes(method));
  if (doubled.length > 0) {
    throw new KernelSmoteError(
      "repeated-method",
      `Both the reports and ${quoted(table.name)} have ${listed(doubled)}. Give the table's column another heading.`,
    );
  }
  const matches = datasets.map((dataset) => rowOf(dataset, table));
  refuseGaps(
    table.name,
    datasets
      .filter((_, index) => !matches[index] || matches.indexOf(matches[index]) < index)
      .map(({ name }) => name),
    table.rows.filter((row) => !matches.includes(row)).map(({ name }) => name),
  );
  const scores = table.rows.flatMap((row) => row.scores);
  const stray = scores.find((score) => score > 100);
  if (stray !== undefined) {
    throw new KernelSmoteError(
      "bad-scores",
      `${quoted(table.name)} holds ${stray}, which is neither a fraction nor a percentage. Give it the reports' metric, ${metric}.`,
    );
  }
  const unit = scores.some((score) => score > 1) ? 100 : 1;
  return {
    ...table,
    metric,
    methods: [...ours, ...table.methods],
    rows: datasets.map(({ name, methods }, index) => ({
      name,
      scores: [
        ...ours.map((key) => unit * scoreOf(methods[key], metric).mean),
        ...(matches[index]?.scores ?? []),
      ],
    })),
  };
}
