import { concatenate } from "../concatenate";
import { KernelSmoteError } from "../errors";
import { quoted } from "../text/wording";
import type { Categories, Level } from "./categories";
import type { Survey } from "./survey";
import type { Dataset, PreparedDataset } from "./types";

/** The fold of rows that are only trained on. */
export const neverTested = -1;

const trainingWord = /^(train|tra?$|trn$|learn|fit$|deriv|develop)/i;
const testWord = /^(test|te$|tst$|hold.?out|held.?out|external|eval)/i;
const tuningWord = /^(val|dev$|tun)/i;

/** If the values name the sides of one split, whether each is tested. Tuning rows are, if there are no others. */
function testedSides(heading: string, { yesNo }: Categories, values: Level[]): boolean[] | undefined {
  const labels = values.map(({ label }) => label);
  if (labels.some((label) => trainingWord.test(label)) || labels.some((label) => testWord.test(label))) {
    const tested = labels.some((label) => testWord.test(label)) ? testWord : tuningWord;
    const sides = labels.map((label) => tested.test(label));
    const isKnown = (label: string): boolean =>
      [trainingWord, testWord, tuningWord].some((word) => word.test(label));
    if (labels.length === 2)
      return sides.includes(true) ? sides : labels.map((label) => !trainingWord.test(label));
    return labels.every(isKnown) ? sides : undefined;
  }
  // A flag called "is_test" or "train".
  const words = heading.split(" ");
  const [marksTraining, marksTest] = [[trainingWord], [testWord, tuningWord]].map((patterns) =>
    words.some((word) => patterns.some((pattern) => pattern.test(word))),
  );
  const isFlag = yesNo || labels.join() === "0,1";
  return isFlag && marksTraining !== marksTest
    ? values.map(({ key }) => (key === "1") === marksTest)
    : undefined;
}

/** For each row of a data set, its place among the data rows of its own file, from 1. */
export function rowNumbers({
  sourceRows,
  testRows,
}: Pick<PreparedDataset, "sourceRows" | "testRows">): Int32Array {
  return concatenate(Int32Array, [sourceRows, testRows ?? new Int32Array()]).map((row) => row + 1);
}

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
  const categories = survey.labels(column);
  const { codes, levels } = categories;
  const refuse = (fault: string): KernelSmoteError =>
    new KernelSmoteError("bad-fold-column", `The fold column ${quoted(name)} ${fault}.`, { column: name });
  const blank = rows.find((row) => codes[row] < 0);
  if (blank !== undefined)
    throw refuse(`is empty on line ${survey.table.lines[blank]}. Give every row a fold`);
  const used = [...new Set(rows.map((row) => codes[row]))].sort((a, b) => a - b);
  if (used.length < 2) throw refuse("has only one value. It needs one for each fold, and at least two");
  const sides = testedSides(
    survey.words(column),
    categories,
    used.map((code) => levels[code]),
  );
  if (sides && new Set(sides).size < 2) throw refuse("needs rows to train on and rows to test on");
  // As in scikit-learn, rows of fold -1 are in no test.
  const tested = used.filter((code, at) => sides?.[at] ?? levels[code].key !== "-1");
  const numbers = new Map(tested.map((code, fold) => [code, sides ? 0 : fold]));
  const names = tested.map((code) => levels[code].label);
  return {
    folds: rows.map((row) => numbers.get(codes[row]) ?? neverTested),
    names: sides ? [names.join("+")] : names,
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

/** In time order, no given fold may be followed by rows that it is to be trained on. */
export function checkOrder({ folds, times }: Dataset, place: (row: number) => string): void {
  if (folds.length === 0 || times.length === 0) return;
  if (folds.some((fold) => fold > 0)) {
    const message = "A fold column and a time column both say which rows to test. Give one of them.";
    throw new KernelSmoteError("conflicting-roles", message);
  }
  const first = folds.reduce(
    (earliest, fold, row) => (fold === 0 && (earliest < 0 || times[row] < times[earliest]) ? row : earliest),
    -1,
  );
  const late = folds.findIndex((fold, row) => fold === neverTested && times[row] > times[first]);
  if (late < 0) return;
  throw new KernelSmoteError(
    "bad-time-column",
    `The training row on ${place(late)} is later than the test row on ${place(first)}. Move the split, or leave out time-column.`,
  );
}
