import type { Giveaway, MainModule, Screening, WildValues } from "../../generated/core.js";
import type { Note } from "../errors";
import { joined, listed, plural, quoted } from "../text/wording";
import { noGroup } from "./options";
import { neverTested } from "./splits";
import type { Dataset, FeatureColumn } from "./types";

/** The core's tests of a table's content. */
export type Screen = Pick<
  MainModule,
  "numbersRows" | "subjectSuspicion" | "findSubjects" | "subjectsInNames" | "screen"
>;

/** Where a row of the data set stands, as in "line 7". */
export type Place = (row: number) => string;

function share(accuracy: number): string {
  return `${Math.floor(100 * accuracy + 1e-6)}%`;
}

export function giveawayNotes(giveaways: Giveaway[], schema: FeatureColumn[]): Note[] {
  if (giveaways.length === 0) return [];
  const namesOf = ({ columns }: Giveaway): string[] => Array.from(columns, (column) => schema[column].name);
  const singles = giveaways.filter(({ columns }) => columns.length === 1);
  const sources = [
    ...(singles.length > 0
      ? [`${singles.length > 1 ? "each of " : ""}${listed(singles.flatMap(namesOf))} alone`]
      : []),
    ...giveaways
      .filter(({ columns }) => columns.length > 1)
      .map((flags) => `${listed(namesOf(flags))} together`),
  ];
  const best = giveaways.reduce((most, { accuracy }) => Math.max(most, accuracy), 0);
  const how = share(best) === "100%" ? "" : "nearly ";
  const columns = giveaways.flatMap(namesOf);
  const [they, them] = columns.length > 1 ? ["they are", "them"] : ["it is", "it"];
  const message =
    `The class can ${how}be told from ${sources.join(", and from ")} (balanced accuracy ${giveaways.length > 1 ? "up to " : ""}${share(best)}). ` +
    `If ${they} known only after the outcome, the scores mean nothing: leave ${them} out (ignore).`;
  return [{ code: "perfect-predictor", message, rank: "headline", columns }];
}

export function wildNotes(
  found: WildValues[],
  { features }: Dataset,
  schema: FeatureColumn[],
  place: Place,
): Note[] {
  if (found.length === 0) return [];
  const places = found.map(({ column, count, firstRow, low, high }) => {
    const { name, type } = schema[column];
    const where = `on ${place(firstRow)} in ${quoted(name)}${count > 1 ? ` and ${plural(count - 1, "other line")}` : ""}`;
    const shown = (value: number): number => Number(value.toPrecision(7));
    return type === "date"
      ? `the date ${where}`
      : `${shown(features.values[column * features.rows + firstRow])} ${where} (the rest run from ${shown(low)} to ${shown(high)})`;
  });
  const message = `Values far outside the rest of their column are used as they stand: ${joined(places)}. Blank any that is a slip, or a code for "missing".`;
  return [{ code: "wild-values", message }];
}

function copiesFound({ originals, copies, nearCopies }: Screening, place: Place): string {
  const kinds = [
    ...(copies > 0 ? [plural(copies, "exact duplicate")] : []),
    ...(nearCopies > 0 ? [plural(nearCopies, "near copy", "near copies")] : []),
  ];
  const row = originals.findIndex((original, at) => original !== at);
  return `Found ${kinds.join(" and ")} of other rows (${place(row)} repeats ${place(originals[row])}).`;
}

/** A few rows that were seen in training blur a result. A tenth of a class decides it. */
export function leakRank(leaked: Int32Array, { labels, folds }: Dataset): Note["rank"] {
  const surplus: number[] = [];
  labels.forEach(
    (label, row) => (surplus[label] = (surplus[label] ?? 0) - (folds[row] === neverTested ? 0 : 0.1)),
  );
  for (const row of leaked) surplus[labels[row]]++;
  return surplus.some((excess) => excess > 0) ? "headline" : "caveat";
}

/** For each tested row, a copy of it in another fold, or -1. */
function copiesAcross(originals: Int32Array, folds: Int32Array): Int32Array {
  const elsewhere = new Int32Array(originals.length).fill(-1);
  originals.forEach((original, row) => {
    if (folds[row] !== folds[original] && elsewhere[original] < 0) elsewhere[original] = row;
  });
  return originals.map((original, row) =>
    folds[row] === neverTested ? -1 : folds[row] === folds[original] ? elsewhere[original] : original,
  );
}

export function copyNotes(
  screening: Screening,
  dataset: Dataset,
  place: Place,
  keptTogether: boolean,
): Note[] {
  const { originals } = screening;
  if (originals.length === 0) return [];
  const rows = originals.map((_, row) => row);
  const flatters = "so the scores look better than they are";
  const partners = copiesAcross(originals, dataset.folds);
  const split = rows.filter((row) => partners[row] >= 0);
  if (split.length > 0) {
    const examples = Array.from(
      split.subarray(0, 3),
      (row) => `${place(row)} repeats ${place(partners[row])}`,
    );
    const cause = dataset.folds.includes(neverTested)
      ? `${plural(split.length, "test row is a copy", "test rows are copies")} of training rows`
      : `The fold column puts ${plural(split.length, "row")} in another fold than their copies`;
    const message = `${cause}, ${flatters}: ${examples.join("; ")}${split.length > 3 ? "; and so on" : ""}. Remove the copies, or keep them on one side.`;
    return [{ code: "split-copies", message, rank: leakRank(split, dataset) }];
  }
  const found = copiesFound(screening, place);
  if (keptTogether || dataset.folds.length > 0) {
    const message = keptTogether
      ? `${found} Copies stay in one fold, so that no row is tested by a model that has seen it.`
      : found;
    return [{ code: "duplicate-rows", message }];
  }
  const message = `${found} They are not kept together, as you set the group to "${noGroup}", ${flatters}.`;
  return [
    {
      code: "split-copies",
      message,
      rank: leakRank(
        rows.filter((row) => originals[row] !== row),
        dataset,
      ),
    },
  ];
}
