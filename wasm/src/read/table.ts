import type { Note, Problem } from "../errors";
import type { DecimalMark, Reading } from "./reading";

/** A file's bytes, or its text. */
export type Source = Blob | Uint8Array | ArrayBuffer | string;

/** How the file was read. Each field but `format` has an option of the same name that overrides it. */
export interface Dialect {
  format: "text" | "arff" | "libsvm" | "xlsx" | "parquet";
  /** One character, "tab" or "space". Absent for formats that have none. */
  separator?: string;
  encoding?: string;
  sheet?: string;
  decimal: DecimalMark;
  header: boolean;
  /** Lines above the header. */
  skipRows: number;
}

/** The cells of a column that are kept as text. */
export interface Words {
  /** Each distinct spelling, in order of appearance. */
  spellings: string[];
  /** For each row, an index into `spellings`, or -1 where the cell is a number or empty. */
  codes: Int32Array;
}

export interface Column {
  /** Unique in the table. */
  name: string;
  /** What most of its cells are. A date is held as days since 1970. */
  type: "number" | "date" | "text";
  words?: Words;
  /** What the file itself says the column is. */
  declared?: "category" | "target" | "fold" | "unused";
  /** The values that an ARFF or KEEL header lists for it. Each stands as written. */
  levels?: string[];
  /** The mark under which its doubtful cells, such as 1,234, were read. */
  decimal?: DecimalMark;
  reading?: Reading;
  /** What happened to its odd cells. It matters only if the column is used as numbers. */
  notes?: Note[];
  /** Why its numbers or dates cannot be trusted until an option settles them. */
  problem?: Problem;
}

/** A whole file, typed by column. It is plain data: `structuredClone` and `postMessage` keep it. */
export interface Table {
  name: string;
  rows: number;
  columns: Column[];
  /** Every cell as a number, column after column; NaN where it is not one. */
  values: Float64Array;
  /** How each cell was written, as a `Form`, in the order of `values`. */
  forms?: Uint8Array;
  /** The line of the file, or row of the sheet, that each row starts on. */
  lines: Int32Array;
  dialect: Dialect;
  /** Every sheet of a workbook; empty for other formats. */
  sheets: string[];
  /** The first rows as the file spells them, without the header. Fewer in a very wide table. */
  preview: string[][];
  notes: Note[];
}

export function columnValues(table: Table, column: number): Float64Array {
  return table.values.subarray(column * table.rows, (column + 1) * table.rows);
}
