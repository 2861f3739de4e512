import type { RawColumn } from "./cell-store";
import { Form } from "./numbers";
import type { Column, DecimalMark, Dialect } from "./table";
import { quoted } from "../text/wording";

const doubtfulForms = Form.doubtfulPoint | Form.doubtfulComma;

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
  lines: Int32Array;
}

/** The largest magnitude among the cells that are not in doubt. */
function largestCertain({ values, forms }: RawColumn): number {
  return values.reduce(
    (largest, value, row) =>
      !(forms[row] & doubtfulForms) && Math.abs(value) > largest ? Math.abs(value) : largest,
    0,
  );
}

/** The decimal mark under which to read cells such as 1,234, or nothing if the file leaves it open. */
function markFor(raw: RawColumn, written: DecimalMark, context: MarkContext): DecimalMark | undefined {
  const { format, separator } = context.dialect;
  const isPoint = written === ".";
  if (isPoint && format !== "text") return ".";
  if (context.given) return context.given;
  if (raw.mask & (isPoint ? Form.point : Form.comma)) return written;
  const own = provenMark(raw.mask);
  if (!own && (raw.mask & doubtfulForms) === doubtfulForms) return undefined;
  const likely = own ?? context.elsewhere ?? (separator === "," ? "." : undefined);
  if (likely === written) return likely;
  const largest = largestCertain(raw);
  // Beside 1.2 and 2, a lone 1,368 is as likely a slip as a thousand.
  if (likely) return largest === 0 || largest >= nearThousands ? likely : undefined;
  return (isPoint || separator === ";") && largest < nearThousands ? written : undefined;
}

/** Multiplies the doubtful cells whose mark turns out to be a thousands mark. */
export function settleMarks(column: Column, raw: RawColumn, context: MarkContext): void {
  const { values, forms } = raw;
  for (const written of [".", ","] as const) {
    const form = written === "." ? Form.doubtfulPoint : Form.doubtfulComma;
    if (!(raw.mask & form)) continue;
    const mark = markFor(raw, written, context);
    if (mark === undefined) {
      const row = forms.indexOf(form);
      const line = context.lines[row];
      column.problem ??= {
        code: "ambiguous-number",
        message:
          `In column ${quoted(column.name)}, the mark in ${values[row].toFixed(3).replace(".", written)} ` +
          `(line ${line}) could stand before decimals or thousands. Set the decimal mark.`,
        details: { column: column.name, line },
      };
      continue;
    }
    column.decimal = mark;
    if (mark === written) continue;
    for (let row = 0; row < values.length; row++) {
      if (forms[row] === form) values[row] = Math.round(values[row] * 1000);
    }
  }
}
