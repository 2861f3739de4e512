import { isMissingNumber, isMissingText } from "../read/missing";
import { columnValues, type Table } from "../read/table";
import { answerOf, areAnswers, caseMatters, valueKey } from "./spelling";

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
  const definite = labels.filter((label) => !isMissingNumber(label));
  const isText = table.columns[column].type === "text";
  const yesNo = isText && areAnswers(labels.filter((label) => !isBlank(label)).map(valueKey));
  const isAmongCodes = !yesNo && definite.every((label) => /^[A-Z]{2}$/.test(label));
  const dropsBlanks = yesNo || (naIsMissing && !isAmongCodes);
  const isMissing = isText ? (dropsBlanks ? isBlank : isMissingText) : isMissingNumber;
  const keepsCase = !yesNo && definite.length > 1 && caseMatters(definite);

  const merged = new Map<string, Level & { commonest: number }>();
  const levelOf = labels.map((label, spelling) => {
    if (isMissing(label)) return undefined;
    const key = keepsCase ? label : yesNo ? String(answerOf(valueKey(label))) : valueKey(label);
    const level = merged.get(key) ?? { label, key, count: 0, spellings: [], commonest: 0 };
    merged.set(key, level);
    if (counts[spelling] > level.commonest) [level.label, level.commonest] = [label, counts[spelling]];
    level.count += counts[spelling];
    level.spellings.push(label);
    return level;
  });
  const levels = [...merged.values()].sort(byKey);
  const indexes = new Map<Level | undefined, number>(levels.map((level, index) => [level, index]));
  const recoded = levelOf.map((level) => indexes.get(level) ?? -1);
  return { levels, codes: codes.map((code) => (code < 0 ? -1 : recoded[code])), yesNo };
}

/** Also what R, SAS and Stata write for a blank. */
export function isBlank(label: string): boolean {
  return isMissingText(label) || /^(NA|\.)$/.test(label);
}
