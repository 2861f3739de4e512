import type { Settings } from "../options/schema";
import type { Report, ScoreTable } from "../report/schema";
import { plural } from "../text/wording";
import { dataSentences, foldCounts, statedFolds } from "./data-sentences";
import { Citations } from "./references";
import { searchSentences } from "./search-sentences";
import { statisticsSentences } from "./statistics-sentences";
import { and, type Study } from "./study";
import {
  methodSentences,
  multiclassSentences,
  samplingSentences,
  solverSentences,
} from "./training-sentences";

function lacking(names: string[], why: string): string[] {
  return names.length > 0 ? [`The results lack ${and(names.map((name) => `“${name}”`))}, which ${why}.`] : [];
}

const scalings = {
  robust: "Numbers were centred on the median, compressed by asinh and scaled to z-scores",
  rank: "Numbers were replaced by the normal scores of their ranks",
  standard: "Numbers and indicators were scaled to z-scores",
  own: "Numbers were scaled as each method does by default: by asinh about the median and z-scores for the soft-margin SVMs, and by normal scores of ranks for the adaptive SVM",
};

function scalingSentence(scaling: keyof typeof scalings = "own"): string {
  const gaps =
    scaling === "standard"
      ? ""
      : "; categories, and missing cells where a column had five or more, became indicators";
  return `${scalings[scaling]}${gaps}.`;
}

function protocolSentences({ settings, datasets }: Study): string[] {
  return [
    datasets.every(({ validation }) => validation)
      ? `Each was tested on the same rows, and tuned on up to ${settings.innerFolds} inner splits of the training rows (seed ${settings.seed}).`
      : `Each was assessed on the same folds by stratified nested cross-validation, with ${foldCounts(statedFolds(datasets, settings))} (seed ${settings.seed}).`,
    `Imputation, encoding, scaling and any sampling were fitted on the training rows of each split only.`,
    scalingSentence(settings.scaling),
  ];
}

function comparisonSentences(
  { datasets, software, failures, unfinished = [] }: Report,
  settings: Settings,
  citations: Citations,
): string[] {
  const study = {
    settings,
    datasets,
    citations,
    results: datasets.flatMap(({ methods }) => Object.values(methods)),
  };
  return [
    ...datasets.flatMap((dataset) => dataSentences(dataset, statedFolds(datasets, settings))),
    ...lacking(
      failures.map(({ name }) => name),
      "could not be used",
    ),
    ...lacking(unfinished, "had not finished when the study was stopped"),
    ...methodSentences(study, software),
    ...[protocolSentences, searchSentences, solverSentences, samplingSentences, multiclassSentences].flatMap(
      (write) => write(study),
    ),
    ...(datasets.some(({ folds }) => folds > 1)
      ? ["Scores are the mean ± standard deviation over the outer folds."]
      : []),
  ];
}

function scoreTableSentences({ methods, rows, lowerIsBetter }: ScoreTable, software: string): string[] {
  return [
    `The scores of ${plural(methods.length, "method")} on ${plural(rows.length, "data set")} were ranked with kernel-smote ${software}.`,
    `The ${lowerIsBetter ? "lowest" : "highest"} score had rank 1, and ties shared their mean rank.`,
  ];
}

/** A paragraph for a paper, with every setting that had a bearing on the results, and then its references. */
export function methodsParagraph(report: Report): string {
  const citations = new Citations();
  const sentences = report.settings
    ? comparisonSentences(report, report.settings, citations)
    : scoreTableSentences(report.scoreTable as ScoreTable, report.software);
  sentences.push(...statisticsSentences(report, citations));
  return `${sentences.join(" ")}\n\n${citations.list().join("\n")}\n`;
}
