import { points } from "./format";

export interface TableCell {
  text: string;
  /** The numbers behind the text, unrounded. Scores are fractions. */
  value?: number;
  sd?: number;
  /** The ends of an interval. */
  low?: number;
  high?: number;
  mark?: "best" | "second";
}

/** A table as the page, the command and the exports show it. Each row's first cell is its heading. */
export interface ResultTable {
  id: string;
  title: string;
  caption: string;
  header: string[];
  rows: TableCell[][];
  /** The first of the rows that sum up those above, such as a mean or a test. */
  summaryRow?: number;
}

export function textCell(text: string): TableCell {
  return { text };
}

export function numberCell(value: number | null, format: (value: number) => string = String): TableCell {
  return value === null ? { text: "–" } : { text: format(value), value };
}

export function scoreCell({ mean, sd }: { mean: number; sd: number }): TableCell {
  return { text: `${points(mean)} ± ${points(sd)}`, value: mean, sd };
}

/** A score's text, cut before its standard deviation or its interval. */
export function meanAndSpread({ text, low }: TableCell): [mean: string, spread?: string] {
  return text.split(low === undefined ? / (?=± )/ : / (?=\()/) as [string, string?];
}

/** Marks the best and the second best of some cells. Ties share a mark; if all tie, none is marked. */
export function marked(cells: TableCell[], lowerIsBetter = false): TableCell[] {
  // Means of the same scores in another order may differ in their last bits.
  const merit = ({ value = NaN }: TableCell): number =>
    Number(value.toPrecision(12)) * (lowerIsBetter ? -1 : 1);
  const levels = [...new Set(cells.map(merit))].sort((a, b) => b - a);
  const marks =
    levels.length < 2 ? [] : cells.length < 3 ? (["best"] as const) : (["best", "second"] as const);
  return cells.map((cell) => {
    const mark = marks.at(levels.indexOf(merit(cell)));
    return mark ? { ...cell, mark } : cell;
  });
}

export function rowsFromColumns(headings: string[], columns: TableCell[][]): TableCell[][] {
  return headings.map((heading, row) => [textCell(heading), ...columns.map((column) => column[row])]);
}
