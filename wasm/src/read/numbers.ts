import { codeUnits } from "./code-units";
import { longDecimal, powersOfTen } from "./long-decimal";

/** What a cell shows about the decimal mark. Each is one bit, so a column's forms can be gathered in a mask. */
export const Form = {
  /** No mark at all. */
  bare: 1,
  /** Only a decimal point explains it: 0.5, 1,234.5, 1,234,567. */
  point: 2,
  comma: 4,
  /** 1.234: a decimal or a thousands mark. Its value is read as a decimal until the file settles it. */
  doubtfulPoint: 8,
  doubtfulComma: 16,
  /** Not a plain number. */
  word: 32,
  empty: 64,
} as const;

/** A double holds this many decimal digits exactly. */
export const exactDigits = 15;

/** Numbers and their forms, side by side. */
export interface Numbers {
  values: Float64Array;
  forms: Uint8Array;
}

/**
 * The fast path, for digits with a sign, one mark and an exponent. Reads as far as they go, stores the value and
 * its form in `slot`, and returns where it stopped. A comma is a mark only if `takesComma`. Zero-padded and very
 * long whole numbers are words, so that codes keep their spelling.
 */
export function scanNumber(
  text: string,
  units: Uint16Array,
  start: number,
  end: number,
  takesComma: boolean,
  { values, forms }: Numbers,
  slot: number,
): number {
  // Signs come at random, so they are counted and not branched on.
  const minus = +(units[start] === 45);
  const first = start + minus;
  // The first nine digits are gathered as a small integer, which is quickest, and the others apart.
  let high = 0;
  let low = 0;
  let lowDigits = 0;
  let markAt = -1;
  let at = first;
  for (; at < end; at++) {
    const digit = units[at] - 48;
    if (digit >>> 0 > 9) {
      if (markAt >= 0 || !(digit === -2 || (digit === -4 && takesComma))) break;
      markAt = at;
    } else if (high < 1e8) high = (high * 10 + digit) | 0;
    else {
      low = low * 10 + digit;
      lowDigits++;
    }
  }
  const whole = (markAt < 0 ? at : markAt) - first;
  const decimals = markAt < 0 ? 0 : at - markAt - 1;
  const stop = at + 1 < end && (units[at] | 32) === 101 ? endOfExponent(units, at, end) : at;
  const leadingZero = units[first] === 48;
  const isCode = markAt < 0 && ((whole > 1 && leadingZero) || (whole > exactDigits && stop === at));
  forms[slot] = Form.word;
  if (whole + decimals === 0 || isCode) return stop;

  const places = stop === at ? decimals : decimals - exponentOf(units, at, stop);
  const isInReach = places >= 0 && places < powersOfTen.length && lowDigits <= exactDigits;
  let size = isInReach ? longDecimal(high, powersOfTen[lowDigits], low, powersOfTen[places]) : NaN;
  if (Number.isNaN(size)) size = Number(text.slice(first, stop).replace(",", "."));
  if (size === Infinity) return stop;
  // Adding 0 avoids a negative zero.
  values[slot] = size * (1 - 2 * minus) + 0;
  const doubtful = decimals === 3 && whole >= 1 && whole <= 3 && !leadingZero && stop === at;
  if (decimals === 0) forms[slot] = Form.bare;
  else if (units[markAt] === 46) forms[slot] = doubtful ? Form.doubtfulPoint : Form.point;
  else forms[slot] = doubtful ? Form.doubtfulComma : Form.comma;
  return stop;
}

/** Where an exponent that may start at `letter` ends: at the letter itself, if no digit follows. */
function endOfExponent(units: Uint16Array, letter: number, end: number): number {
  const first = letter + (units[letter + 1] === 43 || units[letter + 1] === 45 ? 2 : 1);
  let at = first;
  while (at < end && units[at] >= 48 && units[at] <= 57) at++;
  return at > first ? at : letter;
}

function exponentOf(units: Uint16Array, letter: number, stop: number): number {
  let power = 0;
  for (let at = letter + 1; at < stop; at++) if (units[at] >= 48) power = power * 10 + units[at] - 48;
  return units[letter + 1] === 45 ? -power : power;
}

/** Reads a whole cell by the fast path, and returns its form. */
export function readPlainNumber(
  text: string,
  units: Uint16Array,
  start: number,
  end: number,
  numbers: Numbers,
  slot: number,
): number {
  if (start === end) return Form.empty;
  return scanNumber(text, units, start, end, true, numbers, slot) === end ? numbers.forms[slot] : Form.word;
}

export interface SpelledNumber {
  value: number;
  form: number;
  /** "%", "€", "mg"..., or empty. */
  unit: string;
  /** Written as a limit, such as <0.01. */
  bound: boolean;
}

const longestNumber = 60;
const currency = String.raw`[A-Z]{0,2}\p{Sc}|(?:USD|EUR|GBP|CHF|JPY|CAD|AUD|INR) `;
const spelled = new RegExp(
  String.raw`^(?<bound>[<>≤≥]=? ?)?(?<sign>[+-]?) ?(?<before>${currency})? ?(?<lateSign>-?)` +
    String.raw`(?<digits>[.,]?\d(?:[\d.,' ]*\d)?\.?)(?<power>[eE][+-]?\d+|)(?<lastSign>-?) ?` +
    String.raw`(?<after>[\p{L}\p{Sc}%‰°][\p{L}/]{0,11}(?:(?<=m)[23])?)?$`,
  "u",
);
const grouped = /^[1-9]\d{0,2}(?<group>[.,' ])(?:\d{2,3}\k<group>)*\d{3}(?:(?!\k<group>)(?<mark>[.,])\d+)?$/;
const scratch = { values: new Float64Array(1), forms: new Uint8Array(1) };

/** The slow path: thousands marks, currencies, units, accountants' brackets, typographic signs and digits. */
export function readNumber(cell: string): SpelledNumber | undefined {
  if (cell.length > longestNumber || !/\p{Nd}/u.test(cell)) return undefined;
  const text = cell
    .normalize("NFKC")
    .replace(/\p{Cf}|\0/gu, "")
    .replace(/[−–]/g, "-")
    .replaceAll("’", "'")
    .trim()
    .replace(/^'|^="(.*)"$/, "$1")
    .replace(/^\((.*)\)$/, "-$1");
  const parts = spelled.exec(text)?.groups;
  if (!parts) return undefined;
  const signs = parts.sign + parts.lateSign + parts.lastSign;
  if (signs.length > 1 || (parts.before && parts.after)) return undefined;

  const grouping = grouped.exec(parts.digits)?.groups;
  const isPlain = /^\d*[.,]?\d*$/.test(parts.digits);
  if (!isPlain && !grouping) return undefined;
  const digits = isPlain || !grouping ? parts.digits : parts.digits.replaceAll(grouping.group, "");
  const plain = (signs === "-" ? "-" : "") + digits + parts.power;
  const value = Number(plain.replace(",", ".")) + 0;
  if (!Number.isFinite(value)) return undefined;

  const mark = isPlain ? undefined : (grouping?.mark ?? { ",": ".", ".": "," }[grouping?.group ?? ""]);
  const plainForm = readPlainNumber(plain, codeUnits(plain), 0, plain.length, scratch, 0);
  const form = mark
    ? mark === "."
      ? Form.point
      : Form.comma
    : plainForm === Form.word
      ? Form.bare
      : plainForm;
  return { value, form, unit: (parts.before || parts.after || "").trim(), bound: Boolean(parts.bound) };
}
