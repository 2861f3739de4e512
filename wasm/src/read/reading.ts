export type DecimalMark = "." | ",";
export type DateOrder = "dmy" | "mdy";

/** What a point or a comma stands before. */
export type MarkRole = "decimals" | "thousands";

/** What a column's cells were taken to mean. A field is absent where no cell raised the question. */
export interface Reading {
  point?: MarkRole;
  comma?: MarkRole;
  /** In lower case and the singular: "kg", "%", "€". */
  unit?: string;
  /** Whether 12% is 0.12 or 12. */
  percent?: "fraction" | "points";
  dateOrder?: DateOrder;
  /** The latest year that two digits can stand for. */
  lastYear?: number;
}
