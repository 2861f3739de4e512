import { type MetricName, metrics } from "../../text/metrics";
import { joined } from "../../text/wording";
import { gap, percent, points, pValue } from "../format";
import type { DatasetReport, PairTest } from "../schema";
import { beatsChance, byMeanScore, isClear, isClearlyAhead, scoreOf, testsOf } from "../standing";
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
import { inCounts } from "./in-counts";

const isTie = ({ difference }: PairTest): boolean => Math.abs(difference) < 1e-12;
const names = (tests: PairTest[]): string[] => tests.map(({ b }) => b);

function standing(best: string, score: string, tests: PairTest[]): string[] {
  if (tests.length === 0) return [`${spelt(best)} reached ${score}.`];
  const beaten = names(tests.filter(isClear));
  const tied = names(tests.filter(isTie));
  const clearly = beaten.length > 0 ? [`${best} is clearly ahead of ${joined(beaten)}.`] : [];
  if (tied.length > 0) return [`${joined([best, ...tied])} tied for best, at ${score}.`, ...clearly];

  const { b: next, difference, low, high, pAdjusted } = tests[0];
  const lead = `${best} leads ${next} by ${gap(difference)} (95% interval ${points(low)} to ${points(high)}; adjusted ${pValue(pAdjusted)})`;
  if (beaten.length === tests.length) {
    return [`${spelt(best)} did best, at ${score}, and its lead is more than noise.`, `${lead}.`];
  }
  const close = names(tests).filter((name) => !beaten.includes(name));
  const rivals = beaten.length === 0 && close.length > 1 ? "the others" : named(close);
  return [
    `${spelt(best)} scored highest, at ${score}, but with no clear difference from ${rivals}.`,
    `${lead}${beaten.includes(next) ? "" : ", which could be noise"}.`,
    ...clearly,
  ];
}

/** Whether an SVM is worth having. `tests` are the leader's, the closest first. */
function againstBaselines(best: string, tests: PairTest[]): string[] {
  const rivals = tests.filter(({ b }) => isBaseline(b) !== isBaseline(best));
  if (rivals.length === 0) return [];
  if (isBaseline(best)) {
    const [svm] = rivals;
    const lead = gap(svm.difference);
    if (isTie(svm)) return [`No SVM beats the baselines: the best, ${svm.b}, is level with ${best}.`];
    return [
      isClear(svm)
        ? `A baseline wins: ${best} clearly beats the best SVM, ${svm.b}, by ${lead}.`
        : `No SVM beats the baselines: the best, ${svm.b}, is ${lead} behind ${best}, though that could be noise.`,
    ];
  }
  const leads = (among: PairTest[]): string =>
    joined(among.map(({ b, difference }) => `${b} by ${gap(difference)}`));
  const [beaten, close] = [rivals.filter(isClear), rivals.filter((test) => !isClear(test))];
  const svm = `The best SVM, ${best},`;
  const baselines = rivals.length > 1 ? "the baselines" : "the baseline";
  if (close.length === 0) return [`${svm} clearly beats ${baselines}: ${leads(beaten)}.`];
  const [level, led] = [close.filter(isTie), close.filter((test) => !isTie(test))];
  const noise = joined([
    ...(level.length > 0 ? [`it is level with ${joined(names(level))}`] : []),
    ...(led.length > 0 ? [`it leads ${leads(led)}, which could be noise`] : []),
  ]);
  return [
    beaten.length === 0
      ? `${svm} does not clearly beat ${baselines}: ${noise}.`
      : `${svm} clearly beats the baseline ${leads(beaten)}, but not every baseline: ${noise}.`,
  ];
}

/**
 * A simpler method is kept in the leader's place unless something tells them apart: their own interval, or
 * their AUCs, which vary less than a threshold's counts.
 */
function advice(dataset: DatasetReport, best: string, tests: PairTest[]): Advice {
  const level = tests.filter(({ b, low }) => low <= 0 && !isClearlyAhead(dataset, "auc", best, b));
  const kept = simplest([best, ...names(level)]);
  const test = level.find(({ b }) => b === kept);
  if (test) {
    const price = isTie(test)
      ? "and it scored the same"
      : `and it scored ${gap(test.difference)} lower (95% interval ${points(test.low)} to ${points(test.high)})`;
    const rider =
      test.difference < wideGap
        ? ""
        : ` If a gap of that size would matter, keep ${best} until more rows settle it.`;
    return {
      kept,
      text: `keep ${kept}. It is the simplest method that cannot be told apart from ${best}, ${price}.${rider}`,
    };
  }
  const simpler =
    simplest([best, ...names(tests)]) === best
      ? "no other method is simpler"
      : "each simpler method falls measurably short of it, in this score or in AUC";
  return { kept, text: `keep ${kept}. It scored highest, and ${simpler}.` };
}

export function datasetFindings(dataset: DatasetReport, metric: MetricName): Findings {
  const [best] = byMeanScore(dataset, metric);
  if (!beatsChance(dataset)) {
    const [top] = byMeanScore(dataset, "auc");
    const { low, high } = dataset.chance[top];
    return {
      sentences: [
        "No method clearly beats chance on this data.",
        `The highest AUC is ${percent(dataset.methods[top].auc.mean)}, for ${top} (95% interval ${points(Math.max(0, low))} to ${points(Math.min(1, high))}), where guessing gives 50%. There may be no signal, or too few rows to show it.`,
        ...inCounts(dataset, best),
      ],
      advice: keepNone,
    };
  }
  const score = `${metrics[metric].short} ${percent(scoreOf(dataset.methods[best], metric).mean)}`;
  const tests = testsOf(dataset, metric, best);
  return {
    sentences: [
      ...standing(best, score, tests),
      ...againstBaselines(best, tests),
      ...inCounts(dataset, best),
    ],
    advice: tests.length > 0 ? advice(dataset, best, tests) : undefined,
  };
}
