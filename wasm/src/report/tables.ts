import { marked, numberCell, type ResultTable, rowsFromColumns, type TableCell, textCell } from "./cells";
import { fixed, points, probability } from "./format";
import { type MetricName, metrics } from "../text/metrics";
import type { DatasetReport, Ranking, Report } from "./schema";
import { riskTables, subgroupTables } from "./risk-tables";
import {
  beatsChance,
  byMeanScore,
  isClearlyAhead,
  mainMetric,
  rankingOf,
  scoreOf,
  significance,
  testsOf,
} from "./standing";
import { periodTables, scoresSource, testedCell } from "./validation";

export type { ResultTable, TableCell } from "./cells";
export { periodTables, riskTables, subgroupTables };
export {
  evaluationTable,
  evaluationTables,
  foldsTable,
  importanceTable,
  recallsTable,
} from "./detail-tables";

const twoDigits = (value: number): string => fixed(value, 2);

/** The decimals that a score needs, to five significant figures. */
function decimals(score: number): number {
  const [mantissa, exponent] = Number(score.toPrecision(5)).toExponential().split("e");
  return Math.min(20, (mantissa.split(".").at(1) ?? "").length - Number(exponent));
}

/** The paper's three metrics, and any others. */
function shownMetrics(...others: MetricName[]): MetricName[] {
  return [...new Set<MetricName>(["acc", "gm", "ms", ...others])];
}

/** Methods by metrics, for one data set. */
export function datasetTable(dataset: DatasetReport, metric: MetricName): ResultTable {
  const shown = shownMetrics("auc", metric);
  const methods = Object.values(dataset.methods);
  return {
    id: "scores",
    title: `Scores on ${dataset.name}`,
    caption: `In %${scoresSource(dataset)}.`,
    header: ["Method", ...shown.map((name) => metrics[name].short)],
    rows: rowsFromColumns(
      Object.keys(dataset.methods),
      shown.map((name) => marked(methods.map((method) => testedCell(dataset, scoreOf(method, name))))),
    ),
  };
}

const pairTests = {
  resamples: "a test from a paired bootstrap of the test set, adjusted for having picked the best",
  rows: "a paired test on the held-out rows, adjusted for having picked the best",
  folds: "the corrected resampled t-test, Holm-adjusted over all pairs",
};

/** The best method against each of the others, for one data set. */
export function pairsTable(dataset: DatasetReport, metric: MetricName): ResultTable {
  const [best] = byMeanScore(dataset, metric);
  return {
    id: "pairs",
    title: `${best} against the others, by ${metrics[metric].short}`,
    caption: `The lead in points with its 95% interval, and ${pairTests[dataset.folds === 1 ? "resamples" : dataset.testedOn]}.${beatsChance(dataset) ? "" : " No lead counts while no method beats chance."}`,
    header: ["Against", "Lead", "From", "To", "Adjusted p", "Clear?"],
    rows: testsOf(dataset, metric, best).map(({ b, difference, low, high, pAdjusted }) => [
      textCell(b),
      ...[difference, low, high].map((value) => numberCell(value, points)),
      numberCell(pAdjusted, probability),
      textCell(isClearlyAhead(dataset, metric, best, b) ? "yes" : "no"),
    ]),
  };
}

/** Data sets by methods, for one metric or for a table of scores. */
export function overviewTable(report: Report, metric: MetricName): ResultTable {
  const { scoreTable, datasets } = report;
  const { means } = rankingOf(report, metric);
  const methods = scoreTable?.methods ?? Object.keys(datasets[0].methods);
  const row = (name: string, cells: TableCell[]): TableCell[] => [
    textCell(name),
    ...marked(cells, scoreTable?.lowerIsBetter),
  ];
  const digits = (scoreTable?.rows ?? [])
    .flatMap(({ scores }) => scores)
    .reduce((most, score) => Math.max(most, decimals(score)), 2);
  const format = scoreTable ? (score: number): string => fixed(score, digits) : points;
  const rows = scoreTable
    ? scoreTable.rows.map(({ name, scores }) =>
        row(
          name,
          scores.map((score) => numberCell(score, format)),
        ),
      )
    : datasets.map((dataset) =>
        row(
          dataset.name,
          methods.map((key) => testedCell(dataset, scoreOf(dataset.methods[key], metric))),
        ),
      );

  return {
    id: "overview",
    title: scoreTable ? `Scores in ${scoreTable.name}` : `${metrics[metric].short} by data set`,
    caption: scoreTable
      ? `${scoreTable.lowerIsBetter ? "Lower" : "Higher"} is better.`
      : "In %: mean ± standard deviation over the held-out folds.",
    header: ["Data set", ...methods],
    rows: [
      ...rows,
      row(
        "Mean",
        methods.map((key) => numberCell(means[key], format)),
      ),
    ],
    summaryRow: rows.length,
  };
}

const testRows: [string, (ranking: Ranking) => TableCell][] = [
  ["Friedman χ²", ({ friedman }) => numberCell(friedman?.chi2 ?? null, twoDigits)],
  [
    "Iman-Davenport F",
    ({ friedman }) =>
      friedman?.f === null ? textCell("unbounded") : numberCell(friedman?.f ?? null, twoDigits),
  ],
  ["Critical F", ({ friedman }) => numberCell(friedman?.criticalF ?? null, twoDigits)],
  ["p", ({ friedman }) => numberCell(friedman?.p ?? null, probability)],
  [
    "Critical difference",
    ({ criticalDifference }) => numberCell(criticalDifference ?? null, (value) => fixed(value, 3)),
  ],
];

/** Mean ranks by metric and, over several data sets, their tests. */
export function rankingTable(report: Report, metric: MetricName = mainMetric(report)): ResultTable {
  const shown = report.scoreTable ? [metric] : shownMetrics(metric);
  const rankings = shown.map((name) => rankingOf(report, name));
  const methods = report.scoreTable?.methods ?? Object.keys(rankings[0].meanRanks);
  const ranks = rankings.map(({ meanRanks }) =>
    marked(
      methods.map((key) => numberCell(meanRanks[key], twoDigits)),
      true,
    ),
  );
  const tests = rankings[0].friedman ? testRows : [];
  return {
    id: "ranking",
    title: "Mean ranks",
    caption:
      report.datasets.length === 1
        ? "Over the folds; 1 is best. Folds share rows, so these ranks describe and do not test."
        : `Over the data sets; 1 is best. Where p is under ${significance}, ranks further apart than the critical difference differ clearly.`,
    header: ["Method", ...shown.map((name) => (report.scoreTable ? "Mean rank" : metrics[name].short))],
    rows: [
      ...rowsFromColumns(methods, ranks),
      ...tests.map(([name, cell]) => [textCell(name), ...rankings.map(cell)]),
    ],
    summaryRow: tests.length > 0 ? methods.length : undefined,
  };
}

/** One method against each of the others, over the data sets. There is none for a single data set. */
export function controlTables(report: Report, metric: MetricName): ResultTable[] {
  const { control } = rankingOf(report, metric);
  if (!control) return [];
  const picked =
    control.named || control.tests.length === 1
      ? ""
      : " The control was picked for ranking first, which flatters it; name one beforehand to claim these.";
  return [
    {
      id: "control",
      title: `${control.method} against the others${report.scoreTable ? "" : `, by ${metrics[metric].short}`}`,
      caption: `The test of mean ranks (z) and Wilcoxon's signed ranks (T), two-sided, each with Holm's adjustment.${picked}`,
      header: [
        "Against",
        "Won",
        "Tied",
        "Lost",
        "z",
        "Holm p",
        "Wilcoxon T",
        "Wilcoxon p",
        "Wilcoxon Holm p",
      ],
      rows: control.tests.map(({ method, z, pAdjusted, wilcoxon }) => [
        textCell(method),
        ...[wilcoxon.wins, wilcoxon.ties, wilcoxon.losses].map((count) => numberCell(count)),
        numberCell(z, twoDigits),
        numberCell(pAdjusted, probability),
        numberCell(Math.min(wilcoxon.rankSumFor, wilcoxon.rankSumAgainst)),
        ...[wilcoxon.p, wilcoxon.pAdjusted].map((p) => numberCell(p, probability)),
      ]),
    },
  ];
}

/** A report's main tables, in reading order. */
export function resultTables(report: Report, metric: MetricName = mainMetric(report)): ResultTable[] {
  const compared = Object.keys(rankingOf(report, metric).meanRanks).length > 1;
  if (report.datasets.length !== 1) {
    return [
      overviewTable(report, metric),
      ...(compared ? [rankingTable(report, metric), ...controlTables(report, metric)] : []),
    ];
  }
  const [dataset] = report.datasets;
  return [
    datasetTable(dataset, metric),
    ...periodTables(dataset, metric),
    ...(compared ? [pairsTable(dataset, metric)] : []),
    ...(compared && dataset.folds > 1 ? [rankingTable(report, metric)] : []),
    ...riskTables(dataset.methods, dataset.name),
    ...subgroupTables(dataset.methods, dataset.subgroup),
  ];
}
