// Enough of a data set's rows to tell whether another shares most of them, and too little to tell what they are:
// in each of 128 buckets, twelve bits of the least hash that falls there (Li, Owen and Zhang, 2012).
import { columnValues, type Table } from "../read/table";
import { nameKey } from "./names";
import type { PreparedDataset } from "./types";

/** For each of two classes, or for all rows of more: their number, and three digits a bucket. */
export type Fingerprint = { rows: number; buckets: string }[];

const bucketBits = 7;
const bucketCount = 1 << bucketBits;
const emptyBucket = "---";
const mostColumns = 100;
/** Twelve bits agree by chance in one bucket of 4,096. */
const leastMatches = 5;

function mixed(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b) ^ (product >>> 13);
}

function textHash(text: string): number {
  let hash = 1;
  for (let at = 0; at < text.length; at++) hash = mixed(hash, text.charCodeAt(at));
  return hash;
}

function rowHashes(table: Table, { description, sourceRows }: PreparedDataset): Int32Array {
  // A column may be constant in one sample of the rows and not in another.
  const columns = description.columns
    .flatMap(({ name, role, reason }, column) =>
      role === "number" || role === "category" || reason === "constant" ? { column, key: nameKey(name) } : [],
    )
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .slice(0, mostColumns);
  const hashes = new Int32Array(sourceRows.length);
  // Single precision, so that a copy with fewer digits still matches.
  const single = new Float32Array(1);
  const bits = new Int32Array(single.buffer);
  for (const { column } of columns) {
    const values = columnValues(table, column);
    const { spellings = [], codes } = table.columns[column].words ?? {};
    const words = spellings.map((spelling) => textHash(spelling.toLowerCase()));
    for (let at = 0; at < hashes.length; at++) {
      const row = sourceRows[at];
      single[0] = values[row];
      hashes[at] = mixed(hashes[at], Number.isNaN(values[row]) ? (words[codes?.[row] ?? -1] ?? 1) : bits[0]);
    }
  }
  return hashes;
}

function bucketsOf(hashes: Int32Array): Fingerprint[number] {
  const least = new Float64Array(bucketCount).fill(Infinity);
  let rows = 0;
  hashes.sort().forEach((hash, at) => {
    if (hash === hashes[at - 1]) return;
    rows++;
    const bucket = hash >>> (32 - bucketBits);
    least[bucket] = Math.min(least[bucket], hash);
  });
  const digits = (hash: number): string => (mixed(hash, 1) >>> 20).toString(16).padStart(3, "0");
  return {
    rows,
    buckets: Array.from(least, (hash) => (hash === Infinity ? emptyBucket : digits(hash))).join(""),
  };
}

/** Empty where the columns have so few values that rows coincide by chance. */
export function fingerprintOf(table: Table, prepared: PreparedDataset): Fingerprint {
  const { labels, classes } = prepared.dataset;
  const hashes = rowHashes(table, prepared);
  const parts =
    classes === 2
      ? [0, 1].map((label) => bucketsOf(hashes.filter((_, row) => labels[row] === label)))
      : [bucketsOf(hashes.map((hash, row) => mixed(hash, labels[row])))];
  return parts.reduce((sum, { rows }) => sum + rows, 0) > labels.length / 2 ? parts : [];
}

/** The buckets that agree, and an estimate from them of the share of the smaller part that is in the larger. */
function overlap(a: Fingerprint[number], b: Fingerprint[number]): { matches: number; share: number } {
  let used = 0;
  let matches = 0;
  for (let at = 0; at < a.buckets.length; at += emptyBucket.length) {
    const [first, second] = [a.buckets.slice(at, at + 3), b.buckets.slice(at, at + 3)];
    if (first === emptyBucket && second === emptyBucket) continue;
    used++;
    if (first === second) matches++;
  }
  // matches / used estimates the rows in both over the rows in either.
  return { matches, share: (matches * (a.rows + b.rows)) / (used + matches) / Math.min(a.rows, b.rows) };
}

/** Whether most of the smaller data set's rows are in the other, class by class. Other classes make another problem. */
export function shareMostRows(a: Fingerprint, b: Fingerprint): boolean {
  if (a.length === 0 || a.length !== b.length) return false;
  // Of two classes of about one size, either may be the positive one.
  const isEven = (parts: Fingerprint): boolean =>
    parts.every(({ rows }) => parts.every((part) => rows < 1.5 * part.rows));
  return (isEven(a) && isEven(b) ? [b, b.toReversed()] : [b]).some((other) => {
    const overlaps = a.map((part, index) => overlap(part, other[index]));
    return (
      overlaps.every(({ share }) => share > 0.5) && overlaps.some(({ matches }) => matches >= leastMatches)
    );
  });
}
