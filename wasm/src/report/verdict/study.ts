import { type MetricName, metrics } from "../../text/metrics";
import { joined, plural, quoted } from "../../text/wording";
import { independentOnes } from "../families";
import { fixed, percent, pValue } from "../format";
import type { Ranking, Report } from "../schema";
import {
  beatsChance,
  byMeanRank,
  isClear,
  isClearlyAhead,
  rankingOf,
  significance,
  studyBeatsChance,
} from "../standing";
import {
  type Advice,
  type Findings,
  isBaseline,
  keepNone,
  named,
  simplest,
  spelt,
  wideGap,
} from "./contenders";

const sources = { exact: "exact ", permutation: "permutation ", f: "" };

/** Two methods go by their signed ranks, in which a few large wins can outweigh many small ones. */
function bestFirst(ranking: Ranking): string[] {
  const { control, cliques } = ranking;
  if (control?.tests.length !== 1 || cliques?.length) return byMeanRank(ranking);
  const [{ method, wilcoxon }] = control.tests;
  return wilcoxon.rankSumFor > wilcoxon.rankSumAgainst ? [control.method, method] : [method, control.method];
}

function testSentence({ friedman, criticalDifference = Infinity, control }: Ranking): string[] {
  if (!friedman) return [];
  if (control?.tests.length === 1) {
    const { wins, ties, losses, rankSumFor, rankSumAgainst, p } = control.tests[0].wilcoxon;
    return [
      `${control.method} won on ${wins}, tied on ${ties} and lost on ${losses}. Wilcoxon's signed ranks give T = ${Math.min(rankSumFor, rankSumAgainst)} (${pValue(p)}).`,
    ];
  }
  const { f, p, pFrom = "f", criticalF } = friedman;
  const statistic = f === null ? "unbounded, as every data set gives the same order" : fixed(f, 2);
  // The F distribution's critical value misleads where it goes against the permutations.
  const agrees = (f ?? Infinity) > criticalF === p < significance;
  const critical = agrees ? `critical value ${fixed(criticalF, 2)}; ` : "";
  return [
    `The Iman-Davenport F is ${statistic} (${critical}${sources[pFrom]}${pValue(p)}), and Nemenyi's critical difference is ${fixed(criticalDifference, 3)}.`,
  ];
}

/** Only a control that was named beforehand supports a claim. */
function controlSentence({ control, friedman }: Ranking): string[] {
  if (!control?.named || control.tests.length < 2 || (friedman?.p ?? 1) >= significance) return [];
  const clear = control.tests.filter(isClear);
  const side = (word: string, sign: number): string[] => {
    const methods = clear.filter(({ z }) => sign * z > 0).map(({ method }) => method);
    return methods.length > 0 ? [`clearly ${word} ${joined(methods)}`] : [];
  };
  const claims = [...side("ahead of", 1), ...side("behind", -1)].join(", and ");
  return [
    `By Holm's test, the control ${control.method} is ${claims || "not clearly different from any other method"}.`,
  ];
}

function againstBaselines([best, ...others]: string[], beaten: string[]): string[] {
  const rivals = others.filter((name) => isBaseline(name) !== isBaseline(best));
  if (rivals.length === 0) return [];
  if (isBaseline(best)) {
    return [
      beaten.includes(rivals[0])
        ? `A baseline wins: ${best} is clearly ahead of the best SVM, ${rivals[0]}.`
        : `No SVM beats the baselines: ${best} ranks at least as high as the best SVM, ${rivals[0]}.`,
    ];
  }
  const close = rivals.filter((name) => !beaten.includes(name));
  return [
    close.length === 0
      ? `The best SVM, ${best}, clearly beats every baseline.`
      : `The best SVM, ${best}, does not clearly beat ${joined(close, "or")} among the baselines.`,
  ];
}

/** Ranks over a few data sets tell little apart, so the size of a gap, its signed ranks and the data sets' own tests have a say too. */
function advice(report: Report, metric: MetricName, best: string, close: string[]): Advice {
  const { datasets } = report;
  const { means, control } = rankingOf(report, metric);
  const wins = (a: string, b: string): number =>
    independentOnes(datasets).filter((dataset) => isClearlyAhead(dataset, metric, a, b)).length;
  const signedRanks = (name: string): number =>
    control?.tests.find(({ method }) => [method, control.method].every((each) => [best, name].includes(each)))
      ?.wilcoxon.p ?? 1;
  const keepsUp = (name: string): boolean =>
    means[best] - means[name] < wideGap &&
    signedRanks(name) >= significance &&
    wins(best, name) <= wins(name, best);
  const kept = simplest([best, ...close.filter(keepsUp)]);
  const reason =
    kept === best
      ? "It ranks first, and no simpler method keeps up with it."
      : `It is the simplest method that cannot be told apart from ${best}.`;
  return { kept, text: `for data like these, keep ${kept}. ${reason}` };
}

export function studyFindings(report: Report, metric: MetricName): Findings {
  const { scoreTable, datasets } = report;
  const ranking = rankingOf(report, metric);
  const { meanRanks, means, friedman, cliques = [] } = ranking;
  const order = bestFirst(ranking);
  const [best, ...others] = order;
  const sets = plural((scoreTable?.rows ?? independentOnes(datasets)).length, "data set");
  const ranks = `Mean ranks, where 1 is best: ${joined(order.map((name) => `${name} ${fixed(meanRanks[name], 2)}`))}.`;
  if (!studyBeatsChance(report)) {
    return {
      sentences: [
        `No method clearly beats chance over ${sets}.`,
        "Scores may still differ, by how often each method calls a row positive. That does not make one better.",
        ...(others.length > 0 ? [ranks] : []),
      ],
      advice: keepNone,
    };
  }
  const hopeless = datasets.filter((dataset) => !beatsChance(dataset)).map(({ name }) => quoted(name));
  const exceptions =
    hopeless.length > 0 ? [`No method clearly beats chance on ${joined(hopeless, "or")}.`] : [];
  // The columns of a table of scores are another tool's methods, whatever they are called.
  const leader = scoreTable ? best : spelt(best);
  if (others.length === 0) {
    const mean = scoreTable ? String(means[best]) : `${metrics[metric].short} ${percent(means[best])}`;
    return { sentences: [`${leader} averaged ${mean} over ${sets}.`, ...exceptions] };
  }
  if (!friedman)
    return { sentences: [`${leader} ranks first, but a test of the ranks needs several data sets.`] };

  const judgedBy = scoreTable ? scoreTable.metric : metric;
  const by = judgedBy ? ` by ${metrics[judgedBy].short}` : "";
  const close = others.filter((name) =>
    cliques.some((clique) => clique.includes(best) && clique.includes(name)),
  );
  const beaten = others.filter((name) => !close.includes(name));
  const margins = [
    ...(beaten.length > 0 ? [`clearly ahead of ${named(beaten)}`] : []),
    ...(close.length > 0 ? [`with no clear difference from ${named(close)}`] : []),
  ];
  const differ = beaten.length > 0 || (others.length > 1 && friedman.p < significance);
  const shared = meanRanks[best] === meanRanks[others[0]] ? "joint " : "";
  const lead =
    others.length === 1
      ? `${leader} is clearly ahead of ${others[0]}${by} over ${sets}.`
      : `${leader} ranks ${shared}first${by} over ${sets}, ${margins.join(", but ")}.`;
  return {
    sentences: [
      differ ? lead : `No difference between the methods is shown${by} over ${sets}.`,
      ranks,
      ...testSentence(ranking),
      ...controlSentence(ranking),
      ...(scoreTable ? [] : againstBaselines(order, beaten)),
      ...exceptions,
    ],
    advice: scoreTable ? undefined : advice(report, metric, best, close),
  };
}
