import { catalogue } from "../catalogue";
import type { Note } from "../errors";
import { joined, plural, quoted, withThousands } from "../text/wording";
import { fixed, percent, points, pValue } from "./format";
import { type MetricName, metrics } from "../text/metrics";
import type { DatasetReport, Report } from "./schema";
import { byMeanRank, byMeanScore, mainMetric, rankingOf, significance, testsOf } from "./standing";

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/** A method's key with its name spelt out, to open a headline. */
function spelt(key: string): string {
  const title = catalogue.methods.find(({ name }) => name === key.split("/")[0])?.title;
  return title ? `${title} (${key})` : key;
}

function beatsChance({ chance }: DatasetReport): boolean {
  return Object.values(chance).some(({ pAdjusted }) => pAdjusted < significance);
}

function inCounts({ methods, classes, repeats }: DatasetReport, key: string): string {
  const { confusion, recalls } = methods[key];
  const perRun = (count: number): number => Math.round(count / repeats);
  const average = repeats > 1 ? ` (the mean of ${repeats} repeats)` : "";
  if (classes.length === 2) {
    const [negative, positive] = classes;
    const found = perRun(confusion[1][1]);
    const alarms = plural(perRun(confusion[0][1]), "false alarm");
    return `On held-out rows, ${key} found ${withThousands(found)} of the ${withThousands(positive.count)} ${quoted(positive.label)} rows and missed ${withThousands(positive.count - found)}, with ${alarms} among the other ${withThousands(negative.count)}${average}.`;
  }
  const right = perRun(total(confusion.map((row, label) => row[label])));
  const means = recalls.map(({ mean }) => mean);
  const hardest = means.indexOf(Math.min(...means));
  const { label, count } = classes[hardest];
  return `On held-out rows, ${key} got ${withThousands(right)} of ${withThousands(total(classes.map((entry) => entry.count)))} right${average}. The hardest class was ${quoted(label)}, with ${withThousands(perRun(confusion[hardest][hardest]))} of ${withThousands(count)} found.`;
}

function standing(dataset: DatasetReport, metric: MetricName, best: string): string[] {
  const score = `${metrics[metric].short} ${percent(dataset.methods[best][metric].mean)}`;
  const tests = testsOf(dataset, metric, best);
  if (tests.length === 0) return [`${spelt(best)} reached ${score}.`];
  const beaten = tests.filter(({ pAdjusted }) => pAdjusted < significance).map(({ b }) => b);
  const tied = tests.filter(({ difference }) => Math.abs(difference) < 1e-12).map(({ b }) => b);
  const clearly = beaten.length > 0 ? [`${best} is clearly ahead of ${joined(beaten)}.`] : [];
  if (tied.length > 0) return [`${joined([best, ...tied])} tied for best, at ${score}.`, ...clearly];

  const { b: next, difference, low, high, pAdjusted } = tests[0];
  const lead = `It leads ${next} by ${points(difference)} points (95% interval ${points(low)} to ${points(high)}; adjusted ${pValue(pAdjusted)})`;
  if (beaten.length === tests.length) {
    return [`${spelt(best)} did best, at ${score}, and its lead is more than noise.`, `${lead}.`];
  }
  const close = tests.map(({ b }) => b).filter((name) => !beaten.includes(name));
  const rivals = beaten.length === 0 && close.length > 1 ? "the others" : joined(close);
  return [
    `${spelt(best)} scored highest, at ${score}, but with no clear difference from ${rivals}.`,
    `${lead}${beaten.includes(next) ? "" : ", which could be noise"}.`,
    ...clearly,
  ];
}

/** Puts the data sets' ranked notes before and after the findings. */
function withNotes(datasets: DatasetReport[], findings: string[]): string[] {
  const ranked = (wanted: Note["rank"]): string[] =>
    datasets.flatMap(({ name, notes }) =>
      notes
        .filter(({ rank }) => rank === wanted)
        .map(({ message }) => (datasets.length > 1 ? `${name}: ${message}` : message)),
    );
  return [...ranked("headline"), ...findings, ...ranked("caveat")];
}

/** What one data set shows, in plain sentences. The first is the headline. */
export function datasetVerdict(dataset: DatasetReport, metric: MetricName): string[] {
  return withNotes([dataset], findings(dataset, metric));
}

function findings(dataset: DatasetReport, metric: MetricName): string[] {
  const [best] = byMeanScore(dataset, metric);
  if (beatsChance(dataset)) return [...standing(dataset, metric, best), inCounts(dataset, best)];
  const [top] = byMeanScore(dataset, "auc");
  const { low, high } = dataset.chance[top];
  return [
    "No method clearly beats chance on this data.",
    `The highest AUC is ${percent(dataset.methods[top].auc.mean)}, for ${top} (95% interval ${points(Math.max(0, low))} to ${points(Math.min(1, high))}), where guessing gives 50%. There may be no signal, or too few rows to show it.`,
    inCounts(dataset, best),
  ];
}

function studyVerdict(report: Report, metric: MetricName): string[] {
  const ranking = rankingOf(report, metric);
  const { meanRanks, friedman, criticalDifference = Infinity, cliques = [] } = ranking;
  const [best, ...others] = byMeanRank(ranking);
  const sets = plural((report.scoreTable?.rows ?? report.datasets).length, "data set");
  const by = report.scoreTable ? "" : ` by ${metrics[metric].short}`;
  // The columns of a table of scores are another tool's methods, whatever they are called.
  const leader = report.scoreTable ? best : spelt(best);
  if (others.length === 0) {
    const mean = report.scoreTable
      ? String(ranking.means[best])
      : `${metrics[metric].short} ${percent(ranking.means[best])}`;
    return [`${leader} averaged ${mean} over ${sets}.`];
  }
  if (!friedman) return [`${leader} ranks first, but a test of the ranks needs several data sets.`];

  const f = friedman.f === null ? "unbounded, as every data set gives the same order" : fixed(friedman.f, 2);
  const ranks = `Mean ranks, where 1 is best: ${joined([best, ...others].map((name) => `${name} ${fixed(meanRanks[name], 2)}`))}.`;
  const test = `The Iman-Davenport F is ${f} (critical value ${fixed(friedman.criticalF, 2)}; ${pValue(friedman.p)}), and Nemenyi's critical difference is ${fixed(criticalDifference, 3)}.`;
  if (friedman.p >= significance) {
    return [`No difference between the methods is shown${by} over ${sets}.`, ranks, test];
  }
  const close = others.filter((name) =>
    cliques.some((clique) => clique.includes(best) && clique.includes(name)),
  );
  const beaten = others.filter((name) => !close.includes(name));
  const shared = meanRanks[best] === meanRanks[others[0]] ? "joint " : "";
  const margins = [
    ...(beaten.length > 0 ? [`clearly ahead of ${joined(beaten)}`] : []),
    ...(close.length > 0 ? [`with no clear difference from ${joined(close)}`] : []),
  ];
  return [`${leader} ranks ${shared}first${by} over ${sets}, ${margins.join(", but ")}.`, ranks, test];
}

/** What a report shows, in plain sentences. The first is the headline. */
export function verdict(report: Report, metric: MetricName = mainMetric(report)): string[] {
  const { datasets } = report;
  const sentences = datasets.length === 1 ? findings(datasets[0], metric) : studyVerdict(report, metric);
  const hopeless = datasets.filter((dataset) => !beatsChance(dataset)).map(({ name }) => quoted(name));
  if (datasets.length > 1 && hopeless.length > 0)
    sentences.push(`No method clearly beats chance on ${joined(hopeless, "or")}.`);
  return withNotes(datasets, sentences);
}
