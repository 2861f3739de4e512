// What a model remembers of a column, so that new rows are read as its training rows were.
import { dateOfDay, usualLastYear } from "../read/dates";
import { isMissingNumber } from "../read/missing";
import type { Reading } from "../read/reading";
import { columnValues, type Table } from "../read/table";
import { percentScale } from "../read/units";
import type { Categories } from "./categories";
import { answerOf, valueKey } from "./spelling";

export interface TrainingReading extends Reading {
  /** The training file's, which hints at its decimal mark. */
  separator?: string;
  range?: [number, number];
  /** The values that `isTiny` beside that range. */
  tiny?: number;
  /** Whether every value was 0 or 1, for which TRUE and FALSE may then stand. */
  binary?: boolean;
  /** Words without digits that were not read in the usual way: as this number, or (null) as missing. */
  words?: { word: string; value: number | null }[];
  rows: number;
  /** The cells that were blank, and those that held what the model has no value or level for. */
  gaps: number;
  unread: number;
  /** The cells of each level, until a model drops the levels that it has no use for. */
  levelCells?: number[];
  /** Whether the training file had a second column of this name. */
  doubled?: boolean;
}

/** Two-digit years fall in the century around the training dates. If those span more, they are read as they were. */
function lastYearFor(range: [number, number], used: number | undefined): number {
  const [first, last] = range.map((day) => dateOfDay(day).getUTCFullYear());
  return last - first < 98 ? Math.floor((first + last) / 2) + 50 : (used ?? Math.min(last, usualLastYear));
}

/** As small as a fraction is beside percentages, or kilograms beside grams. */
export function isTiny(value: number, range: [number, number]): boolean {
  return value !== 0 && Math.abs(value) < Math.max(-range[0], range[1]) / 50;
}

export function numberReading(table: Table, column: number): TrainingReading {
  const { type, words, reading } = table.columns[column];
  const values = columnValues(table, column);
  const isStray = words?.spellings.map((spelling) => !isMissingNumber(spelling)) ?? [];
  const wordValues = new Float64Array(isStray.length);
  let [least, most, gaps, unread, binary] = [Infinity, -Infinity, 0, 0, true];
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    const code = words ? words.codes[row] : -1;
    if (code >= 0) wordValues[code] = value;
    if (!Number.isNaN(value)) {
      if (value < least) least = value;
      if (value > most) most = value;
      binary &&= value === 0 || value === 1;
    } else if (code >= 0 && isStray[code]) unread++;
    else gaps++;
  }
  const seen = { ...reading, rows: table.rows, gaps, unread };
  if (least > most) return seen;
  const range: [number, number] = [least, most];
  if (type === "date") return { ...seen, range, lastYear: lastYearFor(range, reading?.lastYear) };

  const unusual = (words?.spellings ?? []).flatMap((word, code) => {
    if (/\p{Nd}/u.test(word)) return [];
    if (!Number.isNaN(wordValues[code])) return { word: valueKey(word), value: wordValues[code] };
    return binary && !Number.isNaN(answerOf(valueKey(word))) ? { word: valueKey(word), value: null } : [];
  });
  const { separator } = table.dialect;
  let tiny = 0;
  for (let row = 0; row < values.length; row++) if (isTiny(values[row], range)) tiny++;
  return {
    percent: percentScale(Math.max(-least, most)),
    ...seen,
    range,
    tiny,
    ...(separator && { separator }),
    ...(binary && { binary }),
    ...(unusual.length > 0 && { words: unusual }),
  };
}

export function categoryReading(table: Table, column: number, { levels }: Categories): TrainingReading {
  const { point, comma } = table.columns[column].reading ?? {};
  const levelCells = levels.map(({ count }) => count);
  const gaps = levelCells.reduce((left, cells) => left - cells, table.rows);
  // A lone level is a tick, and the blanks are a level before it.
  if (levels.length === 1) levelCells.unshift(gaps);
  return { ...(point && { point }), ...(comma && { comma }), rows: table.rows, gaps, unread: 0, levelCells };
}
