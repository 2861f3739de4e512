import { isMissingNumber, isMissingText } from "../read/missing";
import { columnValues, type Table } from "../read/table";
import { answerOf, areAnswers, caseMatters, haveAnswers, isUnknown, valueKey } from "./spelling";

const mostAnswerSpellings = 50;

export interface Level {
  /** Its commonest spelling. */
  label: string;
  key: string;
  count: number;
  spellings: string[];
}

/** A column seen as categories. */
export interface Categories {
  /** Numbers by size, then words by their key. */
  levels: Level[];
  /** For each row, an index into `levels`, or -1 where it is missing. */
  codes: Int32Array;
  yesNo: boolean;
}

export interface Spelled {
  labels: string[];
  counts: number[];
  /** For each row, an index into `labels`, or -1 where the cell is empty. */
  codes: Int32Array;
}

/** Every cell as text, with no two spellings merged. */
export function spelledCells(table: Table, column: number): Spelled {
  const { words } = table.columns[column];
  const values = columnValues(table, column);
  const labels = words?.spellings.map((spelling) => spelling.normalize()) ?? [];
  const counts = labels.map(() => 0);
  const numbers = new Map<number, number>();
  const codes = new Int32Array(table.rows);
  for (let row = 0; row < table.rows; row++) {
    let code = words ? words.codes[row] : -1;
    if (code < 0 && !Number.isNaN(values[row])) {
      code = numbers.get(values[row]) ?? labels.length;
      if (code === labels.length) {
        numbers.set(values[row], code);
        labels.push(String(values[row]));
        counts.push(0);
      }
    }
    if ((codes[row] = code) >= 0) counts[code]++;
  }
  return { labels, counts, codes };
}

function byKey(a: Level, b: Level): number {
  const [first, second] = [Number(a.key), Number(b.key)];
  if (Number.isNaN(first) !== Number.isNaN(second)) return Number.isNaN(first) ? 1 : -1;
  return first - second || (a.key < b.key ? -1 : 1);
}

/**
 * Merges the spellings of each value. `NA` is a level of a text column unless `naIsMissing`, as it must be for
 * classes and groups, where R writes it for a blank; even there it is a level among other two-letter codes.
 */
export function categoriesOf(table: Table, column: number, naIsMissing = false): Categories {
  const { labels, counts, codes } = spelledCells(table, column);
  const declared = new Set(table.columns[column].levels);
  const definite = labels.filter((label) => !isMissingNumber(label));
  const isText = table.columns[column].type === "text";
  // Answers have few spellings, and a column of names has too many to look at twice.
  const given =
    labels.length > mostAnswerSpellings
      ? []
      : labels.filter((label) => declared.has(label) || !isBlank(label));
  const yesNo = isText && areAnswers(given.map(valueKey));
  const mergesAnswers = declared.size > 0 ? yesNo : haveAnswers(given.map(valueKey));
  const isAmongCodes = !yesNo && definite.every((label) => /^[A-Z]{2}$/.test(label));
  const dropsBlanks = yesNo || (naIsMissing && !isAmongCodes);
  const isMissing = isText ? (dropsBlanks ? isBlank : isMissingText) : isMissingNumber;
  const keepsCase = !mergesAnswers && definite.length > 1 && caseMatters(definite);
  const keepsDeclared = new Set([...declared].map(valueKey)).size < declared.size;
  const keyOf = (label: string): string => {
    if (keepsCase || (keepsDeclared && declared.has(label))) return label;
    const key = valueKey(label);
    if (!mergesAnswers || Number.isNaN(answerOf(key))) return key;
    return yesNo || !isText
      ? String(answerOf(key))
      : valueKey(given.find((other) => answerOf(valueKey(other)) === answerOf(key)) ?? key);
  };

  const merged = new Map<string, Level & { commonest: number }>();
  const levelOf = labels.map((label, spelling) => {
    if (isMissing(label) && !declared.has(label)) return undefined;
    const key = keyOf(label);
    const level = merged.get(key) ?? { label, key, count: 0, spellings: [], commonest: 0 };
    merged.set(key, level);
    if (counts[spelling] > level.commonest) [level.label, level.commonest] = [label, counts[spelling]];
    level.count += counts[spelling];
    level.spellings.push(label);
    return level;
  });
  const levels = [...merged.values()].sort(byKey);
  const indexes = new Map<Level | undefined, number>(levels.map((level, index) => [level, index]));
  const places = levelOf.map((level) => indexes.get(level) ?? -1);
  return { levels, codes: codes.map((code) => (code < 0 ? -1 : places[code])), yesNo };
}

export function recoded(
  categories: Categories,
  levels: Level[],
  place: (code: number) => number,
): Categories {
  return { ...categories, levels, codes: categories.codes.map((code) => (code < 0 ? -1 : place(code))) };
}

/** As a class, "unknown" is no value, unless it is one of just two. */
export function withoutUnknown(categories: Categories): Categories {
  const { levels } = categories;
  const keys = levels.map(({ label }) => valueKey(label));
  const yesNo = areAnswers(keys.filter((key) => !isUnknown(key)));
  const known = levels.filter((_, level) => !isUnknown(keys[level], yesNo));
  if (known.length === levels.length || known.length < 2) return categories;
  const places = new Map(known.map((level, place) => [level, place]));
  return { ...recoded(categories, known, (code) => places.get(levels[code]) ?? -1), yesNo };
}

/** Also what R, SAS and Stata write for a blank. */
export function isBlank(label: string): boolean {
  return isMissingText(label) || /^(NA|\.)$/.test(label);
}
