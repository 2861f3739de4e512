import { catalogue, isBaseline, type MethodEntry } from "../catalogue";
import type { Settings } from "../options/schema";
import { plural } from "../text/wording";
import { references } from "./references";
import { byPhrase } from "./search-sentences";
import { and, type Study } from "./study";

const SCHEMES = {
  ovo: "one against one",
  ova: "one against all",
  tree: "by a tree of separately tuned stages",
  joint: "in one optimisation",
};

function entriesOf({ methods }: Settings): MethodEntry[] {
  return methods.flatMap((name) => catalogue.methods.filter((entry) => entry.name === name));
}

export function methodSentences({ settings, citations }: Study, software: string): string[] {
  const titled = (baseline: boolean): string[] =>
    entriesOf(settings)
      .filter((entry) => isBaseline(entry.name) === baseline)
      .map((entry) => `${entry.title} (${entry.name})${citations.cite(...entry.references)}`);
  const hasSvms = !settings.methods.every(isBaseline);
  const svm = hasSvms ? citations.cite(references.cortes) : "";
  const [svms, baselines] = [titled(false), titled(true)];
  return [
    hasSvms
      ? `Support vector machines${svm} were trained with kernel-smote ${software} by ${plural(svms.length, "method")}: ${and(svms)}.`
      : `Models were trained with kernel-smote ${software}: ${and(baselines)}.`,
    ...(hasSvms && baselines.length > 0 ? [`${and(baselines)} served for comparison.`] : []),
  ];
}

export function solverSentences({ settings, citations }: Study): string[] {
  const cited = (solver: string): string =>
    solver.replace("working-set selection", (words) => words + citations.cite(references.fan));
  return [
    `The solver was ${byPhrase(entriesOf(settings).map(({ name, solver }) => [name, cited(solver)]))}.`,
  ];
}

export function samplingSentences({ settings, results, citations }: Study): string[] {
  const { neighbours, dangerNeighbours, balance, dimensions, maxTrain } = settings;
  const sentences = [];
  if (results.some(({ counts }) => counts.samplings > 0)) {
    sentences.push(
      `Sampling aimed at a minority-to-majority ratio of ${balance}, with k = ${neighbours} neighbours for synthetic rows and m = ${dangerNeighbours} for finding borderline rows.`,
    );
  }
  if (entriesOf(settings).some(({ maps }) => maps)) {
    const kept =
      dimensions === "auto"
        ? `its estimated number of relevant dimensions${citations.cite(references.braun)}`
        : dimensions === "full"
          ? "all its dimensions"
          : `at most its ${dimensions} leading dimensions`;
    sentences.push(`The empirical feature space kept ${kept}.`);
  }
  const preselected = entriesOf(settings).flatMap(({ name, takesKernel }) => (takesKernel ? name : []));
  if (settings.preselect && preselected.length > 0) {
    sentences.push(
      `For ${and(preselected)}, training kept only the minority and the rows with another class among their ${dangerNeighbours} nearest${citations.cite(references.zhang)}.`,
    );
  }
  if (maxTrain !== undefined) {
    sentences.push(
      `Training was capped at ${plural(maxTrain, "row")} a split, keeping the classes' shares; every row was still tested.`,
    );
  }
  return sentences;
}

export function multiclassSentences({ settings, datasets, citations }: Study): string[] {
  if (datasets.every(({ classes }) => classes.length === 2)) return [];
  const { multiclass, hierarchy } = settings;
  if (multiclass === "joint") {
    const apart = entriesOf(settings).flatMap(({ name, joint }) => (joint ? [] : name));
    const others = apart.length > 0 ? `, or for ${and(apart)} ${SCHEMES.ova}` : "";
    return [
      `More than two classes were handled ${SCHEMES.joint}${citations.cite(references.weston)}${others}.`,
    ];
  }
  const source = hierarchy ? `given as ${JSON.stringify(hierarchy)}` : "built from the training rows";
  const tree = multiclass === "tree" ? `${citations.cite(references.hajj)}, ${source}` : "";
  return [`More than two classes were handled ${SCHEMES[multiclass]}${tree}.`];
}
