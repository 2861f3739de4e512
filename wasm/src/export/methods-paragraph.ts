import { catalogue, type Entry } from "../catalogue";
import type { Settings } from "../options/schema";
import type { DatasetReport, MethodReport, Report, ScoreTable } from "../report/schema";
import { metrics } from "../text/metrics";
import { plural, withThousands } from "../text/wording";
import { Citations, methodSources } from "./references";

/** What every group of sentences is written from. */
interface Study {
  settings: Settings;
  datasets: DatasetReport[];
  results: MethodReport[];
  citations: Citations;
}

const KERNEL_PARAMETERS = { gamma: "γ", degree: "degree", coef0: "offset r" } as const;
const SCHEMES = {
  ovo: "one against one",
  ova: "one against all",
  tree: "by a tree of separately tuned stages",
};

const and = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);
const set = (values: (number | string)[]): string =>
  `{${[...new Set(values)].map((value) => (value === "inf" ? "∞" : value)).join(", ")}}`;
const titleOf = (entries: Entry[], name: string): string =>
  entries.find((entry) => entry.name === name)?.title ?? name;

function dataSentence(dataset: DatasetReport, settings: Settings): string {
  const { name, rows, target, positive, classes, columns, folds, innerFolds, repeats } = dataset;
  const named = (...roles: string[]): string[] =>
    columns.filter(({ role }) => roles.includes(role)).map((column) => `“${column.name}”`);
  const counts = classes.map(({ count }) => count);
  const balance =
    positive === null
      ? `${classes.length} classes of ${withThousands(Math.min(...counts))} to ${plural(Math.max(...counts), "row")}`
      : `positive class “${positive}”, ${plural(counts[1], "row")}`;
  const asAsked =
    folds === settings.folds && innerFolds === settings.innerFolds && repeats === settings.repeats;
  const clauses = [
    `The data set “${name}” had ${plural(rows, "row")} and ${plural(named("number", "category").length, "feature")}, with the class in “${target}” (${balance})`,
    ...named("group").map((column) => `rows sharing a value of ${column} stayed in one fold`),
    ...named("fold").map((column) => `its outer folds were given by ${column}`),
    ...(asAsked
      ? []
      : [`it used ${folds} outer folds, ${innerFolds} inner folds and ${plural(repeats, "repeat")}`]),
  ];
  return `${clauses.join("; ")}.`;
}

function protocolSentences({ settings, citations }: Study, software: string): string[] {
  const svm = citations.cite("cortes");
  const methods = settings.methods.map(
    (name) =>
      `${titleOf(catalogue.methods, name)} (${name})${citations.cite(...(methodSources[name] ?? []))}`,
  );
  return [
    `Support vector machines${svm} were trained with kernel-smote ${software} by ${plural(methods.length, "method")}: ${and(methods)}.`,
    `Each was assessed on the same folds by stratified nested cross-validation, with ${settings.folds} outer folds, ${settings.innerFolds} inner folds and ${plural(settings.repeats, "repeat")} (seed ${settings.seed}).`,
    `Mean imputation, one-hot encoding, scaling and any sampling were fitted on the training rows of each split only.`,
  ];
}

function searchSentences({ settings, datasets, results, citations }: Study): string[] {
  const costs = [
    ...(results.some(({ cost }) => cost === "c") ? [`C in ${set(settings.c)}`] : []),
    ...(results.some(({ cost }) => cost === "nu") ? [`ν in ${set(settings.nu)} for the one-class SVM`] : []),
  ];
  const kernels = settings.kernel.map((name) => {
    const [usual, ...others] = datasets
      .map((dataset) => ({
        dataset,
        grid: Object.values(dataset.methods).find(({ kernel }) => kernel === name)?.grid ?? [],
      }))
      .sort((a, b) => a.grid.length - b.grid.length);
    const { grid } = usual;
    // A very wide table extends the grid downward, and its first cell has the smallest γ.
    const extended = others
      .filter((other) => other.grid.length > grid.length)
      .map((other) => `; γ down to ${other.grid[0].gamma ?? 0} on ${other.dataset.name}`);
    const grids = Object.entries(KERNEL_PARAMETERS).flatMap(([key, symbol]) => {
      const values = grid.flatMap((cell) => cell[key as keyof typeof KERNEL_PARAMETERS] ?? []);
      return values.length > 0 ? [`${symbol} in ${set(values)}`] : [];
    });
    return `the ${titleOf(catalogue.kernels, name)} kernel${grids.length > 0 ? ` (${and(grids)}${extended.join("")})` : ""}`;
  });
  const { title, short } = metrics[settings.metric];
  return [
    `The inner search covered ${and(costs)}, with ${and(kernels)}, and chose by the best ${short} (${title}).`,
    settings.exhaustive
      ? "Every cell of the grid was fitted."
      : "Cells that provably could not win were skipped.",
    `The solver was sequential minimal optimisation with second-order working-set selection${citations.cite("fan")}.`,
  ];
}

function samplingSentences({ settings, results, citations }: Study): string[] {
  const { neighbours, dangerNeighbours, balance, dimensions, maxTrain } = settings;
  const sentences = [];
  if (results.some(({ counts }) => counts.samplings > 0)) {
    sentences.push(
      `Sampling aimed at a minority-to-majority ratio of ${balance}, with k = ${neighbours} neighbours for synthetic rows and m = ${dangerNeighbours} for finding borderline rows.`,
    );
  }
  if (settings.methods.some((name) => methodSources[name]?.includes("perezOrtiz"))) {
    const kept =
      dimensions === "auto"
        ? `its estimated number of relevant dimensions${citations.cite("braun")}`
        : dimensions === "full"
          ? "all its dimensions"
          : `at most its ${dimensions} leading dimensions`;
    sentences.push(`The empirical feature space kept ${kept}.`);
  }
  if (maxTrain !== undefined) {
    sentences.push(
      `Training was capped at ${plural(maxTrain, "row")} a split, keeping minority rows first; every row was still tested.`,
    );
  }
  return sentences;
}

function multiclassSentences({ settings: { multiclass, hierarchy }, datasets, citations }: Study): string[] {
  if (datasets.every(({ classes }) => classes.length === 2)) return [];
  const source = hierarchy ? `given as ${JSON.stringify(hierarchy)}` : "built from the training rows";
  const tree = multiclass === "tree" ? `${citations.cite("hajj")}, ${source}` : "";
  return [`More than two classes were handled ${SCHEMES[multiclass]}${tree}.`];
}

function rankingSentence(citations: Citations): string {
  return `Across data sets, mean ranks were compared by Friedman's test in Iman and Davenport's form${citations.cite("iman")} and by Nemenyi's critical difference, at α = 0.05${citations.cite("demsar")}.`;
}

function testSentences({ settings, datasets, citations }: Study): string[] {
  const summary = "Scores are the mean ± standard deviation over the outer folds.";
  if (settings.methods.length * settings.kernel.length === 1) return [summary];
  return [
    summary,
    `Within a data set, methods were compared by the corrected resampled t-test${citations.cite("nadeau")} with Holm's adjustment${citations.cite("holm")}.`,
    ...(datasets.length > 1 ? [rankingSentence(citations)] : []),
  ];
}

function comparisonSentences(
  { datasets, software }: Report,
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
    ...datasets.map((dataset) => dataSentence(dataset, settings)),
    ...protocolSentences(study, software),
    ...[searchSentences, samplingSentences, multiclassSentences, testSentences].flatMap((write) =>
      write(study),
    ),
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
