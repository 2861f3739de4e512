import { KernelSmoteError } from "../errors";
import type { Table } from "../read/table";
import { listed, quoted } from "../text/wording";

/** "Patient Id", "patient_id" and R's "patient.id" are one name. Signs are kept: CD4+ is not CD4-. */
export function nameKey(name: string): string {
  if (/^[a-z\d]*$/.test(name)) return name;
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_.]+|-(?=[\p{L}\d])/gu, "");
}

/** The name in lower-case words: "patientID" and "Patient_Id" give "patient id". */
export function nameWords(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(/[^\p{L}\d#]+/gu, " ")
    .trim();
}

/** Finds columns by their exact name or, where that leaves no doubt, by another spelling of it. */
export class ColumnFinder {
  private exact: Map<string, number> | undefined;
  private loose: Map<string, number> | undefined;

  constructor(private readonly table: Table) {}

  /** The column's index, or -1. */
  named(name: string): number {
    const { columns } = this.table;
    const index = this.exactly(name);
    if (index !== undefined) return index;
    if (!this.loose) {
      const loose = (this.loose = new Map<string, number>());
      columns
        .map((column) => nameKey(column.name))
        .forEach((key, at) => loose.set(key, loose.has(key) ? -1 : at));
    }
    return this.loose.get(nameKey(name)) ?? -1;
  }

  /** A later column whose heading is the same as this one's, or -1. */
  twinOf(column: number): number {
    return this.exactly(`${this.table.columns[column].name} (2)`) ?? -1;
  }

  /** The column that an option refers to, by name or 1-based number. */
  referredTo(reference: string | number): number {
    const { columns } = this.table;
    const named = typeof reference === "string" ? this.named(reference) : -1;
    const index = named >= 0 ? named : Number(reference) - 1;
    if (index in columns) return index;
    const names = listed(columns.map((column) => column.name));
    throw new KernelSmoteError(
      "unknown-column",
      `There is no column ${quoted(String(reference))}. Give a name or a number from 1 to ${columns.length}: the columns are ${names}.`,
      { column: reference },
    );
  }

  private exactly(name: string): number | undefined {
    this.exact ??= new Map(this.table.columns.map((column, index) => [column.name, index]));
    return this.exact.get(name);
  }
}
