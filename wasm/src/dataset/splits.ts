import { KernelSmoteError } from "../errors";
import { quoted } from "../text/wording";
import type { Survey } from "./survey";

/** Numbers the groups of these rows in order of appearance. A row in no group is one of its own. */
export function groupsOf(codes: Int32Array, rows: Int32Array): { groups: Int32Array; count: number } {
  const numbers = new Map<number, number>();
  const groups = rows.map((row) => {
    const key = codes[row] < 0 ? -1 - row : codes[row];
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) ?? 0;
  });
  return { groups, count: numbers.size };
}

export function foldsOf(
  survey: Survey,
  column: number,
  rows: Int32Array,
): { folds: Int32Array; names: string[] } {
  const { name } = survey.table.columns[column];
  const { codes, levels } = survey.labels(column);
  const refuse = (fault: string): KernelSmoteError =>
    new KernelSmoteError("bad-fold-column", `The fold column ${quoted(name)} ${fault}.`, { column: name });
  const blank = rows.find((row) => codes[row] < 0);
  if (blank !== undefined)
    throw refuse(`is empty on line ${survey.table.lines[blank]}. Give every row a fold`);
  const used = [...new Set(rows.map((row) => codes[row]))].sort((a, b) => a - b);
  if (used.length < 2) throw refuse("has only one value. It needs one for each fold, and at least two");
  const numbers = new Map(used.map((code, fold) => [code, fold]));
  return {
    folds: rows.map((row) => numbers.get(codes[row]) ?? 0),
    names: used.map((code) => levels[code].label),
  };
}

/** The first row that is in another fold than an earlier row of its group, or -1. */
export function firstSplitRow(groups: Int32Array, folds: Int32Array): number {
  const foldOf = new Map<number, number>();
  return groups.findIndex((group, row) => {
    if (!foldOf.has(group)) foldOf.set(group, folds[row]);
    return foldOf.get(group) !== folds[row];
  });
}
