import type { RawColumn } from "./cell-store";
import type { Dates } from "./date-column";
import { readDate } from "./dates";
import { isMissingNumber } from "./missing";
import { Form, readNumber, type SpelledNumber } from "./numbers";
import type { Column, Words } from "./table";
import { mixedUnits, percentScale, percentToFraction, readUnits } from "./units";
import { listed, plural, quoted } from "../text/wording";

/** More different numbers than this are a measurement; fewer may be the codes of a category. */
const fewValues = 10;

/** What is left to do for a column once the whole file's conventions are known. */
export interface WordReading {
  words: Words;
  dates?: Dates;
  percentages?: boolean[];
}

interface Tally {
  words: Words;
  /** The cells of each spelling. */
  counts: Int32Array;
  bareCells: number;
  largestBare: number;
  /** The different numbers, gathered only until there are more than a few. */
  distinct: Set<number>;
}

/** Moves the words out of `values`, leaving NaN. */
function takeWords({ values, forms, spellings }: RawColumn): Tally {
  const codes = new Int32Array(values.length).fill(-1);
  const counts = new Int32Array(spellings.length);
  const distinct = new Set<number>();
  let bareCells = 0;
  let largestBare = -1;
  for (let row = 0; row < values.length; row++) {
    if (forms[row] === Form.word) {
      counts[(codes[row] = values[row])]++;
      values[row] = NaN;
    } else if (forms[row] !== Form.empty) {
      bareCells++;
      largestBare = Math.max(largestBare, Math.abs(values[row]));
      if (distinct.size <= fewValues) distinct.add(values[row]);
    }
  }
  return { words: { spellings, codes }, counts, bareCells, largestBare, distinct };
}

function cellsOf({ counts }: Tally, spellings: number[]): number {
  return spellings.reduce((sum, spelling) => sum + counts[spelling], 0);
}

function isMostlyNumbers(tally: Tally, numberCells: number, strays: number[]): boolean {
  const strayCells = cellsOf(tally, strays);
  const strayShare = strayCells / Math.max(1, strayCells + numberCells);
  if (tally.distinct.size <= fewValues) return strayShare <= 0.05;
  return strays.length <= 3 || strayShare <= (strays.length <= fewValues ? 0.5 : 0.2);
}

function addNote(
  column: Column,
  code: string,
  tally: Tally,
  odd: number[],
  lines: Int32Array,
  fate: string,
): void {
  if (odd.length === 0) return;
  const { spellings, codes } = tally.words;
  const examples = listed(odd.map((spelling) => spellings[spelling]));
  const where = `${examples}; first on line ${lines[codes.indexOf(odd[0])]}`;
  const cells = plural(cellsOf(tally, odd), "cell");
  (column.notes ??= []).push({
    code,
    message: `Column ${quoted(column.name)} has ${cells} ${fate} (${where}).`,
  });
}

function putNumbers(raw: RawColumn, { codes }: Words, numbers: (SpelledNumber | undefined)[]): void {
  codes.forEach((spelling, row) => {
    const number = spelling < 0 ? undefined : numbers[spelling];
    if (!number) return;
    raw.values[row] = number.value;
    raw.mask |= raw.forms[row] = number.form;
  });
}

/** Among dates, a number has no value, so only its spelling can keep it. */
function spellNumbers({ values, forms }: RawColumn, { spellings, codes }: Words): void {
  const known = new Map<number, number>();
  forms.forEach((form, row) => {
    if (form === Form.word || form === Form.empty) return;
    codes[row] = known.get(values[row]) ?? spellings.push(String(values[row])) - 1;
    known.set(values[row], codes[row]);
  });
}

/** Types a column that has words, by all of its cells, and turns the words that are numbers into values. */
export function readWords(column: Column, raw: RawColumn, lines: Int32Array): WordReading {
  const tally = takeWords(raw);
  const { words, distinct } = tally;
  const { spellings } = words;
  const present = [...spellings.keys()].filter((spelling) => !isMissingNumber(spellings[spelling]));

  const dates = spellings.map((spelling) => readDate(spelling));
  const notDates = present.filter((spelling) => !dates[spelling]);
  const dateCells = cellsOf(tally, present) - cellsOf(tally, notDates);
  if (dateCells > cellsOf(tally, notDates) + tally.bareCells) {
    column.type = "date";
    addNote(column, "stray-text", tally, notDates, lines, "with no readable date, treated as missing");
    if (tally.bareCells > 0) {
      const message = `Column ${quoted(column.name)} has ${plural(tally.bareCells, "number")} among its dates, treated as missing.`;
      (column.notes ??= []).push({ code: "stray-text", message });
      spellNumbers(raw, words);
    }
    return { words, dates };
  }

  const { numbers, units, unit } = readUnits(spellings.map(readNumber), tally.bareCells > 0);
  const clash = mixedUnits(column.name, units);
  for (const number of numbers)
    if (number && !number.bound && distinct.size <= fewValues) distinct.add(number.value);
  const isMeasurement = distinct.size > fewValues;
  // Among few values, <30 and >30 are classes, and "6 months" and "2 years" are categories.
  const isNumber = (spelling: number): boolean => {
    const number = numbers[spelling];
    return number !== undefined && (isMeasurement || !(number.bound || clash));
  };
  const strays = present.filter((spelling) => !isNumber(spelling));
  const numberCells = tally.bareCells + cellsOf(tally, present.filter(isNumber));
  putNumbers(raw, words, numbers);

  if (numberCells === 0 || !isMostlyNumbers(tally, numberCells, strays)) column.type = "text";
  const unread = present.filter((spelling) => !numbers[spelling]);
  const bounds = present.filter((spelling) => numbers[spelling]?.bound);
  addNote(column, "stray-text", tally, unread, lines, "with no readable number, treated as missing");
  addNote(column, "bounds", tally, bounds, lines, "giving only a limit, read as that limit");
  if (clash) column.problem = clash;
  const percent = units.has("%") ? percentScale(tally.largestBare) : undefined;
  if (unit) column.reading = { unit, ...(percent && { percent }) };
  const percentages = percent === "fraction" ? numbers.map((number) => number?.unit === "%") : [];
  return { words, percentages };
}

export function scalePercentages(values: Float64Array, { words, percentages }: WordReading): void {
  if (!percentages?.includes(true)) return;
  words.codes.forEach((spelling, row) => {
    if (spelling >= 0 && percentages[spelling]) values[row] = percentToFraction(values[row]);
  });
}
