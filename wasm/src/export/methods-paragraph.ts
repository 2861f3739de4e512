import type { Settings } from "../options/schema";
import type { Report, ScoreTable } from "../report/schema";
import { plural } from "../text/wording";
import { dataSentences } from "./data-sentences";
import { Citations, references } from "./references";
import { searchSentences } from "./search-sentences";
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

function protocolSentences({ settings }: Study): string[] {
  return [
    `Each was assessed on the same folds by stratified nested cross-validation, with ${settings.folds} outer folds, ${settings.innerFolds} inner folds and ${plural(settings.repeats, "repeat")} (seed ${settings.seed}).`,
    `Imputation, encoding, scaling and any sampling were fitted on the training rows of each split only.`,
    scalingSentence(settings.scaling),
  ];
}

function rankingSentence(citations: Citations): string {
  return `Across data sets, mean ranks were compared by Friedman's test in Iman and Davenport's form${citations.cite(references.iman)} and by Nemenyi's critical difference, at α = 0.05${citations.cite(references.demsar)}.`;
}

function testSentences({ settings, datasets, citations }: Study): string[] {
  const summary = "Scores are the mean ± standard deviation over the outer folds.";
  if (settings.methods.length * settings.kernel.length === 1) return [summary];
  return [
    summary,
    `Within a data set, methods were compared by the corrected resampled t-test${citations.cite(references.nadeau)} with Holm's adjustment${citations.cite(references.holm)}.`,
    ...(datasets.length > 1 ? [rankingSentence(citations)] : []),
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
    ...datasets.flatMap((dataset) => dataSentences(dataset, settings)),
    ...lacking(
      failures.map(({ name }) => name),
      "could not be used",
    ),
    ...lacking(unfinished, "had not finished when the study was stopped"),
    ...methodSentences(study, software),
    ...[
      protocolSentences,
      searchSentences,
      solverSentences,
      samplingSentences,
      multiclassSentences,
      testSentences,
    ].flatMap((write) => write(study)),
  ];
}

function scoreTableSentences(
  { methods, rows, lowerIsBetter }: ScoreTable,
  software: string,
  citations: Citations,
): string[] {
  return [
    `The scores of ${plural(methods.length, "method")} on ${plural(rows.length, "data set")} were ranked with kernel-smote ${software}.`,
    `The ${lowerIsBetter ? "lowest" : "highest"} score had rank 1, and ties shared their mean rank.`,
    ...(rows.length > 1 ? [rankingSentence(citations)] : []),
  ];
}

/** A paragraph for a paper, with every setting that had a bearing on the results, and then its references. */
export function methodsParagraph(report: Report): string {
  const citations = new Citations();
  const sentences = report.settings
    ? comparisonSentences(report, report.settings, citations)
    : scoreTableSentences(report.scoreTable as ScoreTable, report.software, citations);
  return `${sentences.join(" ")}\n\n${citations.list().join("\n")}\n`;
}
