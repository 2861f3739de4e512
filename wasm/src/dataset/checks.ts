import type { Note } from "../errors";
import { listed, plural } from "../text/wording";
import type { Dataset, FeatureColumn } from "./types";

/** With fewer rows to a value, it is no surprise that each keeps to one class. */
const enoughRows = 3;
const firstColumns = 100;

/** Whether the classes lie in ranges that do not overlap. Most columns fail within a few rows. */
function separatesByRange(
  values: Float64Array,
  start: number,
  { labels, classes }: Dataset,
  ranges: Float64Array,
): boolean {
  for (let label = 0; label < classes; label++) {
    ranges[2 * label] = Infinity;
    ranges[2 * label + 1] = -Infinity;
  }
  let present = 0;
  for (let row = 0; row < labels.length; row++) {
    const value = values[start + row];
    if (Number.isNaN(value)) continue;
    present++;
    const own = 2 * labels[row];
    if (value >= ranges[own] && value <= ranges[own + 1]) continue;
    const low = (ranges[own] = Math.min(ranges[own], value));
    const high = (ranges[own + 1] = Math.max(ranges[own + 1], value));
    for (let other = 0; other < ranges.length; other += 2) {
      if (other !== own && low <= ranges[other + 1] && ranges[other] <= high) return false;
    }
  }
  return present >= labels.length / 2 && ranges.every(Number.isFinite);
}

/** Whether each value, and being missing, occurs in one class only. */
function separatesByValue(values: Float64Array, start: number, { labels }: Dataset): boolean {
  const classOf = new Map<number, number>();
  for (let row = 0; row < labels.length; row++) {
    const value = values[start + row];
    if ((classOf.get(value) ?? labels[row]) !== labels[row]) return false;
    classOf.set(value, labels[row]);
  }
  return classOf.size <= labels.length / enoughRows;
}

/** Whether it is missing in just one of two classes, as a date of death is. */
function separatesByAbsence(values: Float64Array, start: number, { labels, classes }: Dataset): boolean {
  const absentClass = Number.isNaN(values[start]) ? labels[0] : 1 - labels[0];
  return (
    classes === 2 &&
    labels.every((label, row) => Number.isNaN(values[start + row]) === (label === absentClass))
  );
}

export function leakNotes(dataset: Dataset, schema: FeatureColumn[]): Note[] {
  const { values, rows } = dataset.features;
  const ranges = new Float64Array(2 * dataset.classes);
  const perfect = schema.filter(({ type }, feature) => {
    const start = feature * rows;
    if (type === "category") return separatesByValue(values, start, dataset);
    return separatesByRange(values, start, dataset, ranges) || separatesByAbsence(values, start, dataset);
  });
  if (perfect.length === 0) return [];
  const names = listed(perfect.map(({ name }) => name));
  return [
    {
      code: "perfect-predictor",
      rank: "headline",
      message: `The class can be told perfectly from ${perfect.length > 1 ? "each of " : ""}${names} alone. Ignore any column that is known only after the outcome.`,
    },
  ];
}

/** Rows are compared by a 53-bit hash, so that none has to be copied. */
function countRepeats({ features, labels }: Dataset, columns: number): number {
  const { rows, values } = features;
  const bits = new Int32Array(values.buffer, values.byteOffset, 2 * rows * columns);
  const first = labels.slice();
  const second = labels.slice();
  for (let at = 0; at < bits.length;) {
    for (let row = 0; row < rows; row++, at += 2) {
      const a = Math.imul(first[row] ^ bits[at], 0x9e3779b1);
      const b = Math.imul(second[row] ^ bits[at + 1], 0x85ebca6b);
      first[row] = (a ^ (a >>> 15)) + b;
      second[row] = b ^ (b >>> 13) ^ first[row];
    }
  }
  const hashes = Float64Array.from(first, (hash, row) => hash * 2 ** 21 + (second[row] >>> 11)).sort();
  return hashes.reduce((count, hash, row) => count + Number(hash === hashes[row - 1]), 0);
}

export function duplicateNotes(dataset: Dataset): Note[] {
  const columns = dataset.features.levels.length;
  // Rows that differ in their first columns need no further look.
  if (columns > firstColumns && countRepeats(dataset, firstColumns) === 0) return [];
  const repeats = countRepeats(dataset, columns);
  if (repeats === 0) return [];
  return [
    {
      code: "duplicate-rows",
      message: `Found ${plural(repeats, "exact duplicate")} of other rows. They are kept; a row that was entered twice makes the scores look better than they are.`,
    },
  ];
}
