import { numberCell, type ResultTable, textCell } from "./cells";
import { fixed } from "./format";

/** How far a column's cell moved a row's score from that of the typical training row. */
export interface Reason {
  column: string;
  effect: number;
}

export interface ExplainedRow {
  /** Among the file's rows of data, from 1. */
  row: number;
  predicted: string;
  score: number;
  reasons: Reason[];
}

function reasonText({ column, effect }: Reason): string {
  return `${column} ${effect < 0 ? "−" : "+"}${fixed(Math.abs(effect), 2)}`;
}

export function reasonsTable(rows: ExplainedRow[]): ResultTable {
  const places = Array.from(
    { length: Math.max(0, ...rows.map(({ reasons }) => reasons.length)) },
    (_, place) => place,
  );
  return {
    id: "reasons",
    title: "The highest scores, and why",
    caption:
      "Each reason is a column, and how far its cell moved the score from that of a typical training row. It describes the model, not a cause.",
    header: ["Row", "Predicted", "Score", ...places.map((place) => `Reason ${place + 1}`)],
    rows: rows.map(({ row, predicted, score, reasons }) => [
      textCell(String(row)),
      textCell(predicted),
      numberCell(score, (value) => fixed(value, 2)),
      ...places.map((place) => textCell(place < reasons.length ? reasonText(reasons[place]) : "")),
    ]),
  };
}
