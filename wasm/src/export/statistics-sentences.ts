// How the results were measured and tested, for the methods paragraph.
import type { DatasetReport, Ranking, Report } from "../report/schema";
import { mainMetric, rankingOf, significance } from "../report/standing";
import { fixed } from "../report/format";
import { plural } from "../text/wording";
import { type Citations, references } from "./references";

const pSources = {
  exact: " with an exact p-value",
  permutation: " with a p-value from 9,999 permutations",
  f: "",
};

function rankingSentences({ friedman, control }: Ranking, citations: Citations): string[] {
  if (!friedman) return [];
  const level = (): string => `at α = ${significance}${citations.cite(references.demsar)}`;
  if (control?.tests.length === 1) {
    return [
      `Across data sets, the two methods were compared by Wilcoxon's signed ranks${citations.cite(references.wilcoxon)}, two-sided and without equal pairs, ${level()}.`,
    ];
  }
  return [
    `Across data sets, mean ranks were compared by Friedman's test in Iman and Davenport's form${citations.cite(references.iman)}${pSources[friedman.pFrom ?? "f"]} and by Nemenyi's critical difference, ${level()}.`,
    ...(control
      ? [
          `${control.named ? "The control" : "The method that ranked first"}, ${control.method}, was compared with each other method by mean ranks and by Wilcoxon's signed ranks${citations.cite(references.wilcoxon)}, with Holm's adjustment${citations.cite(references.holm)}.`,
        ]
      : []),
  ];
}

function pairSentence({ testedOn, folds }: DatasetReport, citations: Citations): string {
  if (folds === 1) {
    return "Methods were compared by a t-test whose standard error came from a paired bootstrap of the test rows, or of their groups, within each class, with Tukey's adjustment for the number of methods.";
  }
  return testedOn === "folds"
    ? `Within a data set, methods were compared by the corrected resampled t-test${citations.cite(references.nadeau)} with Holm's adjustment${citations.cite(references.holm)}.`
    : "Within a data set, methods were compared by a paired t-test on each held-out row's effect on the score, with the variance widened for any overlap of the folds, and Tukey's adjustment for the number of methods.";
}

function aimSentences({ aim }: DatasetReport): string[] {
  if (aim?.costRatio) {
    return [
      `A missed positive was taken to cost ${plural(aim.costRatio, "false alarm")}, so rows were called positive above a probability of ${fixed(1 / (1 + aim.costRatio), 3)}.`,
    ];
  }
  return aim?.flagShare
    ? [
        `The threshold was set to call a share of ${aim.flagShare} of the training rows' inner held-out scores positive.`,
      ]
    : [];
}

/** The items of TRIPOD+AI that the rest of the paragraph does not cover. */
function riskSentences(datasets: DatasetReport[], citations: Citations): string[] {
  const assessed = datasets.filter(({ methods }) => Object.values(methods)[0].brier);
  if (assessed.length === 0) return [];
  const sizes = assessed.flatMap(({ name, eventsPerParameter }) =>
    eventsPerParameter === undefined ? [] : `${fixed(eventsPerParameter, 1)} in “${name}”`,
  );
  const columns = [
    ...new Set(assessed.flatMap(({ subgroup }) => (subgroup === undefined ? [] : `“${subgroup}”`))),
  ];
  return [
    `The number of events per candidate predictor parameter was ${sizes.join(", ")}.`,
    `Each model gave a score, a class and a probability; the last came from Platt scaling${citations.cite(references.platt)} of the training rows' inner held-out scores at the real class balance, which also undid any rebalancing.`,
    ...aimSentences(assessed[0]),
    `Discrimination was assessed by the AUC, with a 95% interval from ${assessed.every(({ folds }) => folds === 1) ? "its bootstrap variance" : `DeLong's variance${citations.cite(references.delong)}`}, and by sensitivity, specificity and precision with Wilson's intervals; calibration by the Brier score and the calibration slope, intercept and plot; and utility by decision curves${citations.cite(references.vickers)}, all on held-out rows.`,
    ...(columns.length > 0
      ? [`Performance was also assessed within each level of ${columns.join(" and ")}.`]
      : []),
    `[TRIPOD+AI${citations.cite(references.tripod)} also asks for what the software cannot know: the data's source, dates, setting and eligibility; how outcome and predictors were defined, timed and blinded; the reason for the sample size; and ethics, registration, funding and sharing.]`,
  ];
}

export function statisticsSentences(report: Report, citations: Citations): string[] {
  const { datasets } = report;
  const ranking = rankingOf(report, mainMetric(report));
  const compared = datasets.length > 0 && Object.keys(ranking.means).length > 1;
  return [
    ...(compared ? [pairSentence(datasets[0], citations)] : []),
    ...rankingSentences(ranking, citations),
    ...riskSentences(datasets, citations),
  ];
}
