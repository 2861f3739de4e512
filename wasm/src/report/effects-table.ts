import { withThousands } from "../text/wording";
import { numberCell, type ResultTable, textCell } from "./cells";
import type { EffectsReport } from "./effects-schema";
import { points } from "./format";
import type { DatasetReport } from "./schema";

/** As many as are read at a glance. */
export const leadingEffects = 8;

const threeFigures = (value: number, least = 1): string =>
  value.toLocaleString("en", { minimumSignificantDigits: least, maximumSignificantDigits: 3 });

const kinds = {
  weight: {
    title: "Column weights",
    heading: "Weight",
    caption:
      "Each column's share of the learnt kernel, in %. Columns that carry the same information split their share.",
    format: points,
  },
  "odds-ratio": {
    title: "Odds ratios",
    heading: "Odds ratio",
    caption:
      "How the odds of the positive class multiply, other columns being equal. The penalty pulls them towards 1, and they show no cause.",
    format: (ratio: number) =>
      ratio < 10 && ratio >= 0.1 ? ratio.toFixed(2) : threeFigures(ratio, ratio < 1 ? 1 : 3),
  },
};

function change({ column, step, level, against, missing }: EffectsReport["entries"][number]): string {
  if (missing) return `${column}: missing`;
  if (level !== undefined)
    return `${column}: ${level || "blank"}${against === undefined ? "" : ` against ${against || "blank"}`}`;
  return step === undefined ? column : `${column}, per ${threeFigures(step)}`;
}

/** `subject` is the method, with its data set if need be. A single fit has no range. */
export function effectsTable(
  { kind, entries }: EffectsReport,
  subject: string,
  most = Infinity,
): ResultTable {
  const { title, heading, caption, format } = kinds[kind];
  const ranged = entries.some(({ low, high }) => low !== high);
  const notes = [
    caption,
    ...(ranged ? ["The mean over the folds, and the least and the most in any."] : []),
    ...(entries.length > most ? [`These are the strongest ${withThousands(most)}.`] : []),
  ];
  return {
    id: kind,
    title: `${title} of ${subject}`,
    caption: notes.join(" "),
    header: ["Column", heading, ...(ranged ? ["Least", "Most"] : [])],
    rows: entries
      .slice(0, most)
      .map((entry) => [
        textCell(change(entry)),
        ...[entry.value, ...(ranged ? [entry.low, entry.high] : [])].map((value) =>
          numberCell(value, format),
        ),
      ]),
  };
}

/** A table for each kind of effect. Methods that share a learnt kernel would repeat each other, so one stands for them. */
export function effectsTables({ name, methods }: DatasetReport, most?: number): ResultTable[] {
  return Object.keys(kinds).flatMap((kind) => {
    const tables = Object.entries(methods).flatMap(([key, { effects }]) =>
      effects?.kind === kind ? [effectsTable(effects, `${key} on ${name}`, most)] : [],
    );
    return tables.slice(-1);
  });
}
