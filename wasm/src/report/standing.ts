import { catalogue } from "../catalogue";
import { KernelSmoteError } from "../errors";
import { aimMetric, type MetricName } from "../text/metrics";
import type { DatasetReport, PairTest, Ranking, Report } from "./schema";

export const { significance } = catalogue;

/** A part of a report that goes by metric. An aim's metric is there only if the run had that aim. */
export function scoreOf<T>(results: Partial<Record<MetricName, T>>, metric: MetricName): T {
  const result = results[metric];
  if (result !== undefined) return result;
  throw new KernelSmoteError(
    "bad-option",
    `This report has no ${metric}. Compare with cost-ratio for savings, or with flag-share for captured.`,
  );
}

/** The metric to show when none is asked for: the one that the search optimised. */
export function mainMetric({ settings }: Report): MetricName {
  return aimMetric(settings ?? {}) ?? settings?.metric ?? "gm";
}

export function rankingOf(report: Report, metric: MetricName): Ranking {
  return report.scoreTable ? report.ranking.score : scoreOf(report.ranking, metric);
}

/** Best first. */
export function byMeanRank({ meanRanks }: Ranking): string[] {
  return Object.keys(meanRanks).sort((a, b) => meanRanks[a] - meanRanks[b]);
}

/** Best first. */
export function byMeanScore({ methods }: DatasetReport, metric: MetricName): string[] {
  const mean = (key: string): number => scoreOf(methods[key], metric).mean;
  return Object.keys(methods).sort((a, b) => mean(b) - mean(a));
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
  return scoreOf(dataset.tests, metric)
    .flatMap((pair) => (pair.a === method ? [pair] : pair.b === method ? [turned(pair)] : []))
    .sort((x, y) => x.difference - y.difference);
}

export function isClear({ pAdjusted }: { pAdjusted: number }): boolean {
  return pAdjusted < significance;
}

export function beatsChance({ chance }: DatasetReport): boolean {
  return Object.values(chance).some(isClear);
}

/** A table of scores cannot say, and release 0.1.0 tested each data set alone. */
export function studyBeatsChance({ chance, datasets }: Report): boolean {
  return chance ? chance.p < significance : datasets.length === 0 || datasets.some(beatsChance);
}

/** On noise, scores differ by how often each method calls a row positive, which puts none of them ahead. */
export function isClearlyAhead(dataset: DatasetReport, metric: MetricName, a: string, b: string): boolean {
  const ahead = (test: PairTest): boolean => test.b === b && test.difference > 0 && isClear(test);
  return beatsChance(dataset) && testsOf(dataset, metric, a).some(ahead);
}
