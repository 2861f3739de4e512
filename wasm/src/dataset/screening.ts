import type { Giveaway, MainModule, Screening, WildValues } from "../../generated/core.js";
import type { Note } from "../errors";
import { joined, listed, plural, quoted } from "../text/wording";
import { noGroup } from "./options";
import type { Dataset, FeatureColumn } from "./types";

/** The core's tests of a table's content. */
export type Screen = Pick<
  MainModule,
  "numbersRows" | "subjectSuspicion" | "findSubjects" | "subjectsInNames" | "screen"
>;

function share(accuracy: number): string {
  return `${Math.floor(100 * accuracy + 1e-6)}%`;
}

function giveawayNotes(giveaways: Giveaway[], schema: FeatureColumn[]): Note[] {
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

function wildNotes(
  found: WildValues[],
  { features }: Dataset,
  schema: FeatureColumn[],
  lines: Int32Array,
): Note[] {
  if (found.length === 0) return [];
  const places = found.map(({ column, count, firstRow, low, high }) => {
    const { name, type } = schema[column];
    const where = `on line ${lines[firstRow]} of ${quoted(name)}${count > 1 ? ` and ${plural(count - 1, "other line")}` : ""}`;
    const shown = (value: number): number => Number(value.toPrecision(7));
    return type === "date"
      ? `the date ${where}`
      : `${shown(features.values[column * features.rows + firstRow])} ${where} (the rest run from ${shown(low)} to ${shown(high)})`;
  });
  const message = `Values far outside the rest of their column are used as they stand: ${joined(places)}. Blank any that is a slip, or a code for "missing".`;
  return [{ code: "wild-values", message }];
}

function copiesFound({ originals, copies, nearCopies }: Screening, lines: Int32Array): string {
  const kinds = [
    ...(copies > 0 ? [plural(copies, "exact duplicate")] : []),
    ...(nearCopies > 0 ? [plural(nearCopies, "near copy", "near copies")] : []),
  ];
  const row = originals.findIndex((original, at) => original !== at);
  return `Found ${kinds.join(" and ")} of other rows (line ${lines[row]} repeats line ${lines[originals[row]]}).`;
}

/** A few rows that were seen in training blur a result. A tenth of a class decides it. */
export function leakRank(leaked: Int32Array, labels: Int32Array): Note["rank"] {
  const surplus: number[] = [];
  for (const label of labels) surplus[label] = (surplus[label] ?? 0) - 0.1;
  for (const row of leaked) surplus[labels[row]]++;
  return surplus.some((excess) => excess > 0) ? "headline" : "caveat";
}

function copyNotes(
  screening: Screening,
  { folds, labels }: Dataset,
  lines: Int32Array,
  keptTogether: boolean,
): Note[] {
  const { originals } = screening;
  if (originals.length === 0) return [];
  const found = copiesFound(screening, lines);
  const copies = originals.map((_, row) => row).filter((row) => originals[row] !== row);
  const flatters = "so the scores look better than they are";
  if (!keptTogether) {
    const message = `${found} With the group set to "${noGroup}", they fall on both sides of a split, ${flatters}.`;
    return [{ code: "split-copies", message, rank: leakRank(copies, labels) }];
  }
  const split = copies.filter((row) => folds[row] !== folds[originals[row]]);
  if (split.length === 0) {
    const message = `${found} Copies stay in one fold, so that no row is tested by a model that has seen it.`;
    return [{ code: "duplicate-rows", message }];
  }
  const message =
    `The fold column puts ${plural(split.length, "copy", "copies")} of a row in another fold than the row itself ` +
    `(line ${lines[split[0]]} repeats line ${lines[originals[split[0]]]}), ${flatters}. Give copies one fold, or remove them.`;
  return [{ code: "split-copies", message, rank: leakRank(split, labels) }];
}

/** Looks for what would flatter a validation. `lines` holds the line of each row of the data set. */
export function screenDataset(
  core: Screen,
  dataset: Dataset,
  schema: FeatureColumn[],
  lines: Int32Array,
  keepsCopiesTogether: boolean,
): { groups: Int32Array; notes: Note[] } {
  const screening = core.screen(dataset);
  return {
    groups: keepsCopiesTogether && screening.groups.length > 0 ? screening.groups : dataset.groups,
    notes: [
      ...giveawayNotes(screening.giveaways, schema),
      ...copyNotes(screening, dataset, lines, keepsCopiesTogether),
      ...wildNotes(screening.wildValues, dataset, schema, lines),
    ],
  };
}
