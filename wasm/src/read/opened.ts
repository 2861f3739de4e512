import type { Layout } from "./layout";
import type { Row } from "./row";
import type { Dialect } from "./table";

/** A file of any format whose layout is known, and whose rows are yet to be read. */
export interface Opened {
  dialect: Pick<Dialect, "format" | "separator" | "encoding" | "sheet">;
  sheets: string[];
  layout: Layout;
  /** Hands over every row from the first line of data on, pausing after each piece with the fraction read. */
  scan(onRow: (row: Row) => void): AsyncIterable<number> | Iterable<number>;
}
