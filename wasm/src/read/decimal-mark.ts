import type { Problem } from "../errors";
import type { RawColumn } from "./cell-store";
import { Form } from "./numbers";
import type { DecimalMark, MarkRole } from "./reading";
import type { Column, Dialect } from "./table";
import { quoted } from "../text/wording";

export const doubtfulForms = Form.doubtfulPoint | Form.doubtfulComma;

/** Each mark, its field in a `Reading`, the form that proves it decimal, and the form that leaves that open. */
export const marks = [
  { sign: ".", name: "point", proof: Form.point, doubt: Form.doubtfulPoint },
  { sign: ",", name: "comma", proof: Form.comma, doubt: Form.doubtfulComma },
] as const;

export type Mark = (typeof marks)[number];

/** With a value this large beside it, 1.234 may well be a thousand and more. */
const nearThousands = 100;

/** The decimal mark that a mask of forms proves, if it proves just one. */
export function provenMark(mask: number): DecimalMark | undefined {
  const proofs = mask & (Form.point | Form.comma);
  return proofs === Form.point ? "." : proofs === Form.comma ? "," : undefined;
}

export interface MarkContext {
  dialect: Pick<Dialect, "format" | "separator">;
  given: DecimalMark | undefined;
  /** Proven by the file's other columns, or by its earlier rows. */
  elsewhere: DecimalMark | undefined;
}

/** The largest magnitude among the cells that are not in doubt. */
function largestCertain({ values, forms }: RawColumn): number {
  return values.reduce(
    (largest, value, row) =>
      !(forms[row] & doubtfulForms) && Math.abs(value) > largest ? Math.abs(value) : largest,
    0,
  );
}

/** What `mark` stands before where `decimal` is the decimal mark. */
export function roleUnder(decimal: DecimalMark | undefined, { sign }: Mark): MarkRole | undefined {
  return decimal && (decimal === sign ? "decimals" : "thousands");
}

/** A doubtful cell's value, from its value as a decimal. */
export function inRole(value: number, role: MarkRole | undefined): number {
  return role === "thousands" ? Math.round(value * 1000) : value;
}

/** The mark that the format or the user lays down, whatever the cells show. */
export function imposedMark(
  { sign }: Mark,
  { dialect, given }: Omit<MarkContext, "elsewhere">,
): DecimalMark | undefined {
  return sign === "." && dialect.format !== "text" ? "." : given;
}

/** The decimal mark under which to read cells such as 1,234, or nothing if the file leaves it open. */
export function markFor(
  mask: number,
  largest: () => number,
  mark: Mark,
  context: MarkContext,
): DecimalMark | undefined {
  const { separator } = context.dialect;
  const { sign } = mark;
  const certain = imposedMark(mark, context) ?? (mask & mark.proof ? sign : undefined);
  if (certain) return certain;
  const own = provenMark(mask);
  if (!own && (mask & doubtfulForms) === doubtfulForms) return undefined;
  const likely = own ?? context.elsewhere ?? (separator === "," ? "." : undefined);
  if (likely === sign) return likely;
  const size = largest();
  // Beside 1.2 and 2, a lone 1,368 is as likely a slip as a thousand.
  if (likely) return size === 0 || size >= nearThousands ? likely : undefined;
  return (sign === "." || separator === ";") && size < nearThousands ? sign : undefined;
}

export function ambiguousNumber(column: string, { sign }: Mark, value: number, line: number): Problem {
  return {
    code: "ambiguous-number",
    message:
      `In column ${quoted(column)}, the mark in ${value.toFixed(3).replace(".", sign)} ` +
      `(line ${line}) could stand before decimals or thousands. Set the decimal mark.`,
    details: { column, line },
  };
}

/** Records what each mark stands before, and multiplies the doubtful cells where that is thousands. */
export function settleMarks(column: Column, raw: RawColumn, context: MarkContext, lines: Int32Array): void {
  const { values, forms, mask } = raw;
  for (const mark of marks) {
    if (!(mask & (mark.doubt | mark.proof))) continue;
    const decimal = mask & mark.doubt ? markFor(mask, () => largestCertain(raw), mark, context) : mark.sign;
    if (decimal === undefined) {
      const row = forms.indexOf(mark.doubt);
      column.problem ??= ambiguousNumber(column.name, mark, values[row], lines[row]);
      continue;
    }
    if (mask & mark.doubt) column.decimal = decimal;
    const role = ((column.reading ??= {})[mark.name] = roleUnder(decimal, mark));
    if (role === "decimals") continue;
    for (let row = 0; row < values.length; row++) {
      if (forms[row] === mark.doubt) values[row] = inRole(values[row], role);
    }
  }
}
