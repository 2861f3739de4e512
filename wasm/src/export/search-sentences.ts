import { catalogue } from "../catalogue";
import type { MethodReport } from "../report/schema";
import { aimMetric, metrics } from "../text/metrics";
import { and, type Study } from "./study";

type Axis = MethodReport["axes"][number];

function valuesOf({ grid }: MethodReport, { name }: Axis): (number | string)[] {
  return [...new Set(grid.map(({ parameters }) => parameters[name]))];
}

function valueText(value: number | string): string {
  if (typeof value === "number") return String(Number(value.toPrecision(6)));
  return value === "inf" ? "∞" : value;
}

/** "C in {1, 10}". The shortest grid is the usual one, and a data set that went below it is named. */
function axisPhrase({ datasets }: Study, key: string, axis: Axis): string {
  const [usual, ...others] = datasets
    .map(({ name, methods }) => ({ name, values: valuesOf(methods[key], axis) }))
    .sort((a, b) => a.values.length - b.values.length);
  // A method that tunes itself has no grid.
  if (usual.values.length === 0) return `its own range of ${axis.symbol}`;
  const extended = others
    .filter(({ values }) => values[0] < usual.values[0])
    .map(({ name, values }) => `down to ${valueText(values[0])} on ${name}`);
  const exceptions = extended.length > 0 ? ` (${extended.join(", ")})` : "";
  return `${axis.symbol} in {${usual.values.map(valueText).join(", ")}}${exceptions}`;
}

/** Names each different phrase once, with those of whom it holds. */
export function byPhrase(entries: [who: string, phrase: string][]): string {
  const phrases = [...new Set(entries.map(([, phrase]) => phrase))];
  const whom = (wanted: string): string =>
    and(entries.filter(([, phrase]) => phrase === wanted).map(([who]) => who));
  return phrases.map((phrase) => `${phrase} for ${whom(phrase)}`).join("; ");
}

function kernelSentences({ results }: Study): string[] {
  const kernels = catalogue.kernels.filter(({ name }) => results.some(({ kernel }) => kernel === name));
  if (kernels.length === 0) return [];
  const users = results.filter(({ kernel }) => kernel === kernels[0].name).map(({ method }) => method);
  return [
    `For ${and([...new Set(users)])}, the SVM used ${and(kernels.map(({ title }) => `the ${title} kernel`))}.`,
  ];
}

function largeTableSentences({ datasets }: Study): string[] {
  const on = (wanted: string, sentence: string): string[] => {
    const names = datasets
      .filter(({ notes }) => notes.some(({ code }) => code === wanted))
      .map(({ name }) => `“${name}”`);
    return names.length > 0 ? [`On ${and(names)}, ${sentence}`] : [];
  };
  return [
    ...on(
      "race",
      "the search was a race: every cell was tried on a sample of the inner folds, the best went on to larger samples, and the winner was refitted on all training rows.",
    ),
    ...on(
      "low-rank",
      "large kernel machines were fitted at low rank, on Nyström features of landmark rows, any soft-margin SVM by Newton's method with a smoothed hinge loss and approximate neighbours, and any adaptive SVM on an importance sample of the rows, with step functions of single columns.",
    ),
  ];
}

export function searchSentences(study: Study): string[] {
  const { settings, datasets } = study;
  const grids = Object.entries(datasets[0].methods).map(([key, { axes }]): [string, string] => [
    key,
    and(axes.map((axis) => axisPhrase(study, key, axis))) || "nothing",
  ]);
  const { title, short } = metrics[aimMetric(settings) ?? settings.metric];
  return [
    ...kernelSentences(study),
    `The inner search chose by the best ${short} (${title}), and covered ${byPhrase(grids)}.`,
    settings.exhaustive ? "Every cell of the grid was fitted." : "Cells that could not win were skipped.",
    ...(settings.search === "full" ? ["No race or low-rank approximation was used in the grid search."] : []),
    ...largeTableSentences(study),
  ];
}
