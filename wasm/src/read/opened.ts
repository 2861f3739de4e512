import type { Layout } from "./layout";
import type { Cell, Row } from "./row";
import type { Dialect } from "./table";

/** A file of any format whose layout is known, and whose rows are yet to be read. */
export interface Opened {
  dialect: Pick<Dialect, "format" | "separator" | "encoding" | "sheet">;
  sheets: string[];
  layout: Layout;
  /** For each column, the values that the file declares for it. */
  levels?: (string[] | undefined)[];
  /** Hands over every row from the first line of data on, pausing after each piece with the fraction read. */
  scan(onRow: (row: Row) => void): AsyncIterable<number> | Iterable<number>;
}

/** What the start of a text file says about the rest. */
export interface Grammar extends Pick<Opened, "dialect" | "layout" | "levels"> {
  /** Gives a line's cells, or nothing if it has none. Absent where a separator cuts them. */
  parse?: (text: string, line: number) => Cell[] | undefined;
}
