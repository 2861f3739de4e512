import type { Problem } from "../../errors";
import { inRole, marks } from "../../read/decimal-mark";
import { Form } from "../../read/numbers";
import type { ReadOptions } from "../../read/options";
import type { DateOrder, DecimalMark } from "../../read/reading";
import { columnValues, type Dialect, type Table } from "../../read/table";

/** What can be amiss with a cell. */
export const Flaw = { none: 0, gap: 1, unread: 2, far: 3, unit: 4, order: 5, century: 6 } as const;

export interface Cells {
  values: Float64Array;
  flaws: Uint8Array;
}

/** How many cells of the new file speak for the spelling that training had, and how many for the other. */
export interface Votes {
  agreeing: number;
  contrary: number;
}

/** The file as a whole, and what the user said of it. */
export interface FileContext extends Pick<ReadOptions, "decimal" | "dateOrder"> {
  dialect: Dialect;
}

/** What the rest of the file shows, for a column whose own cells settle nothing. */
export interface Elsewhere {
  mark?: DecimalMark;
  order?: DateOrder;
  marks: Votes;
  orders: Votes;
}

/**
 * Reads one column of a new file. A cell's value depends on nothing but the cell and the column's conventions.
 * Those start as the training file's, and change only in `settle`, on the evidence of all the rows read.
 */
export interface ColumnReader {
  read(table: Table, column: number): Cells;
  /** Whether the conventions changed, and what they leave in doubt. */
  settle(elsewhere: Elsewhere): { changed: boolean; problem?: Problem };
}

export function columnForms({ forms, rows }: Table, column: number): Uint8Array {
  return forms?.subarray(column * rows, (column + 1) * rows) ?? new Uint8Array(rows).fill(Form.bare);
}

/** The column's plain numbers with every doubtful mark taken as decimal, whatever the table made of them. */
export function writtenValues(table: Table, column: number): Float64Array {
  const values = columnValues(table, column).slice();
  const forms = columnForms(table, column);
  for (const { name, doubt } of marks) {
    if (table.columns[column].reading?.[name] !== "thousands") continue;
    for (let row = 0; row < values.length; row++)
      if (forms[row] === doubt) values[row] /= inRole(1, "thousands");
  }
  return values;
}

/** Whether the file keeps to the training file's spelling, plainly has the other, or leaves `doubtful` cells open. */
export function weigh({ agreeing, contrary }: Votes, doubtful: number): "kept" | "changed" | "open" {
  // A slip or two in a long file changes nothing.
  if (contrary === 0 || (agreeing > 0 && contrary <= Math.max(1, agreeing / 10))) return "kept";
  return contrary >= Math.max(3, 10 * agreeing, doubtful / 4) ? "changed" : "open";
}

/** The values that are not far outside a training range: those within half its width of it. */
export function nearTo(range: [number, number] | undefined): (value: number) => boolean {
  if (!range) return () => true;
  const [least, most] = range;
  const margin = (most - least) / 2;
  // On a log scale too, or an income in thousands would lie near any range that starts low.
  const leastPositive = least > 0 ? least / Math.sqrt(most / least) : 0;
  return (value) =>
    value >= least - margin && value <= most + margin && !(value > 0 && value < leastPositive);
}
