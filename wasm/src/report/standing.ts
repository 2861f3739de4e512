import type { MetricName } from "../text/metrics";
import type { DatasetReport, PairTest, Ranking, Report } from "./schema";

export const significance = 0.05;

/** The metric to show when none is asked for: the one that the search optimised. */
export function mainMetric(report: Report): MetricName {
  return report.settings?.metric ?? "gm";
}

export function rankingOf(report: Report, metric: MetricName): Ranking {
  return report.ranking[report.scoreTable ? "score" : metric];
}

/** Best first. */
export function byMeanRank({ meanRanks }: Ranking): string[] {
  return Object.keys(meanRanks).sort((a, b) => meanRanks[a] - meanRanks[b]);
}

/** Best first. */
export function byMeanScore({ methods }: DatasetReport, metric: MetricName): string[] {
  return Object.keys(methods).sort((a, b) => methods[b][metric].mean - methods[a][metric].mean);
}

/** The tests of one method against each of the others, turned so that it is `a`; the closest first. */
export function testsOf(dataset: DatasetReport, metric: MetricName, method: string): PairTest[] {
  const turned = ({ a, b, difference, low, high, t, ...rest }: PairTest): PairTest => ({
    ...rest,
    a: b,
    b: a,
    difference: -difference,
    low: -high,
    high: -low,
    t: t && -t,
  });
  return dataset.tests[metric]
    .flatMap((pair) => (pair.a === method ? [pair] : pair.b === method ? [turned(pair)] : []))
    .sort((x, y) => x.difference - y.difference);
}
