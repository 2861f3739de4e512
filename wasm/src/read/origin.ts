import type { ReadOptions } from "./options";
import type { Table as ParsedTable } from "./table";

/** A table remembers where it came from, so that a report can say how to make it again. */
export interface Table extends ParsedTable {
  origin?: { file: string; options: ReadOptions };
}

export function isTable(input: unknown): input is Table {
  return typeof input === "object" && input !== null && "columns" in input && "values" in input;
}

export function tableName(file: string): string {
  // KEEL's folds come as yeast-5-fold.zip, or as the files yeast-5-*.dat.
  return file.replace(/(-\d+(dobscv)?-(fold|\*))?(\.data)?\.[a-z]+(\.gz|\.zip)?$/i, "") || "table";
}

export function fileName({ origin, name }: Table): string {
  return origin?.file || `${name}.csv`;
}
