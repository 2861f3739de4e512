import { codeUnits } from "./code-units";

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

const powersOfTen = Array.from({ length: exactDigits + 1 }, (_, power) => Number(`1e${power}`));
const exponent = /^[eE][+-]?\d+$/;

/**
 * The fast path, for digits with a sign, one mark and an exponent. Stores the value at `values[slot]` and
 * returns its form. Zero-padded and very long whole numbers are words, so that codes keep their spelling.
 */
export function readPlainNumber(
  text: string,
  units: Uint16Array,
  start: number,
  end: number,
  values: Float64Array,
  slot: number,
): number {
  if (start === end) return Form.empty;
  const first = units[start] === 45 ? start + 1 : start;
  let digits = 0;
  let markAt = -1;
  let at = first;
  for (; at < end; at++) {
    const code = units[at];
    if (code >= 48 && code <= 57) digits = digits * 10 + (code - 48);
    else if (markAt < 0 && (code === 46 || code === 44)) markAt = at;
    else break;
  }
  const whole = (markAt < 0 ? at : markAt) - first;
  const decimals = markAt < 0 ? 0 : at - markAt - 1;
  const leadingZero = units[first] === 48;
  if (whole + decimals === 0) return Form.word;

  if (at === end && whole + decimals <= exactDigits) {
    // Both operands are exact, so the quotient is correctly rounded. `0 -` avoids a negative zero.
    values[slot] = (first > start ? 0 - digits : digits) / powersOfTen[decimals];
  } else {
    if (at < end ? !exponent.test(text.slice(at, end)) : markAt < 0) return Form.word;
    const spelling = text.slice(start, end);
    values[slot] = Number(markAt >= 0 && units[markAt] === 44 ? spelling.replace(",", ".") : spelling) + 0;
    if (!Number.isFinite(values[slot])) return Form.word;
  }
  if (markAt < 0) return leadingZero && whole > 1 ? Form.word : Form.bare;
  if (decimals === 0) return Form.bare;
  const doubtful = decimals === 3 && whole >= 1 && whole <= 3 && !leadingZero && at === end;
  if (units[markAt] === 46) return doubtful ? Form.doubtfulPoint : Form.point;
  return doubtful ? Form.doubtfulComma : Form.comma;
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
const scratch = new Float64Array(1);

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
