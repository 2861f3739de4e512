import { isMissingNumber, isMissingText } from "../read/missing";
import { columnValues, type Table } from "../read/table";
import { spelledCells } from "./categories";
import { ColumnFinder } from "./names";
import { answerOf, matcherOf, valueKey } from "./spelling";
import type { FeatureColumn, TargetColumn } from "./types";

export function levelCounts(schema: FeatureColumn[]): Int32Array {
  return Int32Array.from(schema, (feature) => (feature.type === "category" ? feature.levels.length : 0));
}

/** A level's index, or 1 and 0 for yes and no. NaN is missing, and -1 an unknown level. */
export function spellingReader(feature: FeatureColumn): (label: string) => number {
  if (feature.type !== "category") return (label) => answerOf(valueKey(label));
  const match = matcherOf(feature.levels);
  // Among numbered levels, "NA" and "-" are blanks, as they are in any column of numbers.
  const isMissing = feature.levels.some((level) => Number.isNaN(Number(level)))
    ? isMissingText
    : isMissingNumber;
  const blank = feature.levels[0] === "" ? 0 : NaN;
  return (label) => {
    const level = match(label);
    return level < 0 && isMissing(label) ? blank : level;
  };
}

/** One column of a training table, as the model sees it. */
export function featureValues(table: Table, column: number, feature: FeatureColumn): Float64Array {
  if (feature.type === "number" || feature.type === "date") return columnValues(table, column);
  const { labels, codes } = spelledCells(table, column);
  const values = ["", ...labels].map(spellingReader(feature));
  return new Float64Array(codes).map((code) => values[code + 1]);
}

/** The class of each new row: -1 where it has none or an unknown one. Nothing if the table lacks the column. */
export function labelsFor(target: TargetColumn, table: Table): Int32Array | undefined {
  const column = new ColumnFinder(table).named(target.name);
  if (column < 0) return undefined;
  const match = matcherOf(target.values.map(({ label }) => label));
  const { labels, codes } = spelledCells(table, column);
  const classes = ["", ...labels].map((label) => target.values[match(label)]?.class ?? -1);
  return codes.map((code) => classes[code + 1]);
}
